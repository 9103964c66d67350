// Messages that float over the page, so that the board never moves for them.

import { h, icon } from "../common/dom.js";
import { text } from "./words.js";

/** The icon of a button that closes. */
export const CROSS = "M6 6l12 12M18 6L6 18";
const BRIEF_MS = 6000;
const MOST_AT_ONCE = 3;

const bar = /** @type {HTMLElement} */ (document.querySelector("#notices"));

/**
 * Shows a message until it is dismissed or one of its actions is taken.
 * @param {string} message
 * @param {{ label: string, run: () => unknown }[]} [actions]
 * @returns {() => void} Takes the message away.
 */
export function notice(message, actions = []) {
  const dismiss = () => item.remove();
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
  if (bar.children.length === MOST_AT_ONCE) bar.firstElementChild?.remove();
  bar.append(item);
  return dismiss;
}

/**
 * Shows good news, which leaves by itself.
 * @param {string} message
 */
export function briefNotice(message) {
  const dismiss = notice(message);
  setTimeout(dismiss, BRIEF_MS);
  return dismiss;
}

/** Keeps the messages within reach: a modal dialog makes everything outside it inert. */
export function raiseNotices() {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (bar.parentElement !== parent) parent.append(bar);
}

let hasWarned = false;

/** Says that storage is blocked or full: once a visit, since every game would otherwise repeat it. */
export function warnCannotSave() {
  if (!hasWarned) notice(text("cannot_save"));
  hasWarned = true;
}
