// What the element and our own pages tell each other. None of these is public, and none bubbles.

/** The game may want another height. */
export const LAYOUT_EVENT = "mine-sweeper-layout";

/** A finger has been down long enough to count as a hold. */
export const HOLD_EVENT = "mine-sweeper-hold";

/** The clock of a game under way has stopped, or runs again. */
export const PAUSE_EVENT = "mine-sweeper-pause";

/** A hint is about to show, or has gone. `detail` has the cells of all its steps, or none if the board pans. */
export const HINT_EVENT = "mine-sweeper-hint";

/** An unfinished game, in `detail`, has made way for another. A page that keeps it cancels the event. */
export const SHELVE_EVENT = "mine-sweeper-shelve";

/** The game in `detail` is kept as the running one, or has ended, so the shelf needs no lesser copy of it. */
export const UNSHELVE_EVENT = "mine-sweeper-unshelve";

/** The game in `detail` has just ended. A save that is asked for then might already be of the next. */
export const END_EVENT = "mine-sweeper-end";

/** The player has other options now, by going back to the game before or by taking the board that was offered. */
export const CHOICE_EVENT = "mine-sweeper-choice";

/** Sent to the element: the page is giving help with the game on the table. */
export const HELP_EVENT = "mine-sweeper-help";

/**
 * @typedef {object} Copy One copy of a play. Each tab that has it open holds another.
 * @property {Uint8Array} game A save.
 * @property {number} name The same in every copy.
 * @property {import("../engine/types.js").BoardState} state
 * @property {import("../engine/types.js").Summary} summary
 */

/**
 * @param {EventTarget} game
 * @param {string} type
 * @param {(copy: Copy, event: Event) => unknown} listener
 */
export function onCopy(game, type, listener) {
  game.addEventListener(type, (event) => listener(/** @type {CustomEvent<Copy>} */ (event).detail, event));
}
