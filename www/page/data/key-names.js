// Keys as the player reads them.

import { key_names } from "words:key_names";
import { joinSentences } from "../../common/translator.js";
import { words } from "../shell/words.js";
import { changedCommands, keyOf, USUAL_KEYS } from "./keys.js";

/** @type {Record<string, string>} */
const SYMBOLS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", "-": "−" };
/** @type {Record<string, keyof typeof key_names>} */
const NAMED = {
  "": "no_key",
  Enter: "input_enter",
  " ": "input_space",
  PageUp: "input_page_up",
  PageDown: "input_page_down",
  Home: "input_home",
  End: "input_end",
};

/**
 * @param {string} key As `nameOf` gives it.
 * @param {import("../../board/cell-words.js").Words} [translator] The element has its own.
 */
export function nameKey(key, translator = words) {
  if (Object.hasOwn(NAMED, key)) return translator.adding(key_names)(NAMED[key]);
  return Object.hasOwn(SYMBOLS, key) ? SYMBOLS[key] : key.replace(/^[a-z]$/, (letter) => letter.toUpperCase());
}

/**
 * What to add to a text that names the usual keys.
 * @param {import("../../board/cell-words.js").Words} [translator]
 * @param {import("./keys.js").Command[]} [named] The commands that the text names, if not all.
 */
export function describeChosenKeys(translator = words, named) {
  const text = translator.adding(key_names);
  const sentences = changedCommands()
    .filter((command) => named?.includes(command) ?? true)
    .map((command) => {
      const names = { key: nameKey(keyOf(command), translator), usual: nameKey(USUAL_KEYS[command], translator) };
      return text(keyOf(command) ? "key_replaces" : "key_unused", names);
    });
  return joinSentences(sentences);
}
