// Draws each kind of tile once for a size and a theme.

import { FINISHED } from "./picture.js";

/** @import { Palette } from "./palette.js" */

const COVERED = "#F?*";
/** Every mine of a won board is a flag. */
export const WON = "W";

// Shapes on a 24 x 24 grid.
export const WHOLE_TILE = "M0 0h24v24H0z";
export const PENNANT = "M8.6 4l11 4.9-11 4.9z";
export const POLE = "M8.4 4.4v13.4M6 18h6.4";
const SPIKES = "M12 4.4v15.2M4.4 12h15.2M6.7 6.7l10.6 10.6M17.3 6.7L6.7 17.3";
const BALL = "M6.6 12a5.4 5.4 0 1 0 10.8 0a5.4 5.4 0 1 0-10.8 0";
const GLINT = "M8.9 10.2a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0";
const CROSS = "M5.5 5.5l13 13M18.5 5.5l-13 13";

/**
 * Draws a shape from the 24 x 24 grid over a whole tile.
 * @param {CanvasRenderingContext2D} context
 * @param {number} size
 * @param {string} path
 * @param {string} colour
 * @param {number} [lineWidth] Without it the shape is filled.
 */
export function drawShape(context, size, path, colour, lineWidth) {
  context.save();
  context.scale(size / 24, size / 24);
  context.fillStyle = context.strokeStyle = colour;
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = lineWidth ?? 1;
  context[lineWidth ? "stroke" : "fill"](new Path2D(path));
  context.restore();
}

/**
 * Writes text in the middle of a tile.
 * @param {CanvasRenderingContext2D} context
 * @param {number} size
 * @param {string} text
 * @param {string} colour
 * @param {string} font
 */
export function drawText(context, size, text, colour, font) {
  context.font = font;
  context.fillStyle = colour;
  context.textAlign = "center";
  const baseline = (size + context.measureText("0").actualBoundingBoxAscent) / 2;
  context.fillText(text, size / 2, Math.round(baseline), size * 0.8);
}

/**
 * Fills a flat tile's rounded square. The gap around it shows the open ground.
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 * @param {number} [opacity]
 * @param {number} [inset] In hairlines.
 */
export function fillTile(context, colour, opacity = 1, inset = 1) {
  const size = context.canvas.width;
  const gap = Math.max(0.5, Math.round(size / 36)) + (inset - 1) * Math.max(1, Math.round(size / 64));
  context.save();
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(gap, gap, size - 2 * gap, size - 2 * gap, Math.max(0, size / 6 - gap));
  context.fill();
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {string} symbol
 */
function drawFlatFace(context, palette, symbol) {
  const size = context.canvas.width;
  drawShape(context, size, WHOLE_TILE, palette.open);
  if (COVERED.includes(symbol)) {
    fillTile(context, palette["covered-edge"]);
    fillTile(context, palette.covered, 1, 2);
  } else if (symbol === "X") fillTile(context, palette.danger);
  // A won board's mines are only a wash, so that its numbers stay the picture.
  else if (symbol === WON) fillTile(context, palette.safe, 0.13);
  else {
    // A faint seam, just enough to count open cells by.
    context.globalAlpha = 0.07;
    drawShape(context, size, WHOLE_TILE, palette.muted);
    context.globalAlpha = 1;
    fillTile(context, palette.open);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {string} symbol
 */
function drawBevelledFace(context, palette, symbol) {
  const size = context.canvas.width;
  drawShape(context, size, WHOLE_TILE, palette["covered-edge"]);
  if ((COVERED + WON).includes(symbol)) {
    const bevel = Math.round(size / 9);
    drawShape(context, size, "M0 0h24L0 24z", "#fff");
    context.fillStyle = palette.covered;
    context.fillRect(bevel, bevel, size - 2 * bevel, size - 2 * bevel);
  } else {
    const line = Math.max(1, Math.round(size / 32));
    context.fillStyle = symbol === "X" ? palette.danger : palette.open;
    context.fillRect(line, line, size, size);
  }
}

/**
 * @param {string} symbol A character of the board state, a finished number, or `WON`.
 * @param {number} size In device pixels.
 * @param {Palette} palette
 */
export function drawSprite(symbol, size, palette) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(path: string, colour: string, lineWidth?: number) => void} */
  const shape = (path, colour, lineWidth) => drawShape(context, size, path, colour, lineWidth);
  (palette.bevelled ? drawBevelledFace : drawFlatFace)(context, palette, symbol);
  // Only the mine that was hit is large.
  const scale = { [WON]: 0.7, "*": 0.8, "!": 0.8 }[symbol] ?? 1;
  context.transform(scale, 0, 0, scale, (size * (1 - scale)) / 2, (size * (1 - scale)) / 2);

  if (`F!${WON}`.includes(symbol)) {
    const [cloth, pole] = symbol === WON ? [palette.safe, palette.safe] : [palette.flag, palette.text];
    if (symbol === "F" && !palette.bevelled) shape(PENNANT, palette.open, 2.6);
    // A wrong flag fades under its cross.
    context.globalAlpha = { [WON]: 0.75, "!": 0.35 }[symbol] ?? 1;
    shape(PENNANT, cloth);
    shape(POLE, pole, 1.7);
    context.globalAlpha = 1;
    if (symbol === "!") shape(CROSS, palette.danger, 2.2);
  } else if ("*X".includes(symbol)) {
    const [ink, face] = symbol === "X" ? [palette.open, palette.danger] : [palette.text, palette.covered];
    shape(SPIKES, ink, 1.6);
    shape(BALL, ink);
    shape(GLINT, face);
  } else if (FINISHED.includes(symbol)) {
    context.globalAlpha = 0.72;
    const font = `400 ${Math.round(size * 0.52)}px ${palette.font}`;
    drawText(context, size, `${FINISHED.indexOf(symbol) + 1}`, palette.muted, font);
  } else if (!"#0".includes(symbol)) {
    const ink = symbol === "?" ? palette.text : palette[/** @type {"1"} */ (symbol)];
    drawText(context, size, symbol, ink, `800 ${Math.round(size * 0.64)}px ${palette.font}`);
  }
  context.resetTransform();
  return canvas;
}
