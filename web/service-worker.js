// Keeps one whole build of the app on the device and serves it, online or not.
// app/site puts a line before this one that defines BUILD.
/** @typedef {{version: string, policy: string, files: string[]}} Build */

const scope = new URL(self.registration.scope);
// Caches belong to the host, which on GitHub Pages several sites share.
const cachePrefix = `tilemind ${scope.pathname} `;
const cacheName = cachePrefix + BUILD.version;

/** Stores every file or none, so that a broken download leaves the previous build in charge. */
async function store() {
  const cache = await caches.open(cacheName);
  const storeAll = (/** @type {(name: string) => RequestCache} */ mode) =>
    cache.addAll(BUILD.files.map((name) => new Request(name, { cache: mode(name) })));
  // What the page has just fetched under this version cannot have changed, whatever the host's headers say.
  // But the browser may also have kept an error from the middle of an upload.
  await storeAll((name) => (name.startsWith(BUILD.version) ? "force-cache" : "default")).catch(() =>
    storeAll(() => "no-cache"),
  );
}

/** @type {Promise<boolean> | undefined} */
let refilling;

/** Reports whether the build is stored. Another app on the origin may have deleted the cache. */
async function refill() {
  const held = await (await caches.open(cacheName)).keys();
  if (held.length >= BUILD.files.length) return true;
  refilling ??= store().then(() => true, () => false).finally(() => (refilling = undefined));
  return refilling;
}

/** Keeps the previous build too: a page that has not reloaded yet still starts its own worker. */
async function takeOver() {
  let previous;
  for (const name of await caches.keys()) {
    if (!name.startsWith(cachePrefix) || name === cacheName) continue;
    const failed = (await (await caches.open(name)).keys()).length === 0;
    const outdated = failed ? name : previous;
    if (!failed) previous = name;
    if (outdated) await caches.delete(outdated);
  }
  await self.clients.claim();
}

/** @param {string} html @param {number} status */
function pageResponse(html, status) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": BUILD.policy };
  return new Response(html, { status, headers });
}

/** A page is the same for every query. @param {Request} request */
async function page(request) {
  const stored = await caches.match(`${BUILD.version}/pages.json`, { cacheName, ignoreVary: true });
  if (!stored) return fetch(request);
  /** @type {Record<string, string>} */
  const pages = await stored.json();
  const path = new URL(request.url).pathname.slice(scope.pathname.length - 1);
  const route = path.replace(/\/(index\.html)?$/, "") || "/";
  if (route in pages) return pageResponse(pages[route], 200);
  return file(request).catch(() => pageResponse(pages["/404"], 404));
}

/** @param {Request} request */
async function file(request) {
  const [address] = request.url.split("?"); // the option ignoreSearch would read through the whole cache
  const current = await caches.match(address, { cacheName, ignoreVary: true });
  return current ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) =>
  event.waitUntil(refill().then((complete) => event.source.postMessage({ version: BUILD.version, complete }))),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope.href)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
