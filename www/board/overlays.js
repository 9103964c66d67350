// Draws a tile with what lies over it: odds, marks and the cursor.

import { percent } from "../common/translator.js";
import { drawMark, FRAME, TICK } from "./marks.js";
import { FINISHED } from "./picture.js";
import { drawShape, drawSprite, drawText, fillTile } from "./sprites.js";

/**
 * @import { Mark } from "./marks.js"
 * @import { Palette } from "./palette.js"
 */

/** In CSS pixels. On a smaller cell the digits would be under 11, so its colour alone gives its odds. */
const LEAST_FOR_FIGURES = 20;

/** On a 24 x 24 grid. */
const OUTER_FRAME = "M1.3 1.3h21.4v21.4H1.3z";

/**
 * @param {string} symbol
 * @param {number | undefined} chance
 */
export function oddsLabel(symbol, chance) {
  return chance !== undefined && !/\d/.test(symbol) && !FINISHED.includes(symbol) ? percent(chance) : "";
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} symbol
 * @param {string} odds
 * @param {number} cssSize
 * @param {Palette} palette
 */
function drawOdds(context, symbol, odds, cssSize, palette) {
  const size = context.canvas.width;
  const hasFigure = cssSize >= LEAST_FOR_FIGURES;
  const risk = Number(odds.replace(/[<>]/, "")) / 100;
  if (odds === "0") fillTile(context, palette.safe, 0.4);
  else {
    // A small risk, as most cells have, stays nearly the colour of a covered cell.
    fillTile(context, palette.covered, 0.55 * (1 - risk) ** 2);
    fillTile(context, palette.danger, 0.6 * risk ** 1.3);
  }
  if (symbol !== "#") {
    // A flag or a mine stays: shrunk above the figure, if there is one.
    const [left, top, side] = hasFigure ? [0.22, 0.02, 0.56] : [0, 0, 1];
    const bare = { ...palette, bevelled: false, open: "#0000", covered: "#0000", "covered-edge": "#0000" };
    context.drawImage(
      drawSprite(symbol === "X" ? "*" : symbol, size, bare),
      size * left,
      size * top,
      size * side,
      size * side,
    );
  } else if (!hasFigure && odds === "0") drawShape(context, size, TICK, palette.text, 2.5);
  if (symbol === "X") drawShape(context, size, FRAME, palette.danger, 3);
  if (!hasFigure) return;
  context.save();
  if (symbol !== "#") context.translate(0, size * 0.2);
  // Small cells drop the sign, to keep the digits at 11 pixels.
  const label = cssSize >= 36 ? `${odds}%` : odds;
  const height = size * Math.min(0.55, Math.max(0.3, 11.5 / cssSize));
  const weight = odds === "0" || odds === "100" ? 800 : 500;
  drawText(context, size, label, palette.text, `${weight} ${Math.round(height)}px ${palette.font}`);
  context.restore();
}

/**
 * A tile with its overlays.
 * @param {{ symbol: string, marks?: Mark[], odds: string, isFocused?: boolean }} look
 * @param {number} size In device pixels.
 * @param {number} cssSize
 * @param {Palette} palette
 */
export function drawTile({ symbol, marks = [], odds, isFocused }, size, cssSize, palette) {
  const showsOdds = odds && !marks.some((mark) => /mine|safe|group/.test(mark));
  const isWrongFlag = symbol === "F" && marks.some((mark) => mark.startsWith("safe"));
  // A number that a hint points at is never dimmed.
  const face =
    marks.some((mark) => mark !== "veil") && FINISHED.includes(symbol) ? `${FINISHED.indexOf(symbol) + 1}` : symbol;
  const canvas = showsOdds
    ? drawSprite("#", size, {
        ...palette,
        covered: palette.open,
        ...(!palette.bevelled && { "covered-edge": palette.open }),
      })
    : drawSprite(isWrongFlag ? "!" : face, size, palette);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(path: string, colour: string, lineWidth?: number) => void} */
  const shape = (path, colour, lineWidth) => drawShape(context, size, path, colour, lineWidth);

  if (showsOdds) drawOdds(context, symbol, odds, cssSize, palette);
  for (const mark of marks) drawMark(context, mark, { symbol, isBare: symbol === "#" && !showsOdds }, palette);
  if (isFocused) {
    // Two tones, so that it shows on any tile.
    shape(FRAME, palette.background, 4.4);
    shape(OUTER_FRAME, palette.text, 2.6);
  }
  return canvas;
}
