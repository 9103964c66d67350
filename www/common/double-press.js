const DOUBLE_MS = 500;
/** A finger's second tap lands this far from its first, in CSS pixels. */
const REACH = 40;

/**
 * Whether two presses are the halves of one double click or double tap.
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
export function isDouble(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp <= DOUBLE_MS && distance <= REACH;
}
