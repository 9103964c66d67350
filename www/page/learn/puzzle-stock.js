// Finds puzzles ahead of need, so that the next one is there at once.

import { codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";

/**
 * @import { Pattern, Puzzle } from "../../engine/types.js"
 * @typedef {Pattern | number} Wish A pattern, or a level in mixed puzzles.
 */

export class PuzzleStock {
  #build;
  #signal;
  /** @type {Map<Wish, Promise<Puzzle | undefined>>} */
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
    const coming = this.#coming.get(wish) ?? this.#find(wish);
    this.#coming.set(wish, coming);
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
    this.#coming.delete(wish);
    return coming;
  }

  /** @param {Wish} wish */
  async #find(wish) {
    const [pattern, level] = typeof wish === "number" ? [undefined, wish] : [wish, 0];
    /** @type {Puzzle | undefined} */
    let found;
    while (!found && !this.#signal.aborted) {
      try {
        await solve(
          this.#build,
          "puzzle_job",
          [`${Math.random()}`, pattern, level],
          this.#signal,
          (puzzle) => (found = puzzle),
        );
      } catch (error) {
        // A rare pattern may not turn up within one search's limit.
        if (codeOf(error) !== "too_hard") throw error;
      }
    }
    return found;
  }
}
