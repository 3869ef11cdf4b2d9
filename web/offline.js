// The page's side of the service worker: installs it, and tells the app when a newer version is ready.
"use strict";

const offline = (() => {
  const { base, version } = document.documentElement.dataset;
  const script = `${base}/service-worker.js`;
  const workers = navigator.serviceWorker; // absent on plain http, except from this device
  const stored = Boolean(workers?.controller);
  const checkEveryMs = 60 * 60 * 1000;

  /** Never fails: without a service worker the app still runs, only not offline. */
  function install() {
    workers?.register(script).catch((error) => console.warn("Tilemind will not work offline:", error));
  }

  /** @param {ServiceWorkerRegistration} registration */
  async function check(registration) {
    try {
      await registration.update();
    } catch {
      // If another program now answers at this address, as happens on localhost, give the address back.
      const response = await fetch(script, { method: "HEAD", cache: "no-store" }).catch(() => null);
      if (response?.status === 404) await registration.unregister();
    }
  }

  async function watchForUpdates() {
    if (!workers) return;
    const askVersion = () => workers.controller?.postMessage("version");
    workers.onmessage = (event) => event.data.version !== version && goappOnUpdate();
    workers.oncontrollerchange = askVersion;
    askVersion();

    const registration = await workers.ready;
    if (stored) check(registration);
    // An installed app can stay open for weeks without a page load.
    setInterval(check, checkEveryMs, registration);
    document.addEventListener("visibilitychange", () => document.hidden || check(registration));
  }

  return { stored, install, watchForUpdates };
})();
