// Forwards raw mouse events. What they mean is decided in src/rules/mouse.rs.

/**
 * @import { BoardView } from "./board-view.js"
 * @import { MouseAction } from "../engine/types.js"
 */

/** By the DOM's button number. */
const BUTTONS = /** @type {const} */ (["left", "middle", "right"]);

/**
 * Mouse events are used, since pointer events do not report a second button.
 * @param {BoardView} board
 * @param {object} target
 * @param {(action: MouseAction, point: { x: number, y: number } | null, moment: number) => void} target.send
 * @param {() => boolean} target.isSwapped The touch switch holds here too, since screen readers tap by mouse events.
 * @param {AbortSignal} signal
 */
export function bindMouse(board, { send, isSwapped }, signal) {
  /** @type {AbortController | null} Listens to the whole window, only while a button is held. */
  let drag = null;
  /** @type {(action: MouseAction, event: MouseEvent) => void} */
  const forward = (action, event) => send(action, board.locate(event), event.timeStamp);
  const buttonOf = (/** @type {MouseEvent} */ { button }) =>
    BUTTONS[isSwapped() ? BUTTONS.length - 1 - button : button];
  const endDrag = () => {
    if (drag) send("cancel", null, performance.now());
    // Without a reason, each click would build an exception and its stack.
    drag?.abort(null);
    drag = null;
  };

  const startDrag = () => {
    drag = new AbortController();
    const options = { signal: drag.signal, capture: true };
    // No button held means that the release happened where we could not see it.
    addEventListener("mousemove", (event) => (event.buttons ? forward("motion", event) : endDrag()), options);
    const release = (/** @type {MouseEvent} */ event) => {
      if (event.button in BUTTONS) forward(`${buttonOf(event)}_up`, event);
      if (!event.buttons) endDrag();
    };
    addEventListener("mouseup", release, options);
    addEventListener("blur", endDrag, { signal: drag.signal });
  };

  const press = (/** @type {MouseEvent} */ event) => {
    if (!(event.button in BUTTONS) || (!drag && !board.locate(event))) return;
    // The middle button would start scrolling.
    if (event.button === 1) event.preventDefault();
    if (event.ctrlKey && event.button !== 1 && !drag) {
      // A Mac reports Ctrl+click as either button, and may never report its release.
      forward("right_down", event);
      forward("right_up", event);
      return;
    }
    if (!drag) startDrag();
    forward(event.button === 0 && event.shiftKey ? "shift_left_down" : `${buttonOf(event)}_down`, event);
  };

  board.surface.addEventListener("mousedown", press, { signal });
  board.surface.addEventListener("mousemove", (event) => drag || forward("motion", event), { signal });
  board.stage.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", endDrag);
}
