// Board states, for every layer that shows one.

/** @import { BoardState, Side } from "../engine/types.js" */

/**
 * A game's state, or a position's, which may lack a total and be cut off.
 * @typedef {Omit<BoardState, "mines"> & { mines: number | null, cut?: Side[] }} ShownState
 */

/** @typedef {Pick<BoardState, "rows" | "cols" | "mines">} Size */

/** @param {Pick<BoardState, "status"> | null} state `null` before there is a game. */
export function isOver(state) {
  return state?.status === "won" || state?.status === "lost";
}

/**
 * @template {Pick<ShownState, "rows" | "cols" | "mines">} Board
 * @param {Board} board
 * @returns {Omit<BoardState, "mines"> & Board} With nothing to see.
 */
export function covered(board) {
  const cells = Array(board.rows).fill("#".repeat(board.cols));
  return { status: "ready", flags: 0, opened: 0, generator: null, ...board, cells };
}

/**
 * How far a game has come, for comparing two copies of it. No number of flags outweighs an open cell.
 * @param {Pick<BoardState, "status" | "opened" | "flags">} state
 */
export function progressOf(state) {
  return isOver(state) ? Infinity : state.opened * 2 ** 16 + state.flags;
}

/** @param {BoardState | null} state Whether it has moves in it and no end yet, and so must not be lost. */
export function isUnfinished(state) {
  return state !== null && !isOver(state) && progressOf(state) > 0;
}

/**
 * Whether "Is there a safe move?" is on offer: under a rule for guesses, and not where the answer is always yes.
 * @param {{ state: { status: string }, summary?: import("../engine/types.js").Summary }} game
 */
export function mayAskForSafeMove({ state, summary }) {
  return state.status === "playing" && summary?.guesses !== "luck" && !summary?.no_guess;
}

/** @param {{ rows: number, cols: number, mines: number }} board How many cells a win opens. */
export const safeCellsOf = ({ rows, cols, mines }) => rows * cols - mines;

/** A board's sides, clockwise. */
export const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);

/** @type {(one: import("../engine/types.js").Coordinates, other: import("../engine/types.js").Coordinates) => boolean} */
export const touches = (one, other) => Math.abs(one[0] - other[0]) < 2 && Math.abs(one[1] - other[1]) < 2;
