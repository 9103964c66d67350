// Messages that have room of their own, and so cover nothing: in the element's slot, or at the foot of a view or dialog.

import { h, icon } from "../../common/dom.js";
import { game } from "./game.js";
import { CROSS } from "./icons.js";
import { text } from "./words.js";

const MOST_AT_ONCE = 3;

const bar = /** @type {HTMLElement} */ (document.querySelector("#notices"));

/** @type {Map<HTMLElement, string>} The notices that tell of what the player just did, each with the address of that. */
const passing = new Map();

/** For when the player goes on to something else, of which these notices are not true. */
export function withdrawPassing() {
  for (const item of passing.keys()) item.remove();
  passing.clear();
}

for (const type of ["game-move", "game-undo"]) game.addEventListener(type, withdrawPassing);
// The first game comes by itself, and may come after a notice about the page's own address.
game.addEventListener("game-new", () => game.addEventListener("game-new", withdrawPassing), { once: true });

/** @param {HTMLElement} item */
function show(item) {
  if (bar.children.length >= MOST_AT_ONCE) bar.querySelector(".notice:not(.lasting)")?.remove();
  bar.append(item);
  // What was just pressed may now lie under them.
  if (bar.parentElement !== game) document.activeElement?.scrollIntoView({ block: "nearest" });
  return () => item.remove();
}

/**
 * Shows a message until it is dismissed, its action is taken, or the player goes on to another move, game or view.
 * @param {string} message
 * @param {{ label: string, run: () => unknown }} [action]
 * @param {boolean} [isLasting] Whether it stays true as the player goes on. Later messages leave it in place too.
 * @returns {() => void} Takes the message away.
 */
export function notice(message, action, isLasting) {
  const twin = [...bar.children].find((other) => other.querySelector("p")?.textContent === message);
  // A lasting one is its own caller's to take away.
  if (twin?.matches(".lasting") && !isLasting) return () => {};
  twin?.remove();
  const take = () => {
    item.remove();
    action?.run();
  };
  const button = action && h("button", { class: "primary", onclick: take }, action.label);
  const close = h(
    "button",
    { class: "plain", "aria-label": text("dismiss"), onclick: () => item.remove() },
    icon(CROSS),
  );
  /** @type {HTMLElement} */
  const item = h(
    "div",
    { class: isLasting ? "notice lasting" : "notice" },
    h("div", {}, h("p", {}, message), button),
    close,
  );
  if (!isLasting) passing.set(item, location.hash);
  return show(item);
}

/**
 * Shows how far some long work has come, until it is over.
 * @template T
 * @param {string} message
 * @param {(report: (share: number) => void) => Promise<T>} work
 */
export function withProgress(message, work) {
  const meter = h("progress", { value: 0, "aria-label": message });
  const withdraw = show(h("div", { class: "notice" }, h("div", {}, h("p", {}, message), meter)));
  return work((share) => (meter.value = Math.min(share, 1))).finally(withdraw);
}

/** @type {(() => void) | undefined} */
let dropRefusal;

/** For when the player goes on to another file, view or game. */
export function withdrawRefusal() {
  dropRefusal?.();
}

/**
 * @param {string} message Why a file or a position cannot be used.
 * @param {Parameters<typeof notice>[1]} [action]
 */
export function showRefusal(message, action) {
  withdrawRefusal();
  dropRefusal = notice(message, action);
}

/** Keeps the messages where the player is. A modal dialog makes everything outside it inert. */
export function placeNotices() {
  const parent = document.querySelector("dialog[open]") ?? (game.hidden ? document.body : game);
  withdrawRefusal();
  for (const [item, address] of passing) if (address !== location.hash) item.remove();
  if (bar.parentElement !== parent) parent.append(bar);
}
