// The pointer on a board of a lesson on speed. Its mouse is a game's, since two buttons at once are what is taught.

import { bindMouse } from "../../board/mouse.js";
import { bindTouch } from "../../board/touch.js";

/** @import { Coordinates, MouseAction } from "../../engine/types.js" */

/**
 * @param {(action: MouseAction, cell: Coordinates | null) => void} onMouse
 * @returns {typeof import("../../board/presses.js").bindPresses}
 */
export function withRawMouse(onMouse) {
  return (board, onPress, signal, { holdMs, swapsButtons }) => {
    /** @type {Parameters<typeof bindMouse>[1]["send"]} */
    const send = (action, point) => onMouse(action, point && [Math.floor(point.y), Math.floor(point.x)]);
    bindMouse(board, { send, isSwapped: () => swapsButtons }, signal);
    bindTouch(board, { holdMs: () => holdMs, press: onPress }, signal);
    // Some screen readers and voice controls send a bare click.
    const pressBare = (/** @type {MouseEvent} */ { detail, target }) => {
      const cell = detail === 0 && board.cellOf(target);
      if (cell) onPress(cell, false);
    };
    board.surface.addEventListener("click", pressBare, { signal });
  };
}
