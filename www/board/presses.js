// Hears a cell being picked or flagged on a board that has no game's mouse behind it.

import { HOLD_MS } from "../common/board-attributes.js";
import { bindTouch } from "./touch.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @typedef {(cell: Coordinates, flags: boolean) => void} OnPress A right click and a hold flag.
 */

/**
 * @param {import("./board-view.js").BoardView} board
 * @param {OnPress} onPress
 * @param {AbortSignal} signal
 * @param {number} [holdMs]
 * @param {() => boolean} [takesRepeats] Whether each click of a double click counts.
 */
export function bindPresses(board, onPress, signal, holdMs = HOLD_MS.usual, takesRepeats = () => false) {
  const { surface, stage } = board;
  /** @type {(event: MouseEvent) => Coordinates | null | undefined} */
  const cellOf = (event) => {
    const point = board.locate(event);
    return point && [Math.floor(point.y), Math.floor(point.x)];
  };
  /** @type {(event: MouseEvent) => void} */
  const press = (event) => {
    const cell = cellOf(event);
    if (cell && (event.button === 2 || event.ctrlKey)) onPress(cell, true);
  };
  /** @type {(event: MouseEvent) => void} */
  const click = (event) => {
    // Some screen readers and voice controls send a bare click. A second one may land on the next board.
    const counts = (event.detail === 1 || takesRepeats()) && !event.ctrlKey;
    const cell = event.detail ? counts && cellOf(event) : board.cellOf(event.target);
    if (cell) onPress(cell, false);
  };
  surface.addEventListener("mousedown", press, { signal });
  surface.addEventListener("click", click, { signal });
  stage.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  bindTouch(board, { holdMs: () => holdMs, press: onPress }, signal);
}
