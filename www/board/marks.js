// Draws the marks that hints point with. Each has its own shape or letter, so that none relies on colour.

import { drawShape, drawText, WHOLE_TILE } from "./sprites.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { Palette } from "./palette.js"
 */

/**
 * @typedef {"clue" | "broken" | "shared" | "doubted" | "veil" | "goal" | "guess" | "right" | "wrong"
 *   | `${"" | "maybe_"}${"mine" | "safe"}${"" | ":before" | ":corner"}`
 *   | `${"ring" | "group" | "supposed_mine" | "supposed_safe"}:${string}`
 *   | `pencil_${"filled" | "hollow"}:${number}:${"alone" | "corner"}`} Mark
 *   The `goal` is the cell in question. A fact is `maybe_` under a supposition, `:before` once it is old, and
 *   `:corner` where it refutes one. Rings, groups and suppositions end in a letter, and the page's pencil marks in their pen and place.
 */

// Shapes on a 24 x 24 grid.
export const FRAME = "M2 2h20v20H2z";
const TILE = "M1 1h22v22H1z";
const CORNERS = "M2.5 8V2.5H8M16 2.5h5.5V8M21.5 16v5.5H16M8 21.5H2.5V16";
const RING = "M1.5 12a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0";
const DISC = "M4.5 11.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0";
const DIAMOND = "M12 1.5l10 10-10 10-10-10z";
export const SPIKED_BALL = "M12 6.5v10M7 11.5h10M8.5 8l7 7M15.5 8l-7 7";
const CROSS = "M9 8.5l6 6M15 8.5l-6 6";
export const TICK = "M8.2 11.8l2.6 2.7 5-5.7";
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
 * @typedef {object} Pen What draws on one tile.
 * @property {(path: string, colour: string, lineWidth?: number) => void} shape
 * @property {(text: string, colour: string, height: number) => void} write
 * @property {(scale: number, right: number, down?: number) => void} zoom For all that follows. It shifts down as far as right, unless told.
 * @property {Palette} palette
 * @typedef {{ symbol: string, isBare: boolean }} Tile It is bare if it shows no flag and no odds.
 * @typedef {(pen: Pen, mark: Mark) => void} DrawMark
 */

/** @type {Record<string, DrawMark | undefined>} */
const addedKinds = {};

/**
 * For marks that only the page has, so that the stand-alone script does not carry them.
 * @param {string} kind
 * @param {DrawMark} draw
 */
export function addMarkKind(kind, draw) {
  addedKinds[kind] = draw;
}

/**
 * A group's cell, or the ring around its number. Without a letter there is only the ring.
 * @param {Pen} pen
 * @param {boolean} isRing
 * @param {string} letter
 * @param {Tile} tile
 */
function drawGroup({ shape, write, zoom, palette }, isRing, letter, { isBare }) {
  const tint = palette[letter ? GROUP_COLOURS[(letter.charCodeAt(0) - 65) % GROUP_COLOURS.length] : "5"];
  if (isRing) shape(RING, tint, 2);
  if (!letter) return;
  const isBadge = isRing || !isBare;
  if (isBadge) zoom(0.4, 0);
  shape(TILE, tint);
  write(letter, palette.open, isBadge ? 0.95 : 0.6);
}

/**
 * A mine's diamond or a safe cell's tick. One that is supposed has its letter instead.
 * @param {Pen} pen
 * @param {string} kind
 * @param {string} detail
 * @param {Tile} tile
 */
function drawFact({ shape, write, zoom, palette }, kind, detail, { symbol }) {
  const isMine = kind.endsWith("mine");
  const isSolid = !kind.startsWith("maybe");
  const isSupposed = kind.startsWith("supposed");
  if (kind === "mine" && symbol === "F") return shape(DIAMOND, palette.text, 1.2);
  // After a loss, an open cell or a crossed flag already says that it was safe.
  if (kind === "safe" && !"#?F".includes(symbol)) return;
  if (detail === "corner" || (kind === "safe" && symbol === "F")) zoom(0.6, 0.42);
  else if (detail === "before") zoom(0.62, 0.19);
  else if (isSupposed && !isMine) zoom(1.3, -0.14);
  const [outline, colour] = isMine ? [DIAMOND, palette.danger] : [DISC, palette.safe];
  const [fill, ink] = isSolid ? [colour, palette.open] : [palette.open, colour];
  if (!isMine || !isSolid) shape(outline, ink, 2);
  shape(outline, fill);
  if (isSupposed) write(detail, ink, isMine ? 0.52 : 0.42);
  else shape(isMine ? SPIKED_BALL : TICK, ink, isMine ? 1.3 : 2);
  if (isMine && !isSupposed) shape(DOT, ink, 7);
}

/**
 * The verdict on an answer: a frame, and a badge that leaves the middle to the argument.
 * @param {Pen} pen
 * @param {boolean} isRight
 */
function drawVerdict({ shape, zoom, palette }, isRight) {
  const colour = isRight ? palette.safe : palette.danger;
  shape(FRAME, colour, 3.2);
  // The words call it the bracketed cell.
  if (!isRight) shape(CORNERS, palette.text, 2);
  zoom(0.72, -0.12);
  shape(DISC, palette.open, 2);
  shape(DISC, colour);
  shape(isRight ? TICK : CROSS, palette.open, 2);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 * @param {Tile} tile
 * @param {Palette} palette
 */
export function drawMark(context, mark, tile, palette) {
  const size = context.canvas.width;
  const [kind, detail = ""] = mark.split(":");
  /** @type {Pen} */
  const pen = {
    shape: (path, colour, lineWidth) => drawShape(context, size, path, colour, lineWidth),
    write: (text, colour, height) => drawText(context, size, text, colour, `800 ${size * height}px ${palette.font}`),
    zoom: (scale, right, down = right) => context.transform(scale, 0, 0, scale, size * right, size * down),
    palette,
  };
  context.save();
  context.globalAlpha = { veil: 0.55, doubted: 0.65 }[kind] ?? 1;
  if (kind === "clue") pen.shape(FRAME, palette.accent, 2.2);
  else if (kind === "broken") pen.shape(FRAME, palette.danger, 3.2);
  else if (kind === "goal") pen.shape(CORNERS, palette.text, 2);
  else if (kind === "guess" && tile.isBare) pen.write("?", palette.text, 0.6);
  else if (kind === "shared") pen.shape(tile.isBare ? DOT : CORNER_DOT, palette.text, 5);
  else if (kind === "doubted") pen.shape(TILE, palette.covered);
  else if (kind === "veil") pen.shape(WHOLE_TILE, palette.background);
  else if (kind === "right" || kind === "wrong") drawVerdict(pen, kind === "right");
  else if (kind === "ring" || kind === "group") drawGroup(pen, kind === "ring", detail, tile);
  else if (/mine|safe/.test(kind)) drawFact(pen, kind, detail, tile);
  else addedKinds[kind]?.(pen, mark);
  context.restore();
}
