// What loads on first use: its styles, and words for when it is slow to come or fails to.

import { notice } from "./notice.js";
import { text } from "./words.js";

/** A shorter wait needs no words. */
const PATIENCE_MS = 400;

let lastRequest = 0;
let withdrawFailure = () => {};

/**
 * Asking again tries again. A browser that remembers a failed import needs the reload.
 * @param {import("../../engine/types.js").GameError} [error] If it only says that the board has no mines yet, all loaded.
 */
export function reportLoadFailure(error) {
  if (error?.details?.reason === "no_mines_yet") return void notice(text("share_too_early"));
  withdrawFailure = notice(text("view_failed"), { label: text("reload"), run: () => location.reload() });
}

/**
 * Says so while a download is slow, and takes back the notice of an earlier one that failed.
 * @template T
 * @param {Promise<T>} loading
 */
export function showWait(loading) {
  withdrawFailure();
  let withdraw = () => {};
  const timer = setTimeout(() => (withdraw = notice(text("loading"), undefined, true)), PATIENCE_MS);
  return loading.finally(() => {
    clearTimeout(timer);
    withdraw();
  });
}

/**
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T | undefined>} Nothing if it failed, or if the player has since asked again or for another view.
 */
export async function loadView(loading) {
  const request = ++lastRequest;
  try {
    const view = await showWait(loading);
    return request === lastRequest ? view : undefined;
  } catch {
    reportLoadFailure();
  }
}

/** @type {Set<string>} */
const adopted = new Set();

/** @param {string[]} texts */
export function adoptStyles(...texts) {
  for (const text of texts.filter((text) => !adopted.has(text))) {
    adopted.add(text);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
}
