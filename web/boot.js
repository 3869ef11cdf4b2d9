// Starts the page's WebAssembly over the pre-rendered page. It stands in for go-app's own script, so it
// defines the globals that go-app calls. It may run before the page is parsed,
// so that the program loads while the page is drawn.

/** @param {string} key @returns {string | undefined} */
function goappGetenv(key) {
  const { base, version } = document.documentElement.dataset;
  return {
    GOAPP_ROOT_PREFIX: base,
    GOAPP_VERSION: version,
    GOAPP_STATIC_RESOURCES_URL: `${base}/${version}`,
  }[key];
}

(() => {
  const root = document.documentElement;
  /** @type {Promise<HTMLElement>} comes last in the page */
  const loader = new Promise((resolve) => {
    const parsed = () => resolve(document.getElementById("loader"));
    if (document.readyState === "loading") document.addEventListener("readystatechange", parsed, { once: true });
    else parsed();
  });
  const failure = {
    en: "Tilemind could not start. Check the connection and reload. The browser must allow WebAssembly.",
    zh: "Tilemind 无法启动。请检查网络后重新加载。浏览器需要支持 WebAssembly。",
    ja: "Tilemind を起動できませんでした。接続を確認して再読み込みしてください。WebAssembly 対応のブラウザーが必要です。",
  };

  /** Static hosts answer /mahjong with /mahjong/, but links should be shared in one form. */
  function tidyPath() {
    const route = location.pathname.slice(root.dataset.base.length).replace(/\/(index\.html)?$/, "");
    const url = new URL(location.href);
    url.pathname = root.dataset.base + (route || "/");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }

  /** Moves the bar until the download ends. @param {Response} response */
  async function follow(response) {
    const bar = (await loader).querySelector("progress");
    const reader = response.body.getReader();
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      bar.value = Math.round((50 * bytes) / Number(root.dataset.wasmSize)) / 50;
    }
  }

  /** @param {Response} response @param {WebAssembly.Imports} imports */
  async function instantiate(response, imports) {
    // Compiling during the download needs a type that some static hosts do not send.
    if (response.headers.get("Content-Type") === "application/wasm") {
      return WebAssembly.instantiateStreaming(response, imports);
    }
    return WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }

  /** Calls back as soon as go-app has put its own elements in place of the pre-rendered ones. @param {() => void} then */
  function onReplaced(then) {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      then();
    });
    observer.observe(document.body, { childList: true });
  }

  async function start() {
    tidyPath();
    const response = await fetch(`${goappGetenv("GOAPP_STATIC_RESOURCES_URL")}/web/app.wasm`, { priority: "low" });
    if (!response.ok) throw new Error(`app.wasm: status ${response.status}`);
    const go = new Go();
    // The service worker comes after the download, so that it finds the files in the browser's cache.
    // Once it is there, nothing is downloaded, and following a copy of the response would only cost time.
    if (!offline.stored) follow(response.clone()).then(offline.install, () => {});
    const { instance } = await instantiate(response, go.importObject);
    const bar = await loader;
    await new Promise((resolve) => {
      globalThis.tilemindStarted = resolve; // the app calls it once it has drawn the link's state
      onReplaced(typeahead.carryOver);
      go.run(instance);
    });
    typeahead.replay();
    bar.remove();
    root.dataset.ready = "";
    offline.watchForUpdates();
  }

  start().catch(async (error) => {
    const message = document.createElement("p");
    const wanted = [root.lang, ...navigator.languages].map((tag) => tag.slice(0, 2));
    message.lang = (wanted[0] === "en" ? wanted.slice(1) : wanted).find((code) => code in failure) ?? "en";
    message.role = "alert";
    message.textContent = failure[message.lang];
    (await loader).replaceChildren(message);
    console.error(error);
  });
})();
