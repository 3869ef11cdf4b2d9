// Starts the solver in a Web Worker. The protocol is in app/internal/work.
// The folder of this script is named after the build, so a page only ever meets its own worker.
"use strict";

importScripts("wasm_exec.js");

/** @param {WebAssembly.Module} compiled */
async function start(compiled) {
  // The Go runtime prints why it dies, and the page wants to know.
  let output = "";
  globalThis.fs.writeSync = (/** @type {number} */ _fd, /** @type {Uint8Array} */ bytes) => {
    if (output.length < 2000) output += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  const exit = (/** @type {unknown} */ reason) => postMessage({ kind: "exit", body: output || String(reason) });
  const go = new Go();
  go.exit = exit;
  // By the time run returns, Go has taken over onmessage.
  go.run(await WebAssembly.instantiate(compiled, go.importObject)).catch(exit);
  postMessage({ kind: "ready", body: "" });
}

/** @param {MessageEvent<WebAssembly.Module>} event the program that the page has compiled */
onmessage = async (event) => {
  try {
    await start(event.data);
  } catch (error) {
    postMessage({ kind: "unavailable", body: String(error) });
  }
};
