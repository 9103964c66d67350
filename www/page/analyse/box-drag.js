// Drags a box over a picture: one of its corners, or else a new box.

/** @import { Box } from "./question.js" */

/** In CSS pixels: how near a press must be to take a corner, and how far it must move to count. */
const REACH = 24;
const SLOP = 4;
/** A corner that is dragged within this share of the box from the opposite one draws a new box, and does not shrink it. */
const NEAREST = 0.3;

/**
 * @param {HTMLElement} sheet Just as large as the picture is shown.
 * @param {{ width: number, height: number }} size The picture's own, in which the box is measured.
 * @param {{ get: () => Box, set: (box: Box) => void }} box
 */
export function bindBoxDrag(sheet, size, box) {
  /** @type {{ down: PointerEvent, anchor: { x: number, y: number }, reach: number, hasMoved: boolean } | undefined} */
  let drag;

  const locate = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width } = sheet.getBoundingClientRect();
    const scale = size.width / width;
    const x = Math.min(Math.max((clientX - left) * scale, 0), size.width);
    const y = Math.min(Math.max((clientY - top) * scale, 0), size.height);
    return { x, y, scale };
  };

  /** The point that stays: the corner opposite the one that is taken, or else the press itself. */
  const anchorOf = (/** @type {PointerEvent} */ down) => {
    const { x, y, scale } = locate(down);
    const [left, top, width, height] = box.get();
    const across = x < left + width / 2 ? [left, left + width] : [left + width, left];
    const along = y < top + height / 2 ? [top, top + height] : [top + height, top];
    // Before any box is drawn it is the whole picture, and a drag from near its corner means a new one.
    const isWhole = width === size.width && height === size.height;
    const takesCorner = !isWhole && Math.hypot(x - across[0], y - along[0]) <= REACH * scale;
    return takesCorner ? { x: across[1], y: along[1] } : { x, y };
  };

  sheet.addEventListener("pointerdown", (down) => {
    const reach = NEAREST * Math.hypot(...box.get().slice(2));
    drag = down.isPrimary && down.button === 0 ? { down, anchor: anchorOf(down), reach, hasMoved: false } : undefined;
    if (drag) sheet.setPointerCapture(down.pointerId);
  });
  sheet.addEventListener("pointermove", (event) => {
    if (drag?.down.pointerId !== event.pointerId) return;
    const { down } = drag;
    drag.hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
    if (!drag.hasMoved) return;
    const { x, y } = locate(event);
    const start = locate(down);
    const isAcross = Math.hypot(x - drag.anchor.x, y - drag.anchor.y) < drag.reach;
    const anchor = isAcross ? start : drag.anchor;
    box.set([Math.min(x, anchor.x), Math.min(y, anchor.y), Math.abs(x - anchor.x), Math.abs(y - anchor.y)]);
  });
  sheet.addEventListener("lostpointercapture", () => (drag = undefined));
}
