// Sound and vibration for what happens in the game. Both are off until chosen, and the sounds load only then.

import { game } from "../shell/game.js";
import { settings } from "./settings.js";

/** @typedef {"open" | "flood" | "flag" | "unflag" | "won" | "lost"} Cue */

/** @type {Partial<Record<Cue | "hold", VibratePattern>>} In milliseconds. Opening is too frequent to be felt. */
const VIBRATIONS = { hold: 15, flag: 15, unflag: 8, flood: 8, won: [25, 60, 25, 60, 60], lost: 180 };

/**
 * @param {import("../../engine/types.js").MoveReport} move
 * @param {import("../../engine/types.js").BoardState} state After it.
 * @returns {Cue}
 */
function cueOf({ kind, row, col, opened }, { status, cells }) {
  if (status === "won" || status === "lost") return status;
  if (kind === "flag") return /[#?]/.test(cells[row][col]) ? "unflag" : "flag";
  return opened > 8 ? "flood" : "open";
}

/** Desktop browsers have the function too, but no motor. Nothing tells of one, so a touch screen stands for it. */
export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

/** @param {Cue | "hold"} cue */
export function vibrate(cue) {
  // Browsers complain if the page has not been tapped yet.
  if (settings.vibration && VIBRATIONS[cue] && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(VIBRATIONS[cue]);
}

/** @param {Cue} cue */
function sound(cue) {
  // A game without its sounds needs no message.
  if (settings.sound) import("./sounds.js").then(({ play }) => play(cue)).catch(() => {});
}

export function followFeedback() {
  game.addEventListener("game-move", (event) => {
    const state = (settings.sound || settings.vibration) && game.state;
    if (!state) return;
    const cue = cueOf(/** @type {CustomEvent} */ (event).detail, state);
    sound(cue);
    vibrate(cue);
  });
}

/** Lets the player hear or feel what they have just switched on. */
export const SAMPLES = { sound: () => sound("flood"), vibration: () => vibrate("flag") };
