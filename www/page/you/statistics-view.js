// The statistics of one board and kind of game at a time.

import { fill, h } from "../../common/dom.js";
import { boardOf, tallyOf } from "../data/tally.js";
import { readTotals, recount } from "../data/totals.js";
import { nameBoard } from "../shell/board-names.js";
import { game } from "../shell/game.js";
import { LEVEL_NAMES } from "../shell/kinds.js";
import { showWait } from "../shell/loading.js";
import { remember } from "../shell/router.js";
import { createInstallNote } from "./data-section.js";
import { bestTimes, recentForm, recordTiles, todaySummary, totalsList } from "./figures.js";
import { ALL_KINDS, createSegments, createSelect, customBoards } from "./pickers.js";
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
 * That of the game on the table, unless it has a size that has never been played to the end.
 * @param {string[]} customs
 * @returns {Category}
 */
function firstCategory(customs) {
  const { state, summary } = game;
  const board = state && summary && boardOf({ ...state, level: summary.level });
  return {
    board: board && (summary?.level || customs.includes(board)) ? board : LEVEL_NAMES[0],
    kind: summary?.kind ?? ALL_KINDS[0],
  };
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<import("./you.js").Tab>}
 */
export async function showStatistics({ state }) {
  const [totals] = await Promise.all([readTotals(), game.ready.catch(() => {})]);
  const customs = customBoards(totals);
  /** @type {Category} */
  let category = state?.category ?? firstCategory(customs);
  const panel = h("div", { class: "columns" });
  const show = async () => {
    const wanted = category;
    const summed = tallyOf(totals, wanted);
    levels.show(wanted.board);
    sizes.value = customs.includes(wanted.board) ? wanted.board : "";
    const tally = summed.hasWholeLists ? summed : await showWait(recount(summed)).catch(() => summed);
    if (wanted === category) fill(panel, ...createFigures(tally));
  };
  const choose = (/** @type {Partial<Category>} */ changes) => {
    category = { ...category, ...changes };
    remember({ category });
    show();
  };
  const named = (/** @type {string} */ board) => /** @type {[string, string]} */ ([board, nameBoard(board)]);
  const levels = createSegments(text("level"), LEVEL_NAMES.map(named), (board) => choose({ board }));
  const sizes = createSelect(text("custom_size"), [["", text("custom_size")], ...customs.map(named)], "", (board) =>
    choose({ board: board || LEVEL_NAMES[0] }),
  );
  const kinds = createSelect(
    text("board_kind"),
    ALL_KINDS.map((kind) => [kind, text(kind)]),
    category.kind,
    (kind) => choose({ kind }),
  );
  show();
  const content = [
    h("div", { class: "filters" }, levels.element, kinds, customs.length > 0 && sizes),
    panel,
    totals.unreadable > 0 && h("p", { class: "problem" }, text("results_set_aside", { count: totals.unreadable })),
    !totals.isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    createInstallNote(),
    h("p", { class: "note" }, text("statistics_help")),
  ];
  return { content };
}
