// Messages that have room of their own, and so cover nothing: in the element's slot, or at the foot of a view or dialog.

import { h, icon } from "../../common/dom.js";
import { game } from "./game.js";
import { CROSS } from "./icons.js";
import { text } from "./words.js";

const MOST_AT_ONCE = 3;

const bar = /** @type {HTMLElement} */ (document.querySelector("#notices"));

/** @param {HTMLElement} item */
function show(item) {
  if (bar.children.length === MOST_AT_ONCE) bar.querySelector(".notice:not(.lasting)")?.remove();
  bar.append(item);
  // What was just pressed may now lie under them.
  if (bar.parentElement !== game) document.activeElement?.scrollIntoView({ block: "nearest" });
  return () => item.remove();
}

/**
 * Shows a message until it is dismissed or its action is taken.
 * @param {string} message
 * @param {{ label: string, run: () => unknown }} [action]
 * @param {boolean} [isLasting] Whether later messages leave it in place.
 * @returns {() => void} Takes the message away.
 */
export function notice(message, action, isLasting) {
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
  [...bar.children].find((other) => other.querySelector("p")?.textContent === message)?.remove();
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

/** @param {string} message Why a file or a position cannot be used. */
export function showRefusal(message) {
  withdrawRefusal();
  dropRefusal = notice(message);
}

/** Keeps the messages where the player is. A modal dialog makes everything outside it inert. */
export function placeNotices() {
  const parent = document.querySelector("dialog[open]") ?? (game.hidden ? document.body : game);
  withdrawRefusal();
  if (bar.parentElement !== parent) parent.append(bar);
}
