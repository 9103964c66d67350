// minesweeper-wasm/core: the rules, with no DOM. docs/api.md is the reference.

import { codedError } from "./engine/errors.js";
import { full, loadFull } from "./engine/full.js";

/** @import { GameHandle } from "./engine/types.js" */

/**
 * @typedef {import("./engine/types.js").BoardState} BoardState
 * @typedef {import("./engine/types.js").Explanation} Explanation
 * @typedef {import("./engine/types.js").GameOptions} GameOptions
 * @typedef {import("./engine/types.js").GameError} GameError
 * @typedef {import("./engine/types.js").Grade} Grade
 * @typedef {import("./engine/types.js").Hint} Hint
 * @typedef {import("./engine/types.js").Measures} Measures
 * @typedef {import("./engine/types.js").Review} Review
 * @typedef {import("./engine/types.js").Position} Position
 * @typedef {{ free(): void }} Game A handle on one game.
 */

/**
 * Rust's own handles stay hidden: they carry the element's private methods, and fail obscurely once freed.
 * @type {WeakMap<Game, GameHandle>}
 */
const handles = new WeakMap();

/**
 * @param {GameHandle} handle
 * @returns {Game}
 */
function wrap(handle) {
  const game = { free: () => void (handles.delete(game) && handle.free()) };
  handles.set(game, handle);
  return game;
}

/** @param {Game} game */
function unwrap(game) {
  const handle = handles.get(game);
  if (handle) return handle;
  throw codedError("invalid_option", "game must be a handle from new_game or load_game that has not been freed");
}

/**
 * Loads the rules. Call it before anything else; calling it again is harmless.
 * @returns {Promise<void>}
 */
export default async function init() {
  await loadFull();
}

/**
 * Starts a game: by default 9 x 9 with 10 mines.
 * @param {GameOptions} [options]
 * @returns {Game}
 */
export function new_game(options) {
  return wrap(full().new_game(options));
}

/**
 * What the player sees.
 * @param {Game} game
 * @returns {BoardState}
 */
export function board_state(game) {
  return full().board_state(unwrap(game));
}

/**
 * Opens a cell. Rows and columns count from 0.
 * @param {Game} game
 * @param {number} row
 * @param {number} col
 * @returns {BoardState}
 */
export function reveal(game, row, col) {
  return full().reveal(unwrap(game), row, col);
}

/**
 * Cycles a covered cell's mark.
 * @param {Game} game
 * @param {number} row
 * @param {number} col
 * @returns {BoardState}
 */
export function toggle_flag(game, row, col) {
  return full().toggle_flag(unwrap(game), row, col);
}

/**
 * Opens the neighbours of a number that has exactly that many flags around it.
 * @param {Game} game
 * @param {number} row
 * @param {number} col
 * @returns {BoardState}
 */
export function chord(game, row, col) {
  return full().chord(unwrap(game), row, col);
}

/**
 * Takes back the last move, a fatal one too.
 * @param {Game} game
 * @returns {BoardState}
 */
export function undo(game) {
  return full().undo(unwrap(game));
}

/**
 * The whole game, as versioned bytes.
 * @param {Game} game
 * @returns {Uint8Array}
 */
export function save_game(game) {
  return full().save_game(unwrap(game));
}

/**
 * Brings back a game from the bytes of `save_game`.
 * @param {Uint8Array} bytes
 * @returns {Game}
 */
export function load_game(bytes) {
  return wrap(full().load_game(bytes));
}

/**
 * Each cell's exact chance of being a mine, row by row. It needs the total.
 * @param {Position} position
 * @returns {Float64Array}
 */
export function probabilities(position) {
  return full().probabilities(position);
}

/**
 * A safe cell with its proof, else the best guess, or `null` where no covered cell can be safe. Without a total
 * there is no guess.
 * @param {Position} position
 * @returns {Hint | null}
 */
export function hint(position) {
  return full().hint(position);
}

/**
 * A proof that a covered cell is safe or a mine, or two layouts that show it could be either.
 * @param {Position} position
 * @param {number} row
 * @param {number} col
 * @returns {Explanation}
 */
export function explain(position, row, col) {
  return full().explain(position, row, col);
}

/**
 * Judges a loss by the position before the fatal move.
 * @param {Game} game
 * @returns {Review}
 */
export function review(game) {
  return full().review(unwrap(game));
}

/**
 * A board's 3BV, openings, islands and ZiNi.
 * @param {string[]} layout As in `new_game`.
 * @returns {Measures}
 */
export function measure(layout) {
  return full().measure(layout);
}

/**
 * How hard a board's logic is from a first click, or `null` if it needs a guess.
 * @param {string[]} layout As in `new_game`.
 * @param {number} row
 * @param {number} col
 * @returns {Grade | null}
 */
export function grade(layout, row, col) {
  return full().grade(layout, row, col);
}
