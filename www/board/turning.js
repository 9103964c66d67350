// A game of expert's size stands on its end on an upright screen: its rows run down and its columns across. Only the picture
// turns, so whatever is drawn, spoken, typed or stepped passes through here.

/**
 * @import { BoardState, Coordinates } from "../engine/types.js"
 * @typedef {Pick<BoardState, "rows" | "cols"> & Partial<import("../common/board-state.js").ShownState>} Size
 */

/** A board with this much of the screen's width for each column can stay as it is. */
const ROOMY_CELL = 32;

/**
 * Any other size, and any position, was typed or described by someone, and must look as they gave it.
 * @param {Size} board
 */
export function canTurn({ rows, cols, mines, status, generator }) {
  const { expert } = LEVELS;
  const isExpert = rows === expert.rows && cols === expert.cols;
  // Only a position is under way with no mines laid, or has no total.
  const isPosition = (status === "playing" && !generator) || mines === null;
  return isExpert && !isPosition;
}

/** @param {Size} board It asks the screen, which no click should have to wait for. */
export function isTurned(board) {
  return canTurn(board) && matchMedia(`(orientation: portrait) and (max-width: ${board.cols * ROOMY_CELL}px)`).matches;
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
