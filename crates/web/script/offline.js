// The service worker: it keeps one version of the site, so that the page opens with no connection.

const worker = /** @type {any} */ (self);
/** Other sites may share this origin, so each cache's name starts with this site's address. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + SHELL.version;

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SHELL.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlder() {
  const current = [CACHE, ...Object.values(DOWNLOADS).map(({ folder }) => PREFIX + folder)];
  const isOlder = (/** @type {string} */ name) =>
    name.startsWith(PREFIX) && !current.includes(name);
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {{request: Request, respondWith: (response: Promise<Response>) => void}} event */
function answer(event) {
  const path = new URL(event.request.url).pathname.replace(/\/$/, "/index.html");
  // A runtime's large files go straight to the network: a browser may end this worker in mid-download.
  if (!SHELL.files.some((file) => path.endsWith(`/${file}`))) return;
  const kept = caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // A browser refuses a redirected response for a page, and some hosts redirect `index.html`.
  event.respondWith(kept.then((it) => (it ? new Response(it.body, it) : fetch(event.request))));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = answer;
