// Answers what a game asks for before it takes an input: a deal, or a ruling on a guess.

import { loadHints } from "../../board/coach.js";
import { loadFailure } from "../../engine/loading.js";
import { solve, whenAborted } from "../../engine/solver-client.js";

/**
 * @import { InputResponse } from "../../engine/types.js"
 * @import { TimedGame } from "./timed-game.js"
 */

/** Only the full build deals by grade. It comes with the hints. */
async function loadGrades() {
  try {
    return (await loadHints()).build;
  } catch (cause) {
    throw loadFailure("grades_download", "could not load the dealer of graded boards", cause);
  }
}

/** @param {TimedGame} game One that has just arrived. A failure is reported at its first click. */
export function prepareToDeal({ summary, state }) {
  if (summary.logic && state.status === "ready") loadGrades().catch(() => {});
}

/**
 * @param {TimedGame} game
 * @param {InputResponse & { type: "needs_deal" | "needs_ruling" }} need
 * @param {AbortSignal} signal Gives up a slow answer.
 * @param {number} [moment] Of the input.
 * @returns {Promise<void> | undefined} Nothing if the game has its answer already.
 */
export function answer(game, need, signal, moment) {
  const save = game.save(moment);
  if (need.type === "needs_ruling") {
    const { kind, cell } = need;
    return solve(game.build, "ruling_job", [save, kind, ...cell], signal, (ruled) =>
      game.at(moment).accept(kind, ...cell, ruled),
    );
  }
  const dealWith = (/** @type {TimedGame["build"]} */ build) =>
    solve(build, "deal_job", [save, ...need.first], signal, (dealt) => game.at(moment).lay(dealt));
  if (!game.summary.logic) return dealWith(game.build);
  return Promise.race([loadGrades(), whenAborted(signal)]).then((build) => build && dealWith(build));
}
