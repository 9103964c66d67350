// Installs the service worker, tries again if that fails, and names the app in the page's language.

import { game } from "../shell/game.js";
import { completeCopy } from "../shell/offline-copy.js";
import { withLanguage, words } from "../shell/words.js";
import { followUpdates, offerIfNewer } from "./updates.js";

const LONGEST_WAIT_MS = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let waitMs = 2000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

function retryLater() {
  clearTimeout(retry);
  retry = setTimeout(refresh, waitMs);
  waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
}

/** The offline copy holds only the languages that have been used. */
function keepLanguage() {
  const workers = [registration?.installing, registration?.waiting, registration?.active];
  for (const worker of workers) if (worker) completeCopy(worker);
}

/** @this {ServiceWorker} */
function onInstallEnd() {
  if (this.state === "redundant") retryLater();
  else offerIfNewer(this);
}

function watchInstall() {
  registration?.installing?.addEventListener("statechange", onInstallEnd, { once: true });
}

/** A first install that fails takes its registration with it, so each try registers. */
async function register() {
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    registration.addEventListener("updatefound", watchInstall);
  } catch {
    // The connection failed, or this is a private window that allows no worker. The game plays without one.
    return retryLater();
  }
  watchInstall();
  keepLanguage();
}

/** The browser looks for a release only on a navigation, and an installed game may go weeks without one. */
async function refresh() {
  await register();
  await registration?.update().catch(() => {});
}

async function start() {
  // The worker downloads the whole site, which must not compete with the rules, however many tries they take.
  await game.ready.catch(() => new Promise((done) => game.addEventListener("game-new", done, { once: true })));
  followUpdates();
  withLanguage(keepLanguage);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await register();
  offerIfNewer(registration?.waiting);
  // A forced reload goes past the worker, so the browser has not looked for a release.
  if (registration?.active && !navigator.serviceWorker.controller) refresh();
}

/** scripts/site/app.js writes one for each language. */
function linkManifest() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  link.href = words.language === "en" ? "app.webmanifest" : `app-${words.language}.webmanifest`;
}

export function workOffline() {
  withLanguage(linkManifest);
  // Plain http has no service workers.
  if (navigator.serviceWorker) addEventListener("load", start);
}
