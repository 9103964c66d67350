// A wide board stands on its end on an upright screen: its rows run down and its columns across. Only the picture
// turns, so whatever is drawn, spoken, typed or stepped passes through here.

/**
 * @import { Coordinates } from "../engine/types.js"
 * @typedef {{ rows: number, cols: number }} Size
 */

/** A board with this much of the screen's width for each column can stay as it is. */
const ROOMY_CELL = 32;

/** @param {Size} size */
export function isTurned({ rows, cols }) {
  return cols > rows && matchMedia(`(orientation: portrait) and (max-width: ${cols * ROOMY_CELL}px)`).matches;
}

/**
 * A cell or a step as the player sees it. Applied again, it gives the board's own.
 * @param {Size} size The board's own.
 * @param {Coordinates} cell
 * @returns {Coordinates}
 */
export function asSeen(size, [row, col]) {
  return isTurned(size) ? [col, row] : [row, col];
}

/** @param {Size} size */
export function sizeAsSeen(size) {
  const [rows, cols] = asSeen(size, [size.rows, size.cols]);
  return { rows, cols };
}
