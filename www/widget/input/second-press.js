// A double click on something over or next to the board ends on the board, once the first half has taken that away.

const DOUBLE_MS = 500;
/** A finger's second tap lands this far from its first, in CSS pixels. */
const REACH = 40;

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
  const judge = (/** @type {PointerEvent} */ event) => {
    elsewhere = before;
    if (!before || event.timeStamp - before.event.timeStamp > DOUBLE_MS) return;
    // A control that stays next to the board, such as the flag switch, is followed by quick presses that are meant.
    if (!board.locate(before.event) && !hasLostItsTarget(before)) return;
    if (Math.hypot(event.clientX - before.event.clientX, event.clientY - before.event.clientY) > REACH) return;
    // This also cancels the mouse events that would follow.
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  board.surface.addEventListener("pointerdown", judge, { signal, capture: true });
}
