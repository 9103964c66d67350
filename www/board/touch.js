// Tells taps and holds from pans and pinches.

import { h } from "../common/dom.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { BoardView } from "./board-view.js"
 */

/** How far a finger may drift and still be pressing, in CSS pixels. */
const SLOP = 10;

/**
 * @param {BoardView} board
 * @param {object} target
 * @param {() => number} target.holdMs
 * @param {(cell: Coordinates) => boolean} target.holdOpens Such a hold waits for the release: it may be a slow pan.
 * @param {(cell: Coordinates, isHold: boolean, moment: number) => void} target.press
 * @param {() => void} [target.onHold]
 * @param {AbortSignal} signal
 * @returns {() => void} Cancels the press under way.
 */
export function bindTouch(board, target, signal) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {{ down: PointerEvent, cell: Coordinates, timer: number, isHold: boolean } | null} Until it acts or pans. */
  let press = null;
  /** @type {{ anchor: { x: number, y: number }, spread: number, cell: number }} As of the last finger down or up. */
  let grip;
  /** Wider than a fingertip, so that it can be seen. */
  const ring = h("div", { class: "ring" });

  const hand = () => {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, spread };
  };
  const regrip = () => {
    if (fingers.size) grip = { anchor: board.project(hand()), spread: hand().spread, cell: board.geometry.cell };
  };
  const endPress = () => {
    clearTimeout(press?.timer);
    press = null;
    ring.remove();
  };

  const startPress = (/** @type {PointerEvent} */ down) => {
    const point = board.locate(down);
    if (!point) return;
    /** @type {Coordinates} */
    const cell = [Math.floor(point.y), Math.floor(point.x)];
    const hold = () => {
      ring.classList.add("held");
      target.onHold?.();
      if (press && target.holdOpens(cell)) return void (press.isHold = true);
      press = null;
      target.press(cell, true, performance.now());
    };
    // A pen's barrel button or eraser does what a hold does.
    press = { down, cell, timer: window.setTimeout(hold, target.holdMs()), isHold: down.button > 0 };
    ring.classList.remove("held");
    ring.style.animationDuration = `${target.holdMs()}ms`;
    board.placeOver(ring, cell);
  };

  /** @type {Record<string, (event: PointerEvent) => void>} */
  const handlers = {
    pointerdown(event) {
      // Otherwise mouse events would follow, and repeat the tap.
      event.preventDefault();
      // The grid cell under the finger may be replaced during a pan, and would take the release with it.
      if (event.isTrusted) board.surface.setPointerCapture(event.pointerId);
      // A first finger means that any others have gone, even if their release never came.
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, event);
      if (event.isPrimary) startPress(event);
      regrip();
    },
    pointermove(event) {
      if (!fingers.has(event.pointerId)) return;
      fingers.set(event.pointerId, event);
      if (press && Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY) < SLOP) return;
      if (press) endPress();
      if (grip.spread) board.zoomTo((grip.cell * hand().spread) / grip.spread);
      board.panTo(grip.anchor, hand());
    },
    pointerup(event) {
      if (press) target.press(press.cell, press.isHold, event.timeStamp);
      handlers.pointercancel(event);
    },
    pointercancel(event) {
      if (fingers.delete(event.pointerId) && grip.spread) board.keepZoom();
      endPress();
      regrip();
    },
  };
  for (const [type, handle] of Object.entries(handlers)) {
    board.surface.addEventListener(
      /** @type {"pointerup"} */ (type),
      (event) => event.pointerType !== "mouse" && handle(event),
      { signal },
    );
  }
  // Safari sends its mouse events unless this is cancelled too.
  board.surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { signal });
  // A second finger cancels the press wherever it lands.
  addEventListener("pointerdown", endPress, { signal, capture: true });
  addEventListener("blur", endPress, { signal });
  signal.addEventListener("abort", endPress);
  return endPress;
}
