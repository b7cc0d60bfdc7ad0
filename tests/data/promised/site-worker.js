// The service worker. `domino site` puts FILES above this: every file of the site, with its hash.

// Several sites may share an origin, and so its caches.
const PREFIX = `dominokit ${registration.scope} `;
const CACHE = PREFIX + Object.values(FILES).map((hash) => hash.slice(7, 13)).join("");

// One file that is missing, or of another version, fails the whole, and the old site stays.
addEventListener("install", (event) => {
  const wanted = ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" });
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(Object.entries(FILES).map(wanted))));
});

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("message", () => skipWaiting());

async function kept(request, path) {
  const response = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // A host may have sent index.html on to its folder, and a page may not be answered with that.
  return response?.redirected ? new Response(response.body, response) : (response ?? fetch(request));
}

addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(registration.scope.length) || "index.html";
  if (address.startsWith(registration.scope) && path in FILES) {
    event.respondWith(kept(event.request, path));
  }
});
