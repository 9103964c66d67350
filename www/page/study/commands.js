// What each key's command is called, in the help and where keys are chosen.

import { keys } from "words:keys";
import { words } from "../shell/words.js";

export const text = words.adding(keys);

/** Commands that have a button go by its label. */
const BUTTONS = /** @type {const} */ ({
  new_game: "new_game",
  pause: "pause",
  undo: "undo",
  hint: "hint",
  odds: "show_odds",
  level_1: "beginner",
  level_2: "intermediate",
  level_3: "expert",
  level_4: "custom",
});

/**
 * @param {string} command
 * @returns {command is keyof typeof BUTTONS}
 */
const hasButton = (command) => command in BUTTONS;

/** @param {import("../data/keys.js").Command} command */
export const nameCommand = (command) => text(hasButton(command) ? BUTTONS[command] : `command_${command}`);
