// Keys. They act only while the game has the focus, and those that it uses stay inside. Tab is never taken.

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
 * A key's name, with letters in lower case. Under a Chinese input method or a non-Latin layout, its place stands in.
 * @param {KeyboardEvent} event
 */
export function nameOf({ key, code }) {
  const letter = /^[a-z]$/i.exec(key) ?? /^Key([A-Z])$/.exec(code)?.slice(1);
  return letter?.[0].toLowerCase() ?? key;
}

/**
 * @param {HTMLElement} frame
 * @param {HTMLElement} grid
 * @param {object} keys
 * @param {(step: Coordinates) => void} keys.step
 * @param {Record<string, (moment: number) => unknown>} keys.onGrid By key name, with letters in lower case.
 * @param {() => Record<string, () => unknown>} keys.anywhere Asked at each press.
 * @param {AbortSignal} signal
 */
export function bindKeyboard(frame, grid, { step, onGrid, anywhere }, signal) {
  /** @type {Set<string>} By code. A host's shortcut may listen for the release, wherever the focus is by then. */
  const taken = new Set();
  const take = (/** @type {KeyboardEvent} */ event) => {
    taken.add(event.code);
    event.stopPropagation();
  };
  const handle = (/** @type {KeyboardEvent} */ event) => {
    taken.delete(event.code);
    if (event.altKey || event.metaKey || event.key === "Tab") return;
    if (event.target instanceof HTMLInputElement) return void (event.ctrlKey || take(event));
    const [isOnGrid, name] = [event.target === grid, nameOf(event)];
    const move = isOnGrid && (event.ctrlKey ? JUMPS : STEPS)[name];
    const command = !event.ctrlKey && ((isOnGrid && onGrid[name]) || anywhere()[name]);
    if (!move && !command) return;
    event.preventDefault();
    take(event);
    if (move) step(move);
    else if (command && !event.repeat) command(event.timeStamp);
  };
  frame.addEventListener("keydown", handle, { signal });
  for (const type of /** @type {const} */ (["keypress", "keyup"])) {
    frame.addEventListener(type, (event) => taken.has(event.code) && event.stopPropagation(), { signal });
  }
}
