// A game's time as the player has asked to see it.

import { seconds } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { settings } from "./settings.js";

/** @param {number} ms In seconds, with milliseconds only for those who ask for figures. */
export function gameTime(ms) {
  return settings.figures ? seconds(ms) : words.tenths(ms);
}
