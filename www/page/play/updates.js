// Offers a newer release between games.

import { game } from "../shell/game.js";
import { notice } from "../shell/notice.js";
import { completeCopy, release } from "../shell/offline-copy.js";
import { text } from "../shell/words.js";

/** @type {ServiceWorker | null} The worker of a newer release, whether it waits or has taken over. */
let newer = null;
let hasAsked = false;
let withdraw = () => {};

function update() {
  hasAsked = true;
  if (newer?.state === "installed") newer.postMessage("update");
  else location.reload();
}

/** @param {"update_ready" | "update_busy"} key */
function offer(key) {
  withdraw();
  withdraw = notice(text(key), { label: text("update"), run: update }, true);
}

function review() {
  if (newer && game.state?.status !== "playing") offer("update_ready");
  else withdraw();
}

/** @param {ServiceWorker | null} [worker] One that has installed. After a forced reload, the page may be as new as it. */
export async function offerIfNewer(worker) {
  if (!worker) return;
  const copy = await completeCopy(worker);
  if (worker.state === "redundant") return;
  if (copy.release !== release) newer = worker;
  // The host has gone back to this page's release.
  else if (newer?.state === "redundant") newer = null;
  review();
}

export function followUpdates() {
  const { serviceWorker } = navigator;
  // The first worker's arrival changes the controller too, and must not reload.
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasAsked) location.reload();
    else offerIfNewer(serviceWorker.controller);
  });
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data !== "busy") return;
    hasAsked = false;
    offer("update_busy");
  });
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, review);
  // A move, unlike a start, also marks a game that goes on after an undo.
  game.addEventListener("game-move", () => withdraw());
}
