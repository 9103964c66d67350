// Forwards raw mouse events. What they mean is decided in src/rules/mouse.rs.

/**
 * @import { BoardView } from "./board-view.js"
 * @import { MouseAction } from "../engine/types.js"
 */

/** By the DOM's button number. */
const BUTTONS = /** @type {const} */ (["left", "middle", "right"]);
const RIGHT = 2;

/**
 * Mouse events are used, since pointer events do not report a second button.
 * @param {BoardView} board
 * @param {object} target
 * @param {(action: MouseAction, point: { x: number, y: number } | null, moment: number) => void} target.send
 * @param {() => boolean} target.isSwapped Whether the left and the right button trade places.
 * @param {AbortSignal} signal
 */
export function bindMouse(board, { send, isSwapped }, signal) {
  /** @type {Map<number, (typeof BUTTONS)[number]>} What each held button was pressed as. */
  const held = new Map();
  /** @type {(action: MouseAction, event: MouseEvent) => void} */
  const forward = (action, event) => send(action, board.locate(event), event.timeStamp);
  const meaningOf = (/** @type {number} */ button) => BUTTONS[isSwapped() ? RIGHT - button : button];
  const cancel = () => {
    if (held.size > 0) send("cancel", null, performance.now());
    held.clear();
  };

  const press = (/** @type {MouseEvent} */ event) => {
    const { button, ctrlKey, shiftKey, timeStamp } = event;
    const point = board.locate(event);
    if (!(button in BUTTONS) || (held.size === 0 && !point)) return;
    // The middle button would start scrolling. Once the board has the focus, the others would only look for text to select.
    if (button === 1 || board.surface.matches(":focus")) event.preventDefault();
    if (ctrlKey && button !== 1 && held.size === 0) {
      // A Mac reports Ctrl+click as either button, and may never report its release.
      send(`${meaningOf(RIGHT)}_down`, point, timeStamp);
      send(`${meaningOf(RIGHT)}_up`, point, timeStamp);
      return;
    }
    const chords = shiftKey && (button === 0 || meaningOf(button) === "left");
    held.set(button, chords ? "left" : meaningOf(button));
    send(chords ? "shift_left_down" : `${meaningOf(button)}_down`, point, timeStamp);
  };
  const release = (/** @type {MouseEvent} */ event) => {
    const meaning = held.get(event.button);
    if (meaning) forward(`${meaning}_up`, event);
    // After the last release too, since the game may have refused it, as when no board could be dealt.
    if (!event.buttons) cancel();
    held.delete(event.button);
  };
  const drag = (/** @type {MouseEvent} */ event) => {
    // No button held means that the release happened where we could not see it.
    if (!event.buttons) cancel();
    else if (held.size > 0) forward("motion", event);
  };

  board.surface.addEventListener("mousedown", press, { signal });
  board.surface.addEventListener("mousemove", (event) => held.size > 0 || forward("motion", event), { signal });
  board.stage.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // A held button may move and be released anywhere in the window.
  addEventListener("mousemove", drag, { signal, capture: true });
  addEventListener("mouseup", release, { signal, capture: true });
  addEventListener("blur", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
