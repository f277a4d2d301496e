// Serves the app from one cache for each build, so that it works offline and never mixes two builds.
// The build puts FILES and BUILD in front of this.
/* global FILES, BUILD */
const scope = self.registration.scope;
const cacheName = `${scope} ${BUILD}`;

// The reader of pictures is stored when it is first used.
const isOnDemand = (name) => name.startsWith("assets/photo");

// A file of another build fails its hash, and then nothing is stored.
async function store(names) {
  const request = (name) =>
    new Request(name, { integrity: FILES[name], cache: name === "index.html" ? "reload" : "default" });
  await (await caches.open(cacheName)).addAll(names.map(request));
}

const install = () => store(Object.keys(FILES).filter((name) => !isOnDemand(name)));

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request, name) {
  const look = () => caches.match(name, { cacheName, ignoreVary: true });
  const cached = (await look()) ?? (isOnDemand(name) && (await store([name]).then(look, () => undefined)));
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
