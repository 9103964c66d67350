// Draws a whole board on one canvas: a picture's own cells under our marks, or else our tiles.

import { drawMark, FRAME, indexMarks } from "../../board/marks.js";
import { drawTile } from "../../board/overlays.js";
import { drawShape, drawSprite, drawText } from "../../board/sprites.js";
import { h } from "../../common/dom.js";

/**
 * @import { Mark } from "../../board/marks.js"
 * @import { Scene } from "../../board/painter.js"
 * @import { Palette } from "../../board/palette.js"
 * @typedef {{ symbol: string, marks: Mark[], isFocused: boolean }} Look
 */

/**
 * @typedef {object} Style
 * @property {number} size Of a cell, in pixels.
 * @property {Palette} palette
 * @property {{ image: ImageBitmap, box: import("./question.js").Box }} [picture]
 * @property {boolean} [showsReading] Whether each cell of the picture has a badge of what it was read as.
 */

/** The mark of a cell that the reader is not sure of. Only this file draws it. */
export const UNSURE = /** @type {Mark} */ (/** @type {string} */ ("unsure"));

/** These two stand out on any game's colours, whatever our theme. */
const AMBER = "#ffc400";
const INK = "#000";
/** On a 24 x 24 grid. */
const BADGE = "M12 0h12v12H12z";
/** As parts of a cell's side. Covered cells are many, so theirs is only a dot. */
const BADGE_SIDES = { covered: 0.16, other: 0.34 };

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} symbol
 * @param {Style} style
 */
function drawReading(context, symbol, { size, palette }) {
  if (symbol === "0") return;
  const side = Math.ceil(size * (symbol === "#" ? BADGE_SIDES.covered : BADGE_SIDES.other));
  // At the lower right, where it hides least of a digit.
  const margin = Math.round(size / 40);
  context.drawImage(
    drawSprite(symbol, side, { ...palette, bevelled: false }),
    size - side - margin,
    size - side - margin,
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Style} style
 */
function drawUnsure(context, { size, palette }) {
  drawShape(context, size, FRAME, INK, 3.4);
  drawShape(context, size, FRAME, AMBER, 2);
  drawShape(context, size, BADGE, AMBER);
  context.save();
  context.translate(size / 2, 0);
  drawText(context, size / 2, "?", INK, `800 ${size * 0.46}px ${palette.font}`);
  context.restore();
}

/**
 * A halo sets a mark off from a game that has the same colour.
 * @param {CanvasRenderingContext2D} context
 * @param {Style} style
 * @param {() => void} draw
 */
function withHalo(context, { size, palette }, draw) {
  context.save();
  context.shadowColor = palette.open;
  context.shadowBlur = size / 16;
  // One shadow is too faint.
  for (let pass = 0; pass < 4; pass++) draw();
  context.restore();
}

/**
 * What lies over one cell of a picture.
 * @param {Look} look
 * @param {Style} style
 */
function drawOverlay({ symbol, marks, isFocused }, style) {
  const { size, palette } = style;
  const tile = h("canvas", { width: size, height: size });
  const context = contextOf(tile);
  if (style.showsReading) drawReading(context, symbol, style);
  const cell = { symbol, isBare: symbol === "#" };
  for (const mark of marks) {
    if (mark === UNSURE) drawUnsure(context, style);
    else if (mark === "veil" || mark === "doubted") drawMark(context, mark, cell, palette);
    else withHalo(context, style, () => drawMark(context, mark, cell, palette));
  }
  if (isFocused) {
    drawShape(context, size, FRAME, palette.background, 4.4);
    drawShape(context, size, FRAME, palette.text, 2);
  }
  return tile;
}

/**
 * @param {Look} look
 * @param {Style} style
 */
function drawOwnTile(look, style) {
  const tile = drawTile({ ...look, odds: "" }, style.size, style.size, style.palette);
  if (look.marks.includes(UNSURE)) drawUnsure(contextOf(tile), style);
  return tile;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} cut
 * @param {number} size Of a cell.
 */
export function drawCut(context, cut, size) {
  const { width, height } = context.canvas;
  const edges = new Map([
    ["top", `M0 0H${width}`],
    ["right", `M${width} 0V${height}`],
    ["bottom", `M0 ${height}H${width}`],
    ["left", `M0 0V${height}`],
  ]);
  const path = new Path2D(cut.map((side) => edges.get(side)).join(""));
  context.lineWidth = size / 5;
  context.strokeStyle = INK;
  context.stroke(path);
  context.setLineDash([size / 4, size / 4]);
  context.strokeStyle = AMBER;
  context.stroke(path);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Style} style
 */
export function drawBoard(canvas, { state, marks = [], cursor, showsCursor }, style) {
  const { size, palette, picture } = style;
  canvas.width = state.cols * size;
  canvas.height = state.rows * size;
  const context = contextOf(canvas);
  context.fillStyle = palette.open;
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (picture) context.drawImage(picture.image, ...picture.box, 0, 0, canvas.width, canvas.height);

  const marked = indexMarks(marks, state.cols);
  /** @type {Map<string, HTMLCanvasElement>} */
  const tiles = new Map();
  for (const [index, symbol] of [...state.cells.join("")].entries()) {
    const row = Math.floor(index / state.cols);
    const col = index % state.cols;
    const isFocused = Boolean(showsCursor) && cursor?.[0] === row && cursor[1] === col;
    const look = { symbol, marks: marked.get(index) ?? [], isFocused };
    const key = `${[symbol, isFocused, look.marks]}`;
    const tile = tiles.get(key) ?? (picture ? drawOverlay : drawOwnTile)(look, style);
    tiles.set(key, tile);
    context.drawImage(tile, col * size, row * size);
  }
  // iOS caps the memory of all canvases, and counts one until it is collected or emptied.
  for (const tile of tiles.values()) tile.width = 0;
}
