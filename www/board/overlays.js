// Draws the coach's marks and odds. Each mark has its own shape, so that none relies on colour.

import { percent } from "../common/translator.js";
import { FINISHED } from "./picture.js";
import { drawShape, drawSprite, drawText } from "./sprites.js";

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { Palette } from "./palette.js"
 */

/**
 * @typedef {"clue" | "shared" | "mine" | "safe" | "goal" | "answer" | "guess"} Mark
 *   The `goal` is the cell that a proof is heading for, and becomes the `answer` at its last step.
 */

// Shapes on a 24 x 24 grid.
const FRAME = "M2 2h20v20H2z";
const OUTER_FRAME = "M1.3 1.3h21.4v21.4H1.3z";
const CORNERS = "M2.5 8V2.5H8M16 2.5h5.5V8M21.5 16v5.5H16M8 21.5H2.5V16";
const DISC = "M4.5 11.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0";
const DIAMOND = "M12 1.5l10 10-10 10-10-10z";
const SPIKED_BALL = "M12 6.5v10M7 11.5h10M8.5 8l7 7M15.5 8l-7 7";
const TICK = "M8.2 11.8l2.6 2.7 5-5.7";
const DOT = "M12 11.5h.01";
const CORNER_DOT = "M19 5h.01";

/**
 * @param {[Mark, Coordinates[]][]} marks
 * @param {number} cols
 * @returns {Map<number, Mark>} By cell index.
 */
export function indexMarks(marks, cols) {
  return new Map(marks.flatMap(([mark, cells]) => cells.map(([row, col]) => [row * cols + col, mark])));
}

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
  context.save();
  if (symbol !== "#") {
    // The middle of a mark or a mine stays, shrunk, above the figure.
    const [from, side, shrunk] = [size * 0.15, size * 0.7, size * 0.4];
    context.drawImage(
      drawSprite(symbol, size, palette),
      from,
      from,
      side,
      side,
      size * 0.3,
      size * 0.08,
      shrunk,
      shrunk,
    );
    context.translate(0, size * 0.2);
  }
  // Small cells drop the sign, to keep the digits at 11 pixels.
  const label = cssSize >= 36 ? `${odds}%` : odds;
  const height = size * Math.min(0.55, Math.max(0.3, 11.5 / cssSize));
  const weight = odds === "0" || odds === "100" ? 800 : 500;
  drawText(context, size, label, palette.text, `${weight} ${Math.round(height)}px ${palette.font}`);
  context.restore();
}

/**
 * A tile with its overlays.
 * @param {{ symbol: string, mark?: Mark, odds: string, isFocused?: boolean }} look
 * @param {number} size In device pixels.
 * @param {number} cssSize
 * @param {Palette} palette
 */
export function drawTile({ symbol, mark, odds, isFocused }, size, cssSize, palette) {
  const isProvenSafe = mark === "safe" || mark === "answer";
  const isFlagged = symbol === "F";
  const showsOdds = odds && !isProvenSafe && mark !== "mine";
  // A number that a hint points at is never dimmed.
  const face = mark && FINISHED.includes(symbol) ? `${FINISHED.indexOf(symbol) + 1}` : symbol;
  const canvas = drawSprite(showsOdds ? "#" : isFlagged && isProvenSafe ? "!" : face, size, palette);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(path: string, colour: string, lineWidth?: number) => void} */
  const shape = (path, colour, lineWidth) => drawShape(context, size, path, colour, lineWidth);

  if (showsOdds) drawOdds(context, symbol, odds, cssSize, palette);
  if (mark === "clue") shape(FRAME, palette.accent, 2.2);
  if (mark === "shared") shape(showsOdds || symbol !== "#" ? CORNER_DOT : DOT, palette.text, 5);
  if (mark === "mine" && isFlagged) shape(DIAMOND, palette.text, 1.2);
  else if (mark === "mine") {
    shape(DIAMOND, palette.danger);
    shape(SPIKED_BALL, palette.open, 1.3);
    shape(DOT, palette.open, 7);
  }
  // A cell that is open, or shows a wrong flag, already says that it is safe.
  if (isProvenSafe && "#?".includes(symbol)) {
    shape(DISC, palette.open, 2);
    shape(DISC, palette.safe);
    shape(TICK, palette.open, 2);
  }
  if (mark === "guess" && symbol === "#" && !showsOdds)
    drawText(context, size, "?", palette.text, `700 ${size * 0.6}px ${palette.font}`);
  if (mark === "goal" || mark === "answer" || mark === "guess") shape(CORNERS, palette.text, 2);
  if (isFocused) {
    // Two tones, so that it shows on any tile.
    shape(FRAME, palette.background, 4.4);
    shape(OUTER_FRAME, palette.text, 2.6);
  }
  return canvas;
}
