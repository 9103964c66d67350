// What the result card says and offers after a race.

import { h } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { sendContest } from "../data/challenge-sharing.js";
import { Contest, describeResult, REPLAY_RACE, text } from "../data/contest.js";
import { gather } from "../data/own-runs.js";
import { idOf } from "../data/play.js";
import { findRace, findWayBack } from "../data/races.js";
import { go } from "../shell/router.js";

/** @typedef {NonNullable<Awaited<ReturnType<typeof finishRace>>>} RaceEnding */

/**
 * @param {Contest} contest
 * @param {string} [run] That of the game on the table, which may not be the player's best.
 */
function describe(contest, run) {
  const [best] = contest.rivals;
  const rematch = contest.rematch(run);
  const isDemotion = contest.rivals.length === 1 && contest.hasDemotion;
  const remark = rematch ? text("result_stands") : isDemotion && text("ranking_note");
  const verdict = h("b", {}, rematch?.verdictAgainst(best.player) ?? contest.verdict);
  const other = h("span", {}, text("run_of", { name: contest.nameOf(best), result: describeResult(best) }));
  return [h("p", { class: "race-verdict" }, verdict, " ", other), remark && h("p", { class: "note" }, remark)];
}

/**
 * Enters the game in the race that it was part of.
 * @param {import("./endings.js").Ending} ending
 * @returns Nothing if it was in none.
 */
export async function finishRace({ save, summary }) {
  const { rust } = await loadFull();
  const race = await findRace(save, summary.origin);
  if (!race) return;
  const goBack = await findWayBack();
  if (race.record) {
    const { contest, run } = await gather(save);
    const compare = () => go(`#analyse/challenge/${race.record?.id}`, { run, rival: contest.rivals[0].player });
    return { describe: () => describe(contest, run), compare, goBack, sendBack: () => sendContest(contest) };
  }
  const own = rust.challenge_of(save, REPLAY_RACE.own, "", false);
  const state = { ghost: race.runs, own, play: idOf(Number(summary.id)) };
  const contest = Contest.ofReplay(race.runs, own);
  return { describe: () => describe(contest), compare: () => go("#analyse/race", state), goBack };
}
