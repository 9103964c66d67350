// A board's keys. They act while the game has the focus, and those that it uses stay inside. Tab is never taken.

import { commandOf, nameOf } from "./keys.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @typedef {{ x: number, y: number } | null | undefined} Target
 *   The mouse's point, `null` while the mouse is off the board, or `undefined` for the keyboard's cursor.
 * @typedef {Record<string, (moment: number, target: Target) => unknown>} Commands By usual key.
 */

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
/** Those that open and flag. */
export const POINTER_KEYS = ["Enter", " ", "f"];

/**
 * @param {HTMLElement} frame
 * @param {import("./board-view.js").BoardView} board
 * @param {object} keys
 * @param {(step: Coordinates) => void} keys.step
 * @param {Commands} keys.onGrid
 * @param {() => Commands} keys.anywhere Asked at each press.
 * @param {Commands} [keys.typed] Characters that are typed into cells, whichever keys were chosen.
 * @param {() => unknown} keys.followsMouse Whether the keys that open and flag act under the mouse.
 * @param {() => void} keys.hideCursor Called as the mouse takes the cursor's place.
 * @param {AbortSignal} signal
 */
export function bindKeyboard(frame, board, { step, onGrid, anywhere, typed, followsMouse, hideCursor }, signal) {
  const grid = board.surface;
  /** @type {MouseEvent | null | undefined} Its last move, `null` once it has left, `undefined` while keys do the aiming. */
  let mouse;
  /** @type {Set<string>} By code. A host's shortcut may listen for the release, wherever the focus is by then. */
  const taken = new Set();
  const take = (/** @type {KeyboardEvent} */ event) => {
    taken.add(event.code);
    event.stopPropagation();
  };
  /** @type {(event: KeyboardEvent, target?: EventTarget | null) => void} */
  const handle = (event, target = event.target) => {
    taken.delete(event.code);
    if (event.altKey || event.metaKey || event.key === "Tab") return;
    if (target instanceof HTMLInputElement) return void (event.ctrlKey || take(event));
    const isOnGrid = target === grid;
    const name = commandOf(event);
    const type = typed?.[nameOf(event)];
    const move = isOnGrid && !type && (event.ctrlKey ? JUMPS : STEPS)[name];
    const command = !event.ctrlKey && ((isOnGrid && (type ?? onGrid[name])) || anywhere()[name]);
    if (!move && !command) return;
    event.preventDefault();
    take(event);
    if (move || !followsMouse()) mouse = undefined;
    const aiming = POINTER_KEYS.includes(name) ? mouse : undefined;
    if (move) step(move);
    else if (command && !event.repeat) command(event.timeStamp, aiming && board.locate(aiming));
  };
  frame.addEventListener("keydown", handle, { signal });
  for (const type of /** @type {const} */ (["keypress", "keyup"])) {
    frame.addEventListener(type, (event) => taken.has(event.code) && event.stopPropagation(), { signal });
  }

  const followMouse = (/** @type {MouseEvent} */ event) => {
    mouse = followsMouse() ? event : undefined;
    if (mouse) hideCursor();
  };
  /** @param {KeyboardEvent} event Under the mouse a key needs no focus, which a player who cannot click could not give. */
  const takeUnderMouse = (event) => {
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches?.(":read-write");
    if (isTyping || event.key === "Tab") mouse = undefined;
    if (!mouse || event.ctrlKey || event.altKey || event.metaKey || !POINTER_KEYS.includes(commandOf(event))) return;
    grid.focus({ preventScroll: true });
    // It cannot take the focus if a dialog has come over it, or it has been hidden, since the mouse last moved.
    if (grid.matches(":focus")) handle(event, grid);
  };
  grid.addEventListener("mousemove", followMouse, { signal });
  grid.addEventListener("mouseleave", () => (mouse &&= null), { signal });
  addEventListener("keydown", takeUnderMouse, { signal, capture: true });
}
