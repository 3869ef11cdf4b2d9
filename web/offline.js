// The page's side of the service worker: installs it, and tells the app when a newer version is ready.

const offline = (() => {
  const { base, version } = document.documentElement.dataset;
  const script = new URL(`${base}/service-worker.js`, location.href).href;
  const workers = navigator.serviceWorker; // absent on plain http, except from this device
  const checkEveryMs = 60 * 60 * 1000;

  /** Under a sub-path, the site above may have a service worker too. @param {ServiceWorker | null} [worker] */
  const isOurs = (worker) => worker?.scriptURL === script;

  /** Whether this page came from the device. */
  const stored = isOurs(workers?.controller);

  /** @type {Promise<ServiceWorkerRegistration | void> | undefined} */
  let installed;

  /** Never fails: without a service worker the app still runs, only not offline. */
  function install() {
    installed ??= workers?.register(script).catch((error) => console.warn("Tilemind will not work offline:", error));
    return installed;
  }

  /** @param {ServiceWorkerRegistration} registration */
  async function uninstall(registration) {
    const names = (await caches.keys()).filter((name) => name.startsWith(`tilemind ${base}/ `));
    await Promise.all([registration.unregister(), ...names.map((name) => caches.delete(name))]);
  }

  /** @param {ServiceWorkerRegistration} registration */
  async function check(registration) {
    try {
      await registration.update();
    } catch {
      // If another program now answers at this address, as happens on localhost, give the address back.
      const response = await fetch(script, { method: "HEAD", cache: "no-store" }).catch(() => null);
      if (response?.status === 404) await uninstall(registration);
    }
  }

  async function watchForUpdates() {
    const registration = await install();
    if (!registration) return;
    const askVersion = () => isOurs(workers.controller) && workers.controller.postMessage("version");
    workers.onmessage = (event) => isOurs(event.source) && event.data.version !== version && goappOnUpdate();
    workers.oncontrollerchange = askVersion;
    askVersion();

    if (stored) check(registration);
    // An installed app can stay open for weeks without a page load.
    setInterval(check, checkEveryMs, registration);
    document.addEventListener("visibilitychange", () => document.hidden || check(registration));
  }

  return { stored, install, watchForUpdates };
})();
