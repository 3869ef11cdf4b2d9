// Starts the page's WebAssembly over the pre-rendered page. It stands in for go-app's own script, so it
// defines the globals that go-app calls. It may run before the page is parsed,
// so that the program loads while the page is drawn.

/** @param {string} key @returns {string | undefined} */
function goappGetenv(key) {
  const { base, version, folders } = document.documentElement.dataset;
  return {
    TILEMIND_SLASH: folders === undefined ? "" : "/",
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

  const stopped = {
    en: "Tilemind has stopped. Reload the page to go on from its link.",
    zh: "Tilemind 已停止运行。请刷新页面，从当前链接继续。",
    ja: "Tilemind が停止しました。再読み込みすると、リンクの状態から続けられます。",
  };
  const reload = { en: "Reload", zh: "刷新", ja: "再読み込み" };

  /** Links are shared in one form: that which the host serves without a redirect. */
  function tidyPath() {
    const route = location.pathname.slice(root.dataset.base.length).replace(/\/(index\.html)?$/, "");
    const url = new URL(location.href);
    url.pathname = root.dataset.base + (route ? route + goappGetenv("TILEMIND_SLASH") : "/");
    history.replaceState(null, "", url);
  }

  /** Moves the bar until the program is there. @returns {Promise<WebAssembly.Module>} */
  function compile() {
    const name = offline.stored ? "stored" : "download";
    const worker = new Worker(`${goappGetenv("GOAPP_STATIC_RESOURCES_URL")}/web/compile.js`, { name });
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error("compile.js did not run"));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if (data.compiled) resolve(data.compiled);
        else if (data.error) reject(new Error(data.error));
        else document.querySelector("#loader progress")?.setAttribute("value", data.bytes / root.dataset.wasmSize);
      };
    }).finally(() => worker.terminate());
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
    const compiled = await compile();
    offline.store(); // after the download, so that the service worker finds the program in the browser's cache
    // go-app opens a channel that we do not use, and Firefox throws on that where cookies are blocked.
    delete globalThis.BroadcastChannel;
    globalThis.tilemindProgram = compiled; // for the workers: see app/internal/work
    const go = new Go();
    const instance = await WebAssembly.instantiate(compiled, go.importObject);
    const bar = await loader;
    const started = new Promise((resolve) => (globalThis.tilemindStarted = resolve)); // once it has drawn the link's state
    onReplaced(() => {
      delete root.dataset.replacing;
      typeahead.carryOver();
    });
    const ended = go.run(instance).then(() => Promise.reject(new Error("the program ended")));
    await Promise.race([started, ended]);
    typeahead.replay();
    bar.remove();
    root.dataset.ready = "";
    offline.watch();
    await ended;
  }

  start().catch(async (error) => {
    const ran = "ready" in root.dataset;
    const bar = await loader;
    const message = document.createElement("p");
    const languages = ran ? [root.lang] : navigator.languages;
    message.lang = languages.map((tag) => tag.slice(0, 2)).find((code) => code in failure) ?? "en";
    message.role = "alert";
    const button = Object.assign(document.createElement("button"), { className: "button", textContent: reload[message.lang] });
    button.onclick = () => location.reload();
    message.append((ran ? stopped : failure)[message.lang], " ", button);
    bar.replaceChildren(message);
    document.body.append(bar);
    console.error(error);
  });
})();
