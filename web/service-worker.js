// Serves the app from one cache for each build, so that it works offline and never mixes two builds.
// The build puts FILES and BUILD in front of this.
/* global FILES, BUILD */
const scope = self.registration.scope;
const cacheName = `${scope} ${BUILD}`;

// A file of another build fails its hash, and then nothing is installed.
async function install() {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: name === "index.html" ? "reload" : "default" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request, name) {
  const cached = await caches.match(name, { cacheName, ignoreVary: true });
  // A browser refuses a page that was redirected, as some servers do with index.html.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A new build waits until all tabs are closed, or until the user asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(FILES, name)) event.respondWith(respond(event.request, name));
});
