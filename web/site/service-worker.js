// Keeps one whole version of the site for offline play. A new version is fetched completely or not
// at all, and takes over when the player says so or no page of the old one is open.

/** The site's builder fills these two in. */
const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Caches belong to the whole host, which may have other sites and other copies of this one. */
const FAMILY = `luchi ${scope} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => {
  event.waitUntil(fillCache());
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  // Another site on the host may have cleared every cache. Offline, that waits for a later visit.
  if (event.request.mode === "navigate") event.waitUntil(fillCache().catch(() => {}));
});

async function fillCache() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length < FILES.length) await cache.addAll(FILES);
}

async function dropOtherVersions() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === scope || address === `${scope}index.html`;
  // The page is cached from inside the version's folder, where no later upload can change it.
  const kept = await caches.match(isPage ? `${VERSION}/page.html` : request, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  // Some hosts redirect "page.html" to "page", and a navigation may not be given a redirected response.
  return (kept?.redirected ? new Response(kept.body, kept) : kept) ?? fetch(request);
}
