// Messages in the spare room of the page, or at the foot of the open view. They have room of their own, and so cover nothing.

import { h, icon } from "../common/dom.js";
import { CROSS } from "./icons.js";
import { text } from "./words.js";

const MOST_AT_ONCE = 3;

const bar = /** @type {HTMLElement} */ (document.querySelector("#notices"));

/** The height that the board leaves them. One that goes by itself gives none back: that would move cells in mid-game. */
let room = 0;
/** How much of it they had below the header, before play hid that. The first click must not move the board. */
let roomBeforePlay = 0;

/** @param {number} [least] */
function makeRoom(least = 0) {
  const view = bar.closest("dialog");
  if (view) return view.style.setProperty("scroll-padding-bottom", `${bar.offsetHeight}px`);
  room = Math.max(least, bar.offsetHeight);
  const { dataset, style } = document.body;
  roomBeforePlay = dataset.status === "playing" ? Math.min(roomBeforePlay, room) : room;
  style.setProperty("--notices", `${room}px`);
  style.setProperty("--notices-before-play", `${roomBeforePlay}px`);
}

/** @param {HTMLElement} game */
export function tidyNoticesBetweenGames(game) {
  game.addEventListener("game-new", withdrawRefusal);
  // Once the listeners that take their notices away have run.
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, () => queueMicrotask(makeRoom));
}

/** @param {HTMLElement} item */
function show(item) {
  if (bar.children.length === MOST_AT_ONCE) bar.firstElementChild?.remove();
  bar.append(item);
  makeRoom(room);
  // A view shows its notices wherever it is scrolled to, but what was just pressed may now lie under them.
  const [view, { activeElement }] = [bar.closest("dialog"), document];
  if (view) activeElement?.scrollIntoView({ block: "nearest" });
  else requestAnimationFrame(() => requestAnimationFrame(() => item.scrollIntoView({ block: "nearest" })));
  return () => item.remove();
}

/**
 * Shows a message until it is dismissed or one of its actions is taken.
 * @param {string} message
 * @param {{ label: string, run: () => unknown }[]} [actions]
 * @returns {() => void} Takes the message away.
 */
export function notice(message, actions = []) {
  const dismiss = () => {
    item.remove();
    makeRoom();
  };
  const buttons = actions.map(({ label, run }) => {
    const take = () => {
      dismiss();
      run();
    };
    return h("button", { class: "primary", onclick: take }, label);
  });
  const close = h("button", { class: "plain", "aria-label": text("dismiss"), onclick: dismiss }, icon(CROSS));
  /** @type {HTMLElement} */
  const item = h("div", { class: "notice" }, h("div", {}, h("p", {}, message), ...buttons), close);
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

/** Keeps the messages within reach: a modal dialog makes everything outside it inert. */
export function raiseNotices() {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (bar.parentElement !== parent) {
    withdrawRefusal();
    parent.append(bar);
  }
  makeRoom(room);
}

let hasWarned = false;

/** Says that storage is blocked or full: once a visit, since every game would otherwise repeat it. */
export function warnCannotSave() {
  if (!hasWarned) notice(text("cannot_save"));
  hasWarned = true;
}
