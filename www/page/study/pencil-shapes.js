// What pencil marks look like. Each pen has a colour, a shape and a corner of the cell, so that all three fit on one.

import { addMarkKind } from "../../board/marks.js";

/** @import { PencilMark } from "../data/pencil-marks.js" */

/** Shapes on a 24 x 24 grid. A colour is that of one of the theme's numbers. */
export const PENS = /** @type {const} */ ({
  1: { colour: "4", shape: "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0", left: 0.03, top: 0.03 },
  2: { colour: "5", shape: "M3.5 3.5h17v17h-17z", left: 0.47, top: 0.03 },
  3: { colour: "6", shape: "M12 .5L23.5 20.5H.5z", left: 0.25, top: 0.49 },
});

const SCALE = { alone: 0.68, corner: 0.5 };
const SPIKES = "M12 8v9M7.5 12.5h9M8.8 9.3l6.4 6.4M15.2 9.3l-6.4 6.4";
const TICK = "M8 13l3 3 5-6.5";

/**
 * A mine is filled and has spikes. A safe cell is hollow and has a tick.
 * @param {PencilMark["kind"]} kind
 * @returns {import("../../board/marks.js").DrawMark}
 */
const drawing =
  (kind) =>
  ({ shape, zoom, palette }, mark) => {
    const [, number, place] = mark.split(":");
    const pen = PENS[/** @type {PencilMark["pen"]} */ (Number(number))];
    const colour = palette[pen.colour];
    const [fill, ink] = kind === "mine" ? [colour, palette.open] : [palette.open, colour];
    if (place === "alone") zoom(SCALE.alone, (1 - SCALE.alone) / 2);
    else zoom(SCALE.corner, pen.left, pen.top);
    shape(pen.shape, ink, 2.6);
    shape(pen.shape, fill);
    shape(kind === "mine" ? SPIKES : TICK, ink, kind === "mine" ? 1.7 : 2.6);
  };

// Any kind with "mine" or "safe" in its name would be taken for a proof's, and hide the cell's odds.
addMarkKind("pencil_filled", drawing("mine"));
addMarkKind("pencil_hollow", drawing("safe"));

/**
 * @param {PencilMark} mark
 * @param {boolean} isAlone Whether its cell shows nothing else.
 * @returns {import("../../board/marks.js").Mark}
 */
export const boardMarkOf = ({ pen, kind }, isAlone) =>
  `${kind === "mine" ? "pencil_filled" : "pencil_hollow"}:${pen}:${isAlone ? "alone" : "corner"}`;
