// The first view of You: the coach on one board and kind of game, with its records beneath.

import { fill, h } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { listGroups } from "../data/coached.js";
import { dailyStreak } from "../data/daily-streak.js";
import { tallyOf } from "../data/tally.js";
import { readTotals, recount } from "../data/totals.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
import { remember } from "../shell/router.js";
import { CoachView } from "./coach-view.js";
import { createInstallNote } from "./data-section.js";
import { bestTimes, recentForm, recordTiles, todaySummary, totalsList } from "./figures.js";
import { createFilters } from "./filters.js";
import { createFriendsGlance } from "./friends.js";
import { periodsOf } from "./periods.js";
import { EVERYONE, firstSelection, groupsOf } from "./selection.js";
import { text } from "./words.js";

/**
 * @import { Tally, Totals } from "../data/tally.js"
 * @import { Selection } from "./selection.js"
 */

/** @type {Selection | undefined} What `#you?again` returns to, as the way back from an example does. */
let lastShown;

/** @param {Tally} tally */
function createFigures(tally) {
  const whyEmpty = tally.kind === "known" ? "known_help" : "no_times";
  const empty = tally.records.length === 0 && h("p", { class: "empty" }, text(whyEmpty));
  return [
    h("div", {}, totalsList(tally), ...recordTiles(tally), ...todaySummary(tally), empty),
    !empty && h("div", {}, ...bestTimes(tally), ...recentForm(tally)),
  ];
}

/**
 * The daily board's streak is one of days, not of wins.
 * @param {Tally} tally
 * @param {Totals} totals
 */
function withDayStreak(tally, totals) {
  if (tally.kind !== "daily") return tally;
  const { streak, best_streak } = dailyStreak(totals);
  return { ...tally, streak, bestStreak: best_streak };
}

/**
 * They are of all time, and only of games that were played here.
 * @param {Totals} totals
 * @param {Selection} selection
 */
async function createRecords(totals, selection) {
  if (selection.owner !== "" && selection.owner !== EVERYONE)
    return [h("p", { class: "note" }, text("no_records_from_files"))];
  const summed = tallyOf(totals, selection);
  const tally = summed.hasWholeLists ? summed : await showWait(recount(summed)).catch(() => summed);
  return [
    h("h3", { class: "chapter" }, text("all_games_here")),
    h("div", { class: "columns" }, ...createFigures(withDayStreak(tally, totals))),
    tally.games > 0 &&
      h("p", { class: "note" }, text(selection.kind === "daily" ? "daily_statistics_help" : "statistics_help")),
  ];
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<import("./you.js").Tab>} With all that needs no analysis, so that Back finds the place that it left.
 */
export async function showStatistics({ state, query, signal }) {
  const [totals, build] = await Promise.all([readTotals(), loadFull(), game.ready.catch(() => {})]);
  const [groups, friends] = await Promise.all([listGroups(), createFriendsGlance()]);
  /** @type {Selection | undefined} */
  const earlier = state?.selection ?? (query.has("again") ? lastShown : undefined);
  // Its player's import may have been taken out since.
  const isStillHere = earlier && (earlier.owner === "" || groupsOf(groups, { owner: earlier.owner }).length > 0);
  let selection = isStillHere ? earlier : await firstSelection(totals, groups, query.get("owner"));
  const coach = new CoachView(build, groups, signal);
  const records = h("div", { class: "records" });
  const filters = createFilters(totals, groups, (change) => {
    selection = change(selection);
    remember({ selection, compared: undefined });
    show();
  });
  /** @param {Selection} [compared] */
  const show = async (compared) => {
    const wanted = selection;
    lastShown = wanted;
    filters.show(wanted);
    const [figures, periods] = await Promise.all([createRecords(totals, wanted), periodsOf(groupsOf(groups, wanted))]);
    if (wanted !== selection) return;
    fill(records, ...figures);
    filters.showPeriods(periods, wanted.period);
    await coach.show(wanted, periods, compared);
  };
  await show(isStillHere ? state?.compared : undefined);
  const content = [
    friends,
    filters.element,
    coach.element,
    records,
    totals.unreadable > 0 && h("p", { class: "problem" }, text("results_set_aside", { count: totals.unreadable })),
    !totals.isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    createInstallNote(),
  ];
  return { content };
}
