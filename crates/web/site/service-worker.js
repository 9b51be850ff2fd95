/**
 * Keeps one whole version of the game, for playing offline. A newer one waits until every tab of
 * this one has closed, so no page ever has files from both.
 */

/** @type {{ version: string, files: Record<string, string> }} each file's hash, put in by the build */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share this one's origin, and so its caches. */
const PREFIX = `${scope} `;
const CACHE = PREFIX + BUILD.version;

/** If any file is missing or from another version, none is kept, and the next visit tries again. */
async function keepFiles() {
  const requests = Object.entries(BUILD.files).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeCharge() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
