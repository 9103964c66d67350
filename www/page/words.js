// The page's strings.

import languages from "languages:page";
import { Translator } from "../common/translator.js";

export const words = new Translator(languages);
export const { text } = words;

/** @typedef {Parameters<typeof text>[0]} Key */

const changes = new EventTarget();

/** @param {string} tag From `matchLanguage`. It rejects if the language cannot be loaded. */
export async function setLanguage(tag) {
  const [before, root] = [words.language, document.documentElement];
  const arrival = words.use(tag);
  root.classList.toggle("translating", words.isLoading);
  await arrival.finally(() => root.classList.toggle("translating", words.isLoading));
  root.lang = words.language;
  if (words.language !== before) changes.dispatchEvent(new Event("change"));
}

/**
 * Writes text now, and again whenever the language changes.
 * @param {() => void} write
 * @param {AbortSignal} [signal]
 */
export function withLanguage(write, signal) {
  write();
  changes.addEventListener("change", write, { signal });
}
