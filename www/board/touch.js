// Tells taps and holds from pans and pinches, and leaves the page the swipes that the board has no use for.

import { h } from "../common/dom.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { BoardView } from "./board-view.js"
 * @typedef {{ clientX: number, clientY: number, spread: number }} Hand The middle of the fingers, and the gap of two.
 */

/** How far a finger may drift and still be pressing, in CSS pixels. One that has rested rolls further as it lifts. */
const SLOP = { pressing: 10, held: 20 };

/**
 * @param {BoardView} board
 * @param {object} target
 * @param {() => number} target.holdMs
 * @param {(cell: Coordinates, isHold: boolean, moment: number) => void} target.press
 * @param {(cell: Coordinates) => boolean} [target.canRetract] Any other hold waits for the release: it may be a slow pan.
 * @param {(cell: Coordinates) => void} [target.retract] The hold that has just acted was the start of a drag.
 * @param {() => void} [target.onHold]
 * @param {AbortSignal} signal
 * @returns {() => void} Cancels the press under way.
 */
export function bindTouch(board, target, signal) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {{ cell: Coordinates, timer: number, isHold: boolean } | null} Until it acts or pans. */
  let press = null;
  /** @type {Coordinates | null} Where a hold has acted, until its finger lifts or drags. */
  let held = null;
  /** @type {{ hand: Hand, anchor: { x: number, y: number }, cell: number }} As of the last finger down or up. */
  let grip;
  /** Wider than a fingertip, so that it can be seen. */
  const ring = h("div", { class: "ring" });

  /** @returns {Hand} */
  const hand = () => {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, spread };
  };
  const regrip = () => {
    if (fingers.size) grip = { hand: hand(), anchor: board.project(hand()), cell: board.geometry.cell };
  };
  const drift = () => {
    const { clientX, clientY, spread } = hand();
    return Math.hypot(clientX - grip.hand.clientX, clientY - grip.hand.clientY, spread - grip.hand.spread);
  };
  const endPress = () => {
    clearTimeout(press?.timer);
    press = null;
    ring.remove();
  };
  const retractHold = () => {
    if (held) target.retract?.(held);
    held = null;
  };

  const startPress = (/** @type {PointerEvent} */ down) => {
    const point = board.locate(down);
    if (!point) return;
    /** @type {Coordinates} */
    const cell = [Math.floor(point.y), Math.floor(point.x)];
    const hold = () => {
      ring.classList.add("held");
      target.onHold?.();
      if (press && !target.canRetract?.(cell)) return void (press.isHold = true);
      press = null;
      held = cell;
      target.press(cell, true, performance.now());
    };
    held = null;
    // A pen's barrel button or eraser does what a hold does.
    press = { cell, timer: window.setTimeout(hold, target.holdMs()), isHold: down.button > 0 };
    ring.classList.remove("held");
    ring.style.animationDuration = `${target.holdMs()}ms`;
    board.placeOver(ring, cell);
  };

  const lift = (/** @type {PointerEvent} */ event) => {
    if (fingers.delete(event.pointerId) && grip.hand.spread) board.keepZoom();
    held = null;
    endPress();
    regrip();
  };

  /** @type {Record<string, (event: PointerEvent) => void>} */
  const handlers = {
    pointerdown(event) {
      if (!isListening) listenToFingers();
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
      if ((press || held) && drift() < (held ? SLOP.held : SLOP.pressing)) return;
      endPress();
      retractHold();
      if (grip.hand.spread) board.zoomTo((grip.cell * hand().spread) / grip.hand.spread);
      board.panTo(grip.anchor, hand());
    },
    pointerup(event) {
      if (press) target.press(press.cell, press.isHold, event.timeStamp);
      lift(event);
    },
    // The page has begun to scroll.
    pointercancel(event) {
      retractHold();
      lift(event);
    },
  };
  /** @type {(type: string) => void} */
  const listen = (type) => {
    const handle = (/** @type {PointerEvent} */ event) => event.pointerType !== "mouse" && handlers[type](event);
    board.surface.addEventListener(/** @type {"pointerup"} */ (type), handle, { signal });
  };
  listen("pointerdown");

  /**
   * `touch-action` cannot claim one axis: iOS then cancels the pointers at any movement along the other. It goes by
   * the first move after a finger lands, however small, so this does not wait for the slop.
   * @param {TouchEvent} event
   */
  const claimGesture = (event) => {
    if (!event.cancelable || fingers.size === 0) return;
    const { clientX, clientY } = event.targetTouches[0] ?? grip.hand;
    const isPinch = fingers.size > 1;
    if (isPinch || board.canPan(clientX - grip.hand.clientX, clientY - grip.hand.clientY)) event.preventDefault();
  };
  board.surface.addEventListener("touchmove", claimGesture, { signal, passive: false });
  // Safari sends its mouse events unless this is cancelled too.
  board.surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { signal });
  let isListening = false;
  /** Only from the first touch on, since each listener weighs on a mouse's click. */
  const listenToFingers = () => {
    isListening = true;
    ["pointermove", "pointerup", "pointercancel"].forEach(listen);
    // A second finger cancels the press wherever it lands.
    addEventListener("pointerdown", endPress, { signal, capture: true });
  };
  addEventListener("blur", endPress, { signal });
  signal.addEventListener("abort", endPress);
  return endPress;
}
