// The page's language, and the words that every place has. A place adds its own sections as it loads.

import { shell } from "words:shell";
import { widget } from "words:widget";
import { Translator } from "../../common/translator.js";

export const words = new Translator({ ...widget, ...shell });
export const { text } = words;

/** @typedef {Parameters<typeof text>[0]} Key */

const changes = new EventTarget();
/** @type {Promise<unknown> | undefined} */
let arrival;

/** @param {string} tag From `matchLanguage`. It rejects if the language cannot be loaded. */
export async function setLanguage(tag) {
  const before = words.language;
  const root = document.documentElement;
  const showWait = () => root.classList.toggle("translating", words.isLoading);
  arrival = words.use(tag);
  showWait();
  await arrival.finally(showWait);
  root.lang = words.language;
  if (words.language !== before) changes.dispatchEvent(new Event("change"));
}

/** Settles once the chosen language has come, or has failed to. */
export const languageSettled = () => Promise.allSettled([arrival]);

/**
 * Writes text now, and again whenever the language changes.
 * @param {() => void} write
 * @param {AbortSignal} [signal]
 */
export function withLanguage(write, signal) {
  write();
  changes.addEventListener("change", write, { signal });
}

/** @param {unknown} error */
export function describeFailure(error) {
  const { details } = /** @type {import("../../engine/types.js").GameError} */ (error);
  // The browser's own errors: a folder, or a file that has gone.
  return details ? words.explain(error) : text("file_unreadable");
}
