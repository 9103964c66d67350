// Keys. They act only while the game has the focus, and Tab is never taken.

/** @import { Coordinates } from "../engine/types.js" */

const PAGE_ROWS = 10;

/** @type {Record<string, Coordinates>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** @type {Record<string, Coordinates>} With Ctrl. */
const JUMPS = { Home: [-Infinity, -Infinity], End: [Infinity, Infinity] };

/**
 * @param {HTMLElement} frame
 * @param {HTMLElement} grid
 * @param {object} keys
 * @param {(step: Coordinates) => void} keys.step
 * @param {Record<string, (moment: number) => unknown>} keys.onGrid By key name, with letters in lower case.
 * @param {Record<string, () => unknown>} keys.anywhere
 * @param {AbortSignal} signal
 */
export function bindKeyboard(frame, grid, { step, onGrid, anywhere }, signal) {
  const handle = (/** @type {KeyboardEvent} */ event) => {
    if (event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    const isOnGrid = event.target === grid;
    // Under a Chinese input method or a non-Latin layout, the key's place stands in for its letter.
    const letter = /^[a-z]$/i.exec(event.key) ?? /^Key([A-Z])$/.exec(event.code)?.slice(1);
    const name = letter?.[0].toLowerCase() ?? event.key;
    const move = isOnGrid && (event.ctrlKey ? JUMPS : STEPS)[name];
    const command = !event.ctrlKey && ((isOnGrid && onGrid[name]) || anywhere[name]);
    if (!move && !command) return;
    event.preventDefault();
    event.stopPropagation();
    if (move) step(move);
    else if (command && !event.repeat) command(event.timeStamp);
  };
  frame.addEventListener("keydown", handle, { signal });
}
