// Finds puzzles ahead of need, so that the next one is there at once.

import { codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";

/**
 * @import { Pattern, Puzzle } from "../../engine/types.js"
 * @typedef {["pattern_puzzle_job", Pattern] | ["rated_puzzle_job" | "streak_puzzle_job", number]} Wish A job, and what it goes by.
 */

export class PuzzleStock {
  #build;
  #signal;
  /** @type {Map<string, Promise<Puzzle | undefined>>} */
  #coming = new Map();

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {AbortSignal} signal
   */
  constructor(build, signal) {
    this.#build = build;
    this.#signal = signal;
  }

  /** @param {Wish} wish */
  order(wish) {
    const coming = this.#coming.get(`${wish}`) ?? this.#find(wish);
    this.#coming.set(`${wish}`, coming);
    // Whoever takes it hears of a failure.
    coming.catch(() => {});
    return coming;
  }

  /**
   * @param {Wish} wish
   * @returns {Promise<Puzzle | undefined>} Nothing once the signal is aborted.
   */
  take(wish) {
    const coming = this.order(wish);
    this.#coming.delete(`${wish}`);
    return coming;
  }

  /** @param {Wish} wish */
  async #find([job, wanted]) {
    /** @type {Puzzle | undefined} */
    let found;
    while (!found && !this.#signal.aborted) {
      try {
        const args = /** @type {[string, any]} */ ([`${Math.random()}`, wanted]);
        await solve(this.#build, job, args, this.#signal, (puzzle) => (found = puzzle));
      } catch (error) {
        // A rare pattern may not turn up within one search's limit.
        if (codeOf(error) !== "too_hard") throw error;
      }
    }
    return found;
  }
}
