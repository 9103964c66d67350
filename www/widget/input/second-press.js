// A double click on something over or next to the board ends on the board, once the first half has taken that away.
// One on the board ends on another cell, if the first half has resized it by closing a hint.

import { isDouble } from "../../common/double-press.js";

/** @typedef {{ event: PointerEvent, target: EventTarget }} Press */

/** @param {Press} press */
function hasLostItsTarget({ target }) {
  return target instanceof Element && target.getClientRects().length === 0;
}

/**
 * Drops such a press. It must be bound before the mouse and touch are.
 * @param {import("../../board/board-view.js").BoardView} board
 * @param {AbortSignal} signal
 */
export function dropSecondPresses(board, signal) {
  /** @type {Press | undefined} The last press that did not reach the board. */
  let elsewhere;
  /** @type {Press | undefined} */
  let before;
  // From the window a press may not show where it is going, so each counts as elsewhere until it arrives.
  const note = (/** @type {PointerEvent} */ event) => {
    // For the widget's own buttons, `event.target` is the whole widget.
    [before, elsewhere] = [elsewhere, { event, target: event.composedPath()[0] }];
  };
  addEventListener("pointerdown", note, { signal, capture: true });
  /** @type {{ event: PointerEvent, cell: number } | undefined} The last press that did, and the cells' size then. */
  let onBoard;
  const judge = (/** @type {PointerEvent} */ event) => {
    const [last, { cell }] = [onBoard, board.geometry];
    [elsewhere, onBoard] = [before, { event, cell }];
    // A control that stays next to the board, such as the flag switch, is followed by quick presses that are meant.
    const wasOverBoard =
      before && isDouble(before.event, event) && (board.locate(before.event) || hasLostItsTarget(before));
    const hasResized = last && last.cell !== cell && event.isPrimary && isDouble(last.event, event);
    if (!wasOverBoard && !hasResized) return;
    // This also cancels the mouse events that would follow.
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  board.surface.addEventListener("pointerdown", judge, { signal, capture: true });
}
