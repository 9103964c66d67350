// Serves one whole release from its own cache. A newer one waits until no page uses this one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

/** An empty entry under this path marks a language that the player has used. */
const USED = `${worker.registration.scope}used-language/`;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} cacheName */
async function usedLanguages(cacheName) {
  const urls = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  return urls.filter((url) => url.startsWith(USED)).map((url) => url.slice(USED.length));
}

/**
 * Fetches what the cache lacks of the site, and of these languages and those used before.
 * @param {string[]} tags
 */
async function fill(tags) {
  const cache = await caches.open(CACHE);
  await Promise.all(tags.map((tag) => cache.put(USED + tag, new Response())));
  const languages = (await usedLanguages(CACHE)).map((tag) => RELEASE.languages[tag]);
  const store = async (/** @type {[string, string]} */ [file, integrity]) => {
    if (await cache.match(file, { ignoreVary: true })) return;
    // The hash fails the install if the host is halfway through a deployment.
    const response = await fetch(file, { integrity, cache: "no-cache" });
    // A copy, since a response that followed a redirect may not answer a navigation.
    await cache.put(file, new Response(response.body, response));
  };
  await Promise.all(Object.entries(Object.assign({}, RELEASE.files, ...languages)).map(store));
}

/**
 * One at a time, so that a page's language does not have the install's files fetched twice.
 * @param {string[]} tags
 */
const download = (tags) => navigator.locks.request(CACHE, () => fill(tags));

async function install() {
  const earlier = await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map(usedLanguages));
  // The first release marked none, and had Chinese in its scripts.
  await download(earlier.flatMap((tags) => (tags.length > 0 ? tags : ["zh-Hans"])));
}

/**
 * Any page of the origin may delete the cache, and so may an older worker that takes over during the install.
 * Offline, or once the host has moved on, this fails. The next visit or the next release mends it.
 * @param {string[]} tags
 */
const complete = (...tags) => download(tags).catch(() => {});

async function takeOver() {
  await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/**
 * Takes over early, but only if the page that asks is the only one: another may be in the middle of a game.
 * @param {ExtendableMessageEvent} event
 */
async function updateNow({ source }) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length > 1) source?.postMessage("busy");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "update" ? updateNow(event) : complete(event.data.language)),
);
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (mode === "navigate") event.waitUntil(complete());
  if (method === "GET" && url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
