// Draws the marks that hints point with. Each has its own shape or letter, so that none relies on colour.

import { drawShape, drawText } from "./sprites.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { Palette } from "./palette.js"
 */

/**
 * @typedef {"clue" | "broken" | "shared" | "doubted" | "veil" | "goal" | "guess"
 *   | `${"" | "maybe_"}${"mine" | "safe"}${"" | ":before" | ":corner"}`
 *   | `${"ring" | "group" | "supposed_mine" | "supposed_safe"}:${string}`} Mark
 *   The `goal` is the cell in question. A fact is `maybe_` under a supposition, `:before` once it is old, and
 *   `:corner` where it refutes a supposition.
 *   The last four end in a letter.
 */

// Shapes on a 24 x 24 grid.
export const FRAME = "M2 2h20v20H2z";
const TILE = "M1 1h22v22H1z";
const WHOLE_TILE = "M0 0h24v24H0z";
const CORNERS = "M2.5 8V2.5H8M16 2.5h5.5V8M21.5 16v5.5H16M8 21.5H2.5V16";
const RING = "M1.5 12a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0";
const DISC = "M4.5 11.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0";
const DIAMOND = "M12 1.5l10 10-10 10-10-10z";
const SPIKED_BALL = "M12 6.5v10M7 11.5h10M8.5 8l7 7M15.5 8l-7 7";
const TICK = "M8.2 11.8l2.6 2.7 5-5.7";
const DOT = "M12 11.5h.01";
const CORNER_DOT = "M19 5h.01";

/** The groups wear these in turn. None is that of a mine or a safe cell. */
const GROUP_COLOURS = /** @type {const} */ (["4", "5", "6", "7"]);

/**
 * @param {[Mark, Coordinates[]][]} marks
 * @param {number} cols
 * @returns {Map<number, Mark[]>} By cell index, in the order of drawing.
 */
export function indexMarks(marks, cols) {
  const indexed = new Map();
  for (const [mark, cells] of marks) {
    for (const [row, col] of cells) indexed.set(row * cols + col, [...(indexed.get(row * cols + col) ?? []), mark]);
  }
  return indexed;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 * @param {{ symbol: string, isBare: boolean }} tile It is bare if it shows no flag and no odds.
 * @param {Palette} palette
 */
export function drawMark(context, mark, { symbol, isBare }, palette) {
  const [size, [kind, detail = ""]] = [context.canvas.width, mark.split(":")];
  /** @type {(path: string, colour: string, lineWidth?: number) => void} */
  const shape = (path, colour, lineWidth) => drawShape(context, size, path, colour, lineWidth);
  /** @type {(text: string, colour: string, height: number) => void} */
  const write = (text, colour, height) =>
    drawText(context, size, text, colour, `800 ${size * height}px ${palette.font}`);
  /** @type {(scale: number, shift: number) => void} */
  const shrink = (scale, shift) => context.transform(scale, 0, 0, scale, size * shift, size * shift);
  const tint = palette[GROUP_COLOURS[(detail.charCodeAt(0) - 65) % GROUP_COLOURS.length] ?? "5"];
  const [isMine, isSolid] = [kind.endsWith("mine"), !kind.startsWith("maybe")];
  context.save();
  if (detail === "before" && symbol !== "F") shrink(0.62, 0.19);

  if (kind === "clue" || kind === "broken")
    shape(FRAME, kind === "clue" ? palette.accent : palette.danger, kind === "clue" ? 2.2 : 3.2);
  else if (kind === "goal") shape(CORNERS, palette.text, 2);
  else if (kind === "guess") isBare && write("?", palette.text, 0.6);
  else if (kind === "shared") shape(isBare ? DOT : CORNER_DOT, palette.text, 5);
  else if (kind === "doubted" || kind === "veil") {
    context.globalAlpha = kind === "veil" ? 0.55 : 0.65;
    shape(kind === "veil" ? WHOLE_TILE : TILE, kind === "veil" ? palette.background : palette.covered);
  } else if (kind === "ring" || kind === "group") {
    if (kind === "ring") shape(RING, tint, 2);
    if (kind === "ring" || !isBare) shrink(0.4, 0);
    if (detail) shape(TILE, tint);
    if (detail) write(detail, palette.open, kind === "group" && isBare ? 0.6 : 0.95);
  } else if (kind === "mine" && symbol === "F") shape(DIAMOND, palette.text, 1.2);
  // A cell that a loss has opened already says that it is safe.
  else if (kind !== "safe" || "#?F".includes(symbol)) {
    if (detail === "corner" || (kind === "safe" && symbol === "F")) shrink(0.6, 0.42);
    const [outline, colour] = isMine ? [DIAMOND, palette.danger] : [DISC, palette.safe];
    const [fill, ink] = isSolid ? [colour, palette.open] : [palette.open, colour];
    if (!isMine && detail.length === 1) context.transform(1.3, 0, 0, 1.3, size * -0.15, size * -0.13);
    if (!isMine || !isSolid) shape(outline, ink, 2);
    shape(outline, fill);
    if (detail.length === 1) write(detail, ink, isMine ? 0.52 : 0.42);
    else if (!isMine) shape(TICK, ink, 2);
    else {
      shape(SPIKED_BALL, ink, 1.3);
      shape(DOT, ink, 7);
    }
  }
  context.restore();
}
