// Head to head: a challenge's table, and the player's game beside one of the others.

import { fill, h } from "../../common/dom.js";
import { solve } from "../../engine/solver-client.js";
import { sendContest } from "../data/challenge-sharing.js";
import { readChallenges } from "../data/challenges.js";
import { Contest, describeMarks, describeScore, text } from "../data/contest.js";
import { shareDailyResult } from "../data/daily-result.js";
import { gameTime } from "../data/game-time.js";
import { gather } from "../data/own-runs.js";
import { findWayBack, raceAgain } from "../data/races.js";
import { notice } from "../shell/notice.js";
import { seconds } from "../shell/numbers.js";
import { go, redraw, remember } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { createColumns, createPlayButton } from "./file-buttons.js";
import { createLeadItems, createLeadMarks } from "./lead-changes.js";
import { RaceGraph } from "./race-graph.js";
import { SideBySide } from "./side-by-side.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { RunResult } from "../data/contest.js"
 * @import { View, Visit } from "../shell/router.js"
 */

/** Two boards of more columns need the whole width of a small window. */
const MOST_COLS_BESIDE = 20;

/** @returns {View} For an address that was copied from another browser. */
function notHere() {
  const content = [h("p", { class: "empty", role: "alert" }, text("challenge_not_here"))];
  return {
    title: text("head_to_head"),
    parent: { href: "#", label: text("place_play") },
    className: "narrow",
    content,
  };
}

/** @param {number} player */
function compareWith(player) {
  remember({ rival: player });
  redraw();
}

/**
 * @param {Contest} contest
 * @param {RunResult | undefined} rival The one who is compared.
 */
function createTable(contest, rival) {
  const times = contest.facts.results.filter(({ won }) => won).map(({ time_ms }) => gameTime(time_ms));
  // Times that look alike would seem to be ranked by chance.
  const writeTime = new Set(times).size < times.length ? seconds : gameTime;
  const rows = contest.facts.results.map((result) => {
    const { player } = result;
    const isChoice = rival && contest.rivals.length > 1 && result !== contest.own;
    const choice = {
      id: `player-${player}`,
      "aria-pressed": `${result === rival}`,
      onclick: () => compareWith(player),
    };
    const name = isChoice ? h("button", choice, contest.nameOf(result)) : contest.nameOf(result);
    const score = h("td", {}, describeScore(result, writeTime), h("small", {}, describeMarks(result)));
    const place = h("td", {}, `${result.place}`);
    return h("tr", { class: result === contest.own && "own" }, place, h("th", { scope: "row" }, name), score);
  });
  return h("table", { class: "results", "aria-label": text("results") }, h("tbody", {}, ...rows));
}

/**
 * @param {FullBuild} build
 * @param {Contest} contest
 * @param {[own: number, rival: number]} players
 * @param {AbortSignal} signal
 */
function createComparison(build, contest, players, signal) {
  const pair = players.flatMap((wanted) => contest.facts.results.filter(({ player }) => player === wanted));
  const [own, rival] = pair;
  const boards = new SideBySide(contest, pair, signal);
  const { transport, endMs } = boards;
  const paces = pair.map(({ player }) => build.rust.pace_of_run(contest.runs, player));
  const marks = h("div", { class: "lead-marks" });
  const graph = new RaceGraph(paces, endMs);
  const timeline = h("div", { class: "timeline" }, graph.element, transport.clock, transport.seekBar, marks);
  const leads = h("ol", { class: "key-moments", "aria-labelledby": "leads", "aria-busy": "true" });
  const seek = (/** @type {number} */ timeMs) => {
    transport.stop();
    transport.seekTime(timeMs);
    boards.element.scrollIntoView({ block: "nearest" });
  };
  addEventListener("keydown", (event) => transport.handleKey(event, {}), { signal });
  const onShown = () => {
    transport.seekTime(endMs);
    solve(build, "leads_job", [contest.runs, own.player, rival.player], signal, (changes) => {
      fill(leads, ...createLeadItems(contest, rival, changes, seek));
      fill(marks, ...createLeadMarks(contest, changes, graph, seek));
      leads.ariaBusy = "false";
    })?.catch((error) => notice(describeFailure(error)));
  };
  const moved = pair.some((result) => result.has_moved_mines) && h("p", { class: "note" }, text("mines_differ"));
  const changes = h("div", { class: "leads" }, moved, h("h3", { id: "leads" }, text("lead_title")), leads);
  return { main: [boards.element, timeline, transport.buttons], changes, onShown };
}

/**
 * @param {FullBuild} build
 * @param {Visit} visit
 * @param {Contest} contest
 * @param {import("../../common/dom.js").Child[]} actions
 * @returns {Promise<View>}
 */
async function showContest(build, { state, signal }, contest, actions) {
  const { own } = contest;
  // The boards would give the mines away to someone who has yet to play.
  const rival = own && (contest.rivals.find(({ player }) => player === state?.rival) ?? contest.sender);
  // The card leads to the game that has just ended, which may not be the player's best.
  const rematch = contest.rematch(state?.run);
  const goBack = await findWayBack();
  const summary = h(
    "div",
    { class: "contest" },
    h("p", { class: "contest-verdict" }, rematch && rival ? rematch.verdictAgainst(rival.player) : contest.verdict),
    h("p", { class: "note" }, contest.boardName),
    rematch?.own && h("p", { class: "note" }, text("rematch_shown", { result: describeScore(rematch.own) })),
    createTable(contest, rival),
    contest.hasDemotion && h("p", { class: "note" }, text("ranking_note")),
    h("div", { class: "row" }, ...actions, goBack && createPlayButton(text("go_back"), goBack)),
  );
  const parent = state?.isFromYou
    ? { href: "#you/friends", label: text("friends") }
    : { href: "#", label: text("place_play") };
  const title = text("head_to_head");
  if (!own || !rival) return { title, parent, className: "narrow head-to-head", content: [summary] };
  const { main, changes, onShown } = createComparison(build, rematch ?? contest, [own.player, rival.player], signal);
  const [boards, side] = createColumns(main, summary, changes);
  return {
    title,
    parent,
    className: `study head-to-head ${contest.facts.cols > MOST_COLS_BESIDE ? "broad" : ""}`,
    content: [side, boards],
    onShown,
  };
}

/** @param {string | undefined} play Its id. */
const createReviewLink = (play) => play && h("a", { class: "button", href: `#analyse/game/${play}` }, text("review"));

/**
 * @param {FullBuild} build
 * @param {Visit} visit Its path ends in the board's id.
 */
export async function showChallenge(build, visit) {
  const { challenge_game, write_challenge_link } = build.rust;
  const [record] = await readChallenges(visit.path[1] || "none");
  if (!record) return notHere();
  const { contest, plays } = await gather(challenge_game(record.runs));
  const { own, sender, runs, facts } = contest;
  if (!own && sender) {
    const onclick = () => go(`#challenge=${write_challenge_link(runs, sender.player, sender.name, 0)}`);
    return showContest(build, visit, contest, [h("button", { class: "primary", onclick }, text("play"))]);
  }
  const send = () => (facts.date ? shareDailyResult(facts.date) : sendContest(contest));
  const shown = (contest.rematch(visit.state?.run) ?? contest).own;
  const play = plays.find(({ ending }) => ending?.result.time_ms === shown?.time_ms) ?? plays[0];
  return showContest(build, visit, contest, [
    h("button", { class: "primary", onclick: send }, text(sender ? "send_back" : "challenge_title")),
    createReviewLink(play?.id),
    createPlayButton(text(sender ? "race_again" : "retry"), () => raceAgain(runs, false)),
  ]);
}

/**
 * A race against a replay lies in the history's entry.
 * @param {FullBuild} build
 * @param {Visit} visit
 */
export async function showRace(build, visit) {
  const { ghost, own, play } = visit.state ?? {};
  if (!ghost) return notHere();
  const again = createPlayButton(text("race_again"), () => raceAgain(ghost, true));
  again.className = "primary";
  return showContest(build, visit, Contest.ofReplay(ghost, own), [again, createReviewLink(play)]);
}
