// Draws each kind of tile once for a size and a theme.

import { FINISHED } from "./picture.js";

/** @import { Palette } from "./palette.js" */

// Shapes on a 24 x 24 grid.
const PENNANT = "M9 4.6l9.6 4.3-9.6 4.3z";
const POLE = "M8.4 4.4v13.4M6 18h6.4";
const CORNER_SPECKS = "M0 0h.01M24 0h.01M0 24h.01M24 24h.01";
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
 * @param {CanvasRenderingContext2D} context
 * @param {number} size
 * @param {Palette} palette
 * @param {string} colour
 * @param {boolean} raised
 */
function drawFace(context, size, palette, colour, raised) {
  /** @type {(fill: string, inset: number, height: number, radius: number) => void} */
  const box = (fill, inset, height, radius) => {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(inset, inset, size - 2 * inset, height - 2 * inset, radius);
    context.fill();
  };
  const line = Math.max(1, Math.round(size / 32));
  if (!palette.bevelled && raised) {
    // Covered cells join into one mass, in which each is a key with a lit top.
    box(palette["covered-edge"], 0, size, 0);
    const height = size - Math.round(size / 16);
    box(colour, line, height, size / 6);
    context.globalAlpha = 0.14;
    box("#fff", line, height * 0.55, size / 6);
    context.globalAlpha = 1;
  } else if (!palette.bevelled) {
    // Open ground has no lines. Specks at the corners are enough to count cells by.
    box(colour, 0, size, 0);
    context.globalAlpha = 0.3;
    drawShape(context, size, CORNER_SPECKS, palette.muted, 1.8);
    context.globalAlpha = 1;
  } else if (raised) {
    box(palette["covered-edge"], 0, size, 0);
    drawShape(context, size, "M0 0h24L0 24z", "#fff");
    box(colour, Math.round(size / 9), size, 0);
  } else {
    box(palette["covered-edge"], 0, size, 0);
    context.fillStyle = colour;
    context.fillRect(line, line, size, size);
  }
}

/**
 * @param {string} symbol A character of the board state, a finished number, or, on a won board, `W` for a mine and `V` for a flag.
 * @param {number} size In device pixels.
 * @param {Palette} palette
 */
export function drawSprite(symbol, size, palette) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(path: string, colour: string, lineWidth?: number) => void} */
  const shape = (path, colour, lineWidth) => drawShape(context, size, path, colour, lineWidth);
  // On a won board no covered mass is left, and each mine stands by itself.
  const [raised, isWon] = ["#F?*WV".includes(symbol), "WV".includes(symbol)];
  const face =
    { X: palette.danger, W: palette.safe, V: palette.safe }[symbol] ?? (raised ? palette.covered : palette.open);
  drawFace(
    context,
    size,
    isWon && !palette.bevelled ? { ...palette, "covered-edge": palette.open } : palette,
    face,
    raised,
  );

  if ("F!V".includes(symbol)) {
    const [cloth, pole] = symbol === "V" ? [palette.open, palette.open] : [palette.flag, palette.text];
    if (symbol === "F" && !palette.bevelled) shape(PENNANT, palette.open, 3);
    shape(PENNANT, cloth);
    shape(PENNANT, cloth, 1);
    shape(POLE, pole, 1.7);
    if (symbol === "!") {
      shape(CROSS, palette.open, 4);
      shape(CROSS, palette.danger, 2);
    }
  } else if ("*XW".includes(symbol)) {
    const ink = symbol === "*" ? palette.text : palette.open;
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
  return canvas;
}
