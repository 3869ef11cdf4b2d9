// Downloads and compiles the page's program for boot.js. In a worker, that overlaps with drawing the page.
"use strict";

/** @typedef {{bytes?: number, compiled?: WebAssembly.Module, error?: string}} Report */

/** Reports how much has arrived, a few times a second. @param {Response} response */
async function follow(response) {
  const reader = response.body.getReader();
  let bytes = 0;
  const reports = setInterval(() => postMessage({ bytes }), 150);
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) bytes += part.value.length;
  } finally {
    clearInterval(reports);
  }
}

async function compile() {
  const response = await fetch("app.wasm", { priority: "low" });
  if (!response.ok) throw new Error(`app.wasm: status ${response.status}`);
  if (self.name === "download") follow(response.clone()).catch(() => {}); // the compiler meets the same error
  // Compiling during the download needs a type that some static hosts do not send.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

compile().then(
  (compiled) => postMessage({ compiled }),
  (error) => postMessage({ error: String(error) }),
);
