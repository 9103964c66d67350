// Board states, for every layer that shows one.

/** @import { BoardState } from "../engine/types.js" */

/** @typedef {Pick<BoardState, "rows" | "cols" | "mines">} Size */

/** @param {Pick<BoardState, "status"> | null} state `null` before there is a game. */
export function isOver(state) {
  return state?.status === "won" || state?.status === "lost";
}

/**
 * @param {Size & Partial<BoardState>} board
 * @returns {BoardState} With nothing to see.
 */
export function covered(board) {
  const cells = Array(board.rows).fill("#".repeat(board.cols));
  return { status: "ready", flags: 0, opened: 0, generator: null, ...board, cells };
}
