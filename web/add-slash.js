// A service worker for the address /sub, which lies just outside the scope of the app's own at /sub/.

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (url.pathname !== new URL(self.registration.scope).pathname) return;
  url.pathname += "/";
  event.respondWith(Response.redirect(url));
});
