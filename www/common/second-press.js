// The first half of a double click may change what lies under the pointer. The second half then hits something that the
// player never aimed at: a cell under a button that has gone, or the Hint of the next puzzle.

export const DOUBLE_MS = 500;
/** A finger's second tap lands this far from its first, in CSS pixels. */
const REACH = 40;

/** @typedef {{ event: PointerEvent, target: Element }} Press */

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function isDouble(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.isPrimary && second.timeStamp - first.timeStamp <= DOUBLE_MS && distance <= REACH;
}

/** @param {Press} press */
export function hasLostItsTarget({ target }) {
  return target.getClientRects?.().length === 0;
}

/**
 * Drops such a second half. Call it before binding the listeners that it guards.
 * @param {HTMLElement} scope
 * @param {"pointerdown" | "click"} type The event on which things in the scope act.
 * @param {(first: Press) => unknown} hasChangedThings
 * @param {AbortSignal} [signal]
 */
export function dropSecondPresses(scope, type, hasChangedThings, signal) {
  /** @type {Press | undefined} */
  let first;
  /** @type {Press | undefined} */
  let second;
  const note = (/** @type {PointerEvent} */ event) => {
    first = second;
    second = { event, target: /** @type {Element} */ (event.composedPath()[0]) };
  };
  const judge = (/** @type {MouseEvent} */ event) => {
    if (!first || !second || !isDouble(first.event, second.event)) return;
    // A click by key has no count, and the system counts a mouse's own.
    const leastCount = second.event.pointerType === "mouse" ? 2 : 1;
    if ((type === "click" && event.detail < leastCount) || !hasChangedThings(first)) return;
    // A third press is meant.
    second = undefined;
    // On a pointer event, this also cancels the mouse events that would follow.
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", note, { signal, capture: true });
  scope.addEventListener(type, judge, { signal, capture: true });
}
