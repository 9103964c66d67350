// Hears a cell being picked or flagged on a board that has no game's mouse behind it.

import { bindTouch } from "./touch.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @typedef {(cell: Coordinates, flags: boolean) => void} OnPress A right click and a hold flag.
 */

/**
 * @typedef {object} PointerOptions
 * @property {number} holdMs
 * @property {boolean} swapsButtons Whether a left click flags, and a right click picks.
 * @property {() => boolean} [takesRepeats] Whether each click of a double click counts.
 */

/**
 * @param {import("./board-view.js").BoardView} board
 * @param {OnPress} onPress
 * @param {AbortSignal} signal
 * @param {PointerOptions} options
 */
export function bindPresses(board, onPress, signal, { holdMs, swapsButtons, takesRepeats }) {
  const { surface, stage } = board;
  /** @type {(event: MouseEvent) => Coordinates | null | undefined} */
  const cellOf = (event) => {
    const point = board.locate(event);
    return point && [Math.floor(point.y), Math.floor(point.x)];
  };
  /** @type {(event: MouseEvent, flags: boolean) => void} */
  const pressUnderMouse = (event, flags) => {
    // The second half of a double click may land on the next board, where only a flag is harmless.
    const cell = (flags || event.detail < 2 || takesRepeats?.()) && cellOf(event);
    if (cell) onPress(cell, flags);
  };
  /** @type {(event: MouseEvent) => void} */
  const press = (event) => {
    if (event.button === 2 || event.ctrlKey) pressUnderMouse(event, !swapsButtons);
  };
  /** @type {(event: MouseEvent) => void} */
  const click = (event) => {
    // Some screen readers and voice controls send a bare click.
    const bareCell = event.detail === 0 && board.cellOf(event.target);
    if (bareCell) onPress(bareCell, false);
    if (event.detail > 0 && !event.ctrlKey) pressUnderMouse(event, swapsButtons);
  };
  surface.addEventListener("mousedown", press, { signal });
  surface.addEventListener("click", click, { signal });
  stage.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  bindTouch(board, { holdMs: () => holdMs, press: onPress }, signal);
}
