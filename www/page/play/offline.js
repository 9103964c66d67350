// Starts the service worker, and offers a newer release between games.

import { game } from "../shell/game.js";
import { notice } from "../shell/notice.js";
import { text, withLanguage, words } from "../shell/words.js";

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const { serviceWorker } = navigator;
  let hasAsked = false;
  let withdraw = () => {};

  const update = () => {
    hasAsked = true;
    registration.waiting?.postMessage("update");
  };
  const review = () => {
    withdraw();
    // The first worker waits for a moment too, with none active.
    if (!registration.waiting || !registration.active || game.state?.status === "playing") return;
    withdraw = notice(text("update_ready"), { label: text("update"), run: update });
  };
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", function () {
      if (this.state === "installed") review();
    });

  // The first worker's arrival changes the controller too, and must not reload.
  serviceWorker.addEventListener("controllerchange", () => hasAsked && location.reload());
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data !== "busy") return;
    hasAsked = false;
    notice(text("update_busy"), { label: text("update"), run: update });
  });
  registration.addEventListener("updatefound", watchInstall);
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, review);
  // A move, unlike a start, also marks a game that goes on after an undo.
  game.addEventListener("game-move", () => withdraw());
  // The browser looks only on a navigation, and an installed game may go weeks without one.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  watchInstall();
  review();
}

/**
 * The offline copy holds only the languages that have been used.
 * @param {ServiceWorkerRegistration} registration
 */
function keepLanguage({ installing, waiting, active }) {
  for (const worker of [installing, waiting, active]) worker?.postMessage({ language: words.language });
}

export function workOffline() {
  addEventListener("load", async () => {
    // The worker downloads the whole site, which must not compete with the rules, however many tries they take.
    await game.ready.catch(() => new Promise((done) => game.addEventListener("game-new", done, { once: true })));
    try {
      const registration = await navigator.serviceWorker.register("service-worker.js");
      offerUpdates(registration);
      withLanguage(() => keepLanguage(registration));
    } catch {
      // Plain http and some private windows have no service workers. The game plays without one.
    }
  });
}
