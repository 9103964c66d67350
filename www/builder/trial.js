// Tries the site owner's options as visitors will meet them. Some are refused only at the first click.

import { codeOf, nearestBoard } from "../engine/errors.js";
import { loadFull } from "../engine/full.js";
import { solve } from "../engine/solver-client.js";

/**
 * @import { GameOptions, Logic } from "../engine/types.js"
 * @typedef {{ mines: number, logic?: Logic }} Nearest
 */

/** As shares of the height and the width: a corner, two edges, and two places inside. */
const FIRST_CLICKS = [
  [0, 0],
  [0, 0.5],
  [0.5, 0],
  [0.25, 0.25],
  [0.5, 0.5],
];
const FEWER_MINES = 0.9;

/**
 * Rejects with the error that a visitor would get.
 * @param {GameOptions} options
 * @param {AbortSignal} signal
 */
export async function tryDealing(options, signal) {
  const build = await loadFull();
  const game = build.rust.new_game(options);
  const { rows, cols } = build.rust.board_state(game);
  const save = build.rust.save_game(game);
  game.free();
  for (const [down, across] of FIRST_CLICKS) {
    if (signal.aborted) return;
    await solve(build, "deal_job", [save, Math.floor(rows * down), Math.floor(cols * across)], signal, () => {});
  }
}

/**
 * What to change so that boards are dealt, if anything helps.
 * @param {GameOptions} options
 * @param {unknown} error From `tryDealing`.
 * @param {AbortSignal} signal
 * @returns {Promise<Nearest | undefined>}
 */
export async function findNearest(options, error, signal) {
  if (codeOf(error) !== "no_board") return;
  // For a grade, the rules have looked already.
  if (options.logic) return nearestBoard(error);
  const mines = Math.floor((options.mines ?? 0) * FEWER_MINES);
  if (mines === 0) return;
  const fewer = { ...options, mines };
  try {
    await tryDealing(fewer, signal);
    return { mines };
  } catch (error) {
    return findNearest(fewer, error, signal);
  }
}
