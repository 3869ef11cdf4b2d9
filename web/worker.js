// Starts the solver in a Web Worker. The protocol is in app/internal/work.
// The folder of this script is named after the build, so a page only ever meets its own worker.
"use strict";

importScripts("wasm_exec.js");

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch("worker.wasm");
  if (!response.ok) throw new Error(`worker.wasm: HTTP ${response.status}`);
  // Not compileStreaming: some static hosts send the wrong content type.
  return WebAssembly.compile(await response.arrayBuffer());
}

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
  postMessage({ kind: "ready", body: "", compiled });
}

/** @param {MessageEvent<WebAssembly.Module | null>} event what an earlier worker compiled */
onmessage = async (event) => {
  try {
    await start(event.data ?? (await compile()));
  } catch (error) {
    postMessage({ kind: "unavailable", body: String(error) });
  }
};
