// What the result card says and offers after a race.

import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { loadFull } from "../../engine/full.js";
import { sendContest } from "../data/challenge-sharing.js";
import { Contest, describeResult, REPLAY_RACE, text } from "../data/contest.js";
import { gather } from "../data/own-runs.js";
import { idOf } from "../data/play.js";
import { findRace, findWayBack } from "../data/races.js";
import { go } from "../shell/router.js";

/** @import { Ending } from "./endings.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof finishRace>>>} RaceEnding */

/**
 * @param {Contest} contest
 * @param {Ending} ending
 */
function describe(contest, { summary }) {
  const [best] = contest.rivals;
  const remark = joinSentences([
    contest.own?.time_ms !== summary.time_ms && text("result_stands"),
    contest.rivals.length === 1 && contest.hasDemotion && text("ranking_note"),
  ]);
  const other = text("run_of", { name: contest.nameOf(best), result: describeResult(best) });
  const verdict = h("p", { class: "race-verdict" }, h("b", {}, contest.verdict), " ", h("span", {}, other));
  return [verdict, remark && h("p", { class: "note" }, remark)];
}

/**
 * Enters the game in the race that it was part of.
 * @param {Ending} ending
 * @returns Nothing if it was in none.
 */
export async function finishRace(ending) {
  const { save, summary } = ending;
  const { rust } = await loadFull();
  const race = await findRace(save, summary.origin);
  if (!race) return;
  const goBack = await findWayBack();
  if (race.record) {
    const { contest, run } = await gather(save);
    const compare = () => go(`#analyse/challenge/${race.record?.id}`, { run, rival: contest.rivals[0].player });
    return { describe: () => describe(contest, ending), compare, goBack, sendBack: () => sendContest(contest) };
  }
  const own = rust.challenge_of(save, REPLAY_RACE.own, "", false);
  const state = { ghost: race.runs, own, play: idOf(Number(summary.id)) };
  const contest = Contest.ofReplay(race.runs, own);
  return { describe: () => describe(contest, ending), compare: () => go("#analyse/race", state), goBack };
}
