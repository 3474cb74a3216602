// Keeps the site playable offline. The build puts RELEASE and FILES above this line.
const scope = self.registration.scope;
const CACHE = `${scope} ${RELEASE}`;
// How long a page waits for a bad network before the saved copy is shown.
const PATIENCE_MS = 3000;

// A release takes over only once all of its files are saved.
self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  const isOld = (name) => name.startsWith(`${scope} `) && name !== CACHE;
  const forget = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(forget.then(() => self.clients.claim()));
});

const saved = (request) => caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });

// Pages come from the network, so a reload always brings the newest release.
async function page(request) {
  const copy = await saved(request);
  const fresh = fetch(request);
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((answer) => (answer.status < 500 ? answer : copy), () => copy), late]);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (request.url.startsWith(`${scope}assets/`)) event.respondWith(saved(request).then((copy) => copy ?? fetch(request)));
});
