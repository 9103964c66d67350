// The statistics of one board and kind of game at a time.

import { fill, h } from "../../common/dom.js";
import { dailyStreak } from "../data/daily-streak.js";
import { preferredKind } from "../data/settings.js";
import { boardOf, customBoards, tallyOf } from "../data/tally.js";
import { readTotals, recount } from "../data/totals.js";
import { nameBoard } from "../shell/board-names.js";
import { createSegments, createSelect, nameEach } from "../shell/fields.js";
import { game } from "../shell/game.js";
import { ALL_KINDS, LEVEL_NAMES } from "../shell/kinds.js";
import { showWait } from "../shell/loading.js";
import { remember } from "../shell/router.js";
import { createInstallNote } from "./data-section.js";
import { bestTimes, recentForm, recordTiles, todaySummary, totalsList } from "./figures.js";
import { text } from "./words.js";

/** @import { Category, Tally } from "../data/tally.js" */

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
 * @param {import("../data/tally.js").Totals} totals
 */
function withDayStreak(tally, totals) {
  if (tally.kind !== "daily") return tally;
  const { streak, best_streak } = dailyStreak(totals);
  return { ...tally, streak, bestStreak: best_streak };
}

/**
 * That of the game on the table or, if no such game has ended, the one that was played last.
 * @param {import("../data/tally.js").Totals} totals
 * @returns {Category}
 */
function firstCategory(totals) {
  const { state, summary } = game;
  const own = state && summary && { board: boardOf({ ...state, level: summary.level }), kind: summary.kind };
  if (own && tallyOf(totals, own).games > 0) return own;
  const [latest] = Object.values(totals.tallies).sort((a, b) => b.lastDay.day - a.lastDay.day || b.games - a.games);
  return { board: latest?.board ?? summary?.level ?? LEVEL_NAMES[0], kind: (latest ?? summary)?.kind ?? ALL_KINDS[0] };
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<import("./you.js").Tab>}
 */
export async function showStatistics({ state }) {
  const [totals] = await Promise.all([readTotals(), game.ready.catch(() => {})]);
  const customs = customBoards(totals);
  /** @type {Category} */
  let category = state?.category ?? firstCategory(totals);
  const panel = h("div", { class: "columns" });
  const help = h("p", { class: "note" });
  const show = async () => {
    const wanted = category;
    const summed = tallyOf(totals, wanted);
    levels.show(wanted.board);
    kinds.value = wanted.kind;
    help.textContent = text(wanted.kind === "daily" ? "daily_statistics_help" : "statistics_help");
    sizes.value = customs.includes(wanted.board) ? wanted.board : "";
    const tally = summed.hasWholeLists ? summed : await showWait(recount(summed)).catch(() => summed);
    if (wanted === category) fill(panel, ...createFigures(withDayStreak(tally, totals)));
  };
  const choose = (/** @type {Partial<Category>} */ changes) => {
    // The daily board has only one size.
    const leavesDaily = category.kind === "daily" && changes.board !== category.board;
    category = { ...category, ...(leavesDaily && { kind: preferredKind() }), ...changes };
    remember({ category });
    show();
  };
  const levels = createSegments(text("level"), nameEach(LEVEL_NAMES, nameBoard), (board) => choose({ board }));
  const sizeChoices = [/** @type {const} */ (["", text("custom_size")]), ...nameEach(customs, nameBoard)];
  const sizes = createSelect({ "aria-label": text("custom_size") }, sizeChoices);
  sizes.addEventListener("change", () => choose({ board: sizes.value || LEVEL_NAMES[0] }));
  const kinds = createSelect({ "aria-label": text("board_kind") }, nameEach(ALL_KINDS, text), category.kind);
  kinds.addEventListener("change", () => {
    const kind = ALL_KINDS[kinds.selectedIndex];
    const played = Object.values(totals.tallies).find((tally) => tally.kind === kind);
    choose(kind === "daily" && played ? { kind, board: played.board } : { kind });
  });
  show();
  const content = [
    h("div", { class: "filters" }, levels.element, kinds, customs.length > 0 && sizes),
    panel,
    totals.unreadable > 0 && h("p", { class: "problem" }, text("results_set_aside", { count: totals.unreadable })),
    !totals.isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    createInstallNote(),
    help,
  ];
  return { content };
}
