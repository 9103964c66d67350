// The commands whose keys can be chosen, and the rules for choosing. A key has one command, in every place.

import { POINTER_KEYS } from "../../board/keyboard.js";
import { chosenKeys } from "../../board/keys.js";
import { settings } from "./settings.js";

/** Each command's usual key, as `nameOf` gives it. The settings store a chosen key under the command's name. */
export const USUAL_KEYS = {
  open: "Enter",
  open_or_restart: " ",
  flag: "f",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  page_up: "PageUp",
  page_down: "PageDown",
  row_start: "Home",
  row_end: "End",
  neighbours: "s",
  typed_move: "g",
  new_game: "F2",
  pause: "p",
  undo: "u",
  hint: "h",
  why: "w",
  safe_move: "a",
  odds: "o",
  level_1: "1",
  level_2: "2",
  level_3: "3",
  level_4: "4",
  pencil_mark: "m",
  pencil_hold: "d",
  pencil_pen: "c",
  pencil_clear: "x",
  next: "n",
  again: "r",
  faster: "+",
  slower: "-",
};

/** @typedef {keyof typeof USUAL_KEYS} Command */

export const COMMANDS = /** @type {Command[]} */ (Object.keys(USUAL_KEYS));

/** @param {Command} command It is "" if the player has left it without one. */
export const keyOf = (command) => settings.keys[command] ?? USUAL_KEYS[command];

export const changedCommands = () => COMMANDS.filter((command) => keyOf(command) !== USUAL_KEYS[command]);

/**
 * Enter and Space press buttons. A command that also works away from the board would take them from every button.
 * @param {Command} command
 * @param {string} key
 */
export const mayHaveKey = (command, key) => POINTER_KEYS.includes(USUAL_KEYS[command]) || !["Enter", " "].includes(key);

/** @param {Command} command Lessons and help name these two keys. */
export const needsKey = (command) => command === "open" || command === "flag";

/** Tells every board and shortcut of the keys in the settings. */
export function applyKeys() {
  const { usualOf } = chosenKeys;
  usualOf.clear();
  for (const command of changedCommands()) usualOf.set(USUAL_KEYS[command], "");
  for (const command of changedCommands().filter(keyOf)) usualOf.set(keyOf(command), USUAL_KEYS[command]);
}
