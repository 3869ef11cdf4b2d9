// The page's side of the service worker: installs it, keeps trying until the app is stored, and tells the
// app when a newer version is ready. The root's data-offline says how that stands: see the footer in frame.css.

const offline = (() => {
  const root = document.documentElement;
  const { base, version } = root.dataset;
  const script = new URL(`${base}/service-worker.js`, location.href).href;
  const checkEveryMs = 60 * 60 * 1000;
  const missingSince = `tilemind.missing${base}`;

  /** Absent on plain http, except from this device. With cookies blocked, even asking may throw. */
  const workers = attempt(() => navigator.serviceWorker);

  /** @template T @param {() => T} action @returns {T | undefined} */
  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  /** Under a sub-path, the site above may have a service worker too. @param {ServiceWorker | null} [worker] */
  const isOurs = (worker) => worker?.scriptURL === script;

  /** Whether this page came from the device. */
  const stored = isOurs(workers?.controller);

  let pauseMs = 1000;
  let retry = 0;
  let givenBack = false;

  /** Installs the service worker if there is none, and has it fill its cache. Goes on, ever more slowly, until it reports success. */
  async function store() {
    clearTimeout(retry);
    if (!workers || givenBack) return void (root.dataset.offline = "unavailable");
    root.dataset.offline ??= "storing";
    retry = setTimeout(store, pauseMs);
    pauseMs = Math.min(2 * pauseMs, 60_000);
    try {
      let registration = await workers.getRegistration(`${base}/`);
      if (!isOurs(registration?.active ?? registration?.installing ?? registration?.waiting)) registration = await workers.register(script);
      registration.active?.postMessage("store");
    } catch (error) {
      if (error.name === "SecurityError" || error.name === "NotSupportedError") root.dataset.offline = "unavailable";
    }
  }

  /** @param {MessageEvent<{version: string, complete?: boolean}>} event */
  function hear({ source, data }) {
    if (!isOurs(source)) return;
    if (data.version !== version) goappOnUpdate();
    root.dataset.offline = data.complete === false ? "storing" : "stored";
    if (data.complete === false) return;
    clearTimeout(retry);
    pauseMs = 1000;
    // Safari clears what is unused for a week. Firefox does not, and would put the question to the user.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    // Only our own server allows a scope above the script's folder.
    if (base && !("folders" in root.dataset)) workers.register(`${base}/add-slash.js`, { scope: base }).catch(() => {});
  }

  /** Whether another program now answers at this address, as happens on localhost. */
  async function isForeign() {
    const ask = (/** @type {string} */ url) => fetch(url, { cache: "no-store" }).catch(() => null);
    const home = (await ask(script)) && (await ask(`${base}/`));
    if (home?.ok) return !(await home.text()).includes("data-wasm-size");
    if (home?.status !== 404) return false;
    // Files also go missing during a deploy, but not for an hour.
    const since = Number(attempt(() => localStorage.getItem(missingSince))) || Date.now();
    attempt(() => localStorage.setItem(missingSince, since));
    return Date.now() - since >= checkEveryMs;
  }

  async function giveAddressBack() {
    givenBack = true;
    const registrations = (await workers.getRegistrations()).filter(({ scope }) => [base, `${base}/`].includes(new URL(scope).pathname));
    const names = (await caches.keys()).filter((name) => name.startsWith(`tilemind ${base}/ `));
    await Promise.all([...registrations.map((one) => one.unregister()), ...names.map((name) => caches.delete(name))]);
  }

  async function check() {
    try {
      await (await workers.getRegistration(`${base}/`))?.update();
      attempt(() => localStorage.removeItem(missingSince));
    } catch {
      if (await isForeign()) await giveAddressBack();
    }
    store();
  }

  function watch() {
    if (!workers) return;
    workers.onmessage = hear;
    workers.oncontrollerchange = store;
    addEventListener("online", store);
    store();
    if (stored) check();
    // An installed app can stay open for weeks without a page load.
    setInterval(check, checkEveryMs);
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }

  return { stored, store, watch };
})();
