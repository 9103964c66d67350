// A double click on something over or next to the board ends on the board, once the first half has taken that away.

const DOUBLE_MS = 500;
/** A finger's second tap lands this far from its first, in CSS pixels. */
const REACH = 40;

/** @param {PointerEvent} press */
function hasLostItsTarget({ target }) {
  return target instanceof Element && target.getClientRects().length === 0;
}

/**
 * Drops such a press. It must be bound before the mouse and touch are.
 * @param {import("../../board/board-view.js").BoardView} board
 * @param {AbortSignal} signal
 */
export function dropSecondPresses(board, signal) {
  /** @type {PointerEvent | undefined} The last press that did not reach the board. */
  let elsewhere;
  /** @type {PointerEvent | undefined} */
  let before;
  // From the window a press may not show where it is going, so each counts as elsewhere until it arrives.
  addEventListener("pointerdown", (event) => ([before, elsewhere] = [elsewhere, event]), { signal, capture: true });
  const judge = (/** @type {PointerEvent} */ event) => {
    elsewhere = before;
    if (!before || event.timeStamp - before.timeStamp > DOUBLE_MS) return;
    // A control that stays next to the board, such as the flag switch, is followed by quick presses that are meant.
    if (!board.locate(before) && !hasLostItsTarget(before)) return;
    if (Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) > REACH) return;
    // This also cancels the mouse events that would follow.
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  board.surface.addEventListener("pointerdown", judge, { signal, capture: true });
}
