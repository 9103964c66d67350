// Keeps a ghost beside the game on the table: a friend's, a replay's or the best time's.

import { safeCellsOf } from "../../common/board-state.js";
import { full, loadFull } from "../../engine/full.js";
import { boardOf } from "../data/board-key.js";
import { challenges } from "../data/challenges.js";
import { describeResult, describeScore, REPLAY_RACE, text } from "../data/contest.js";
import { findPlay } from "../data/plays.js";
import { findRace } from "../data/races.js";
import { storedRace } from "../data/stored-race.js";
import { recordHolder, tallyOf } from "../data/tally.js";
import { readTotals } from "../data/totals.js";
import { game } from "../shell/game.js";
import { showGhost } from "./ghost-view.js";

/**
 * @import { BoardState, Summary } from "../../engine/types.js"
 * @import { Rival } from "./ghost-view.js"
 */

/**
 * @param {import("../data/contest.js").Contest} contest
 * @returns {Rival} The best of the others.
 */
function rivalIn(contest) {
  const [best] = contest.rivals;
  const { sender = best, record } = contest;
  const describe = () => {
    const heading = text(record ? "challenge_from" : "race_replay", { name: contest.nameOf(sender) });
    const isNamed = record ? best !== sender : best.name;
    const result = isNamed ? `${describeResult(best)} · ${contest.nameOf(best)}` : describeResult(best);
    return { heading, aim: text(best.won ? "time_to_beat" : "result_to_beat", { result }), name: contest.nameOf(best) };
  };
  return { describe, summon: () => full().GhostHandle.of_run(contest.runs, best.player) };
}

/**
 * @param {BoardState} state
 * @param {Summary} summary
 * @returns {Promise<Rival>}
 */
async function findBest(state, { level, kind }) {
  const best = recordHolder(tallyOf(await readTotals(), { board: boardOf({ ...state, level }), kind }), "time");
  if (!best) return { describe: () => ({ heading: "", aim: text("race_no_best"), name: "" }) };
  const save = (await findPlay(best.id))?.recording?.save;
  const { GhostHandle, challenge_of, to_first_ending } = full();
  const { ghost } = REPLAY_RACE;
  const describe = () => {
    const result = describeScore({ won: true, time_ms: best.time_ms, cleared: 1 });
    return { heading: "", aim: text("best_to_beat", { result }), name: text("run_best") };
  };
  const summon = () =>
    save
      ? GhostHandle.of_run(challenge_of(to_first_ending(save), ghost, "", false), ghost)
      : GhostHandle.even(best.time_ms, safeCellsOf(state));
  return { describe, summon };
}

/** @returns {Promise<Rival | undefined>} */
async function findRival() {
  const { state, summary } = game;
  if (!state || !summary) return;
  const isRandom = summary.origin === "random";
  // A board that is not dealt yet is nobody else's.
  if (!isRandom || state.status !== "ready") {
    const [save] = await Promise.all([game.save(), loadFull()]);
    const contest = await findRace(save, summary.origin);
    if (contest) return rivalIn(contest);
  }
  return isRandom && storedRace.read().races_best ? findBest(state, summary) : undefined;
}

let latest = Promise.resolve(/** @type {Rival | undefined} */ (undefined));

/** Settles once the ghost of the game on the table shows, if it has one. A game can be played without. */
export async function followRace() {
  const search = findRival().catch(() => undefined);
  latest = search;
  const rival = await search;
  if (search === latest) showGhost(rival);
  else await latest;
}

challenges.addEventListener("change", followRace);
