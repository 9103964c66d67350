// Serves one whole release from its own cache. A newer one waits until no page uses this one.

import { SHARED_CACHE } from "../common/shared-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

/** An empty entry under this path marks a language that the player has used. */
const USED = `${worker.registration.scope}used-language/`;

/** The manifest's share target. What is posted there is kept for page/analyse/shared.js. */
const SHARED = `${worker.registration.scope}shared`;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} cacheName */
async function usedLanguages(cacheName) {
  const urls = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  return urls.filter((url) => url.startsWith(USED)).map((url) => url.slice(USED.length));
}

/**
 * Fails unless the file is this release's: the host may be halfway through a deployment.
 * @param {string} file
 * @param {string} [integrity] A page has none, since some hosts add to every page. It must carry the release's id.
 */
async function fetchOwn(file, integrity) {
  const response = await fetch(file, { integrity, cache: "no-cache" });
  if (!integrity && !(await response.clone().text()).includes(RELEASE.id)) throw new Error(`${file} is not ours`);
  // A copy, since a response that followed a redirect may not answer a navigation.
  return new Response(response.body, response);
}

/**
 * Fetches what the cache lacks of the site, and of these languages and those used before.
 * @param {string[]} tags
 */
async function fill(tags) {
  const cache = await caches.open(CACHE);
  await Promise.all(tags.map((tag) => cache.put(USED + tag, new Response())));
  const languages = (await usedLanguages(CACHE)).map((tag) => RELEASE.languages[tag]);
  const hashes = Object.assign({}, RELEASE.files, RELEASE.extras, ...languages);
  const store = async (/** @type {string} */ file) => {
    if (await cache.match(file, { ignoreVary: true })) return;
    await cache.put(file, await fetchOwn(file, hashes[file]));
  };
  const files = [...RELEASE.pages, ...Object.keys(hashes)];
  // One failure stops no other download, so the next try has only that file to fetch.
  const outcomes = await Promise.allSettled(files.map(store));
  const missing = files.filter((file, index) => outcomes[index].status === "rejected" && !(file in RELEASE.extras));
  if (missing.length > 0) throw new Error(`could not download ${missing.join(", ")}`);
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
 * @returns {Promise<boolean>} Whether the game now plays offline.
 */
const complete = (...tags) =>
  download(tags).then(
    () => true,
    () => false,
  );

async function takeOver() {
  await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function receiveShared(request) {
  const cache = await caches.open(SHARED_CACHE);
  await cache.put(SHARED, new Response(await request.formData()));
  return Response.redirect(`${worker.registration.scope}#analyse/shared`, 303);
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

/**
 * Keeps a page's language, and tells the page which release this is and whether the copy is complete.
 * @param {ExtendableMessageEvent} event
 */
async function greet({ data, ports }) {
  // A forced reload goes past the worker. Left so, the page would not hold a newer release back during a game.
  // Only the active worker may claim.
  if (data.release === RELEASE.id) await worker.clients.claim().catch(() => {});
  const isComplete = await complete(data.language);
  ports[0]?.postMessage({ release: RELEASE.id, isComplete });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "update" ? updateNow(event) : greet(event)),
);
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (mode === "navigate") event.waitUntil(complete());
  if (method === "POST" && url === SHARED) event.respondWith(receiveShared(event.request));
  if (method === "GET" && url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
