// The statistics of one board and kind of game at a time.

import { fill, h, icon } from "../../common/dom.js";
import { openDialog } from "../dialog.js";
import { loadView, showWait } from "../load-view.js";
import { text } from "../words.js";
import { customBoards, KINDS, nameBoard } from "./categories.js";
import { bestTimes, recentForm, recordTiles, todaySummary, totalsList } from "./figures.js";
import { findReplays } from "./kept-replays.js";
import { createSegments, createSelect } from "./pickers.js";
import { watch } from "./replay-buttons.js";
import { LEVEL_NAMES } from "./result.js";
import { boardOf, recordHolders, tallyOf } from "./tally.js";
import { readTotals, recount } from "./totals.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Category, Tally } from "./tally.js"
 */

const LIST = "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1";

/**
 * @param {MineSweeperElement} game
 * @param {Tally} summed
 */
async function createFigures(game, summed) {
  const tally = summed.hasWholeLists ? summed : await showWait(recount(summed)).catch(() => summed);
  const wins = [...recordHolders(tally), ...tally.best];
  const replays = await findReplays(wins);
  /** @type {import("./figures.js").Watcher} */
  const watcher = (win) => {
    const replay = replays[wins.indexOf(win)];
    return replay && (() => watch(game, replay));
  };
  const whyEmpty = tally.kind === "known" ? "known_help" : "no_times";
  return [
    totalsList(tally),
    ...recordTiles(tally, watcher),
    ...todaySummary(tally),
    wins.length === 0 && h("p", { class: "empty" }, text(whyEmpty)),
    ...bestTimes(tally, watcher),
    ...recentForm(tally),
  ];
}

/**
 * That of the game on the table, unless it has a size that has never been played to the end.
 * @param {MineSweeperElement} game
 * @param {string[]} customs
 * @returns {Category}
 */
function firstCategory({ state, summary }, customs) {
  const board = state && summary && boardOf({ ...state, level: summary.level });
  return {
    board: board && (summary?.level || customs.includes(board)) ? board : "beginner",
    kind: summary?.kind ?? KINDS[0],
  };
}

/** @param {MineSweeperElement} game */
export async function openStatistics(game) {
  const totals = await loadView(readTotals());
  if (!totals) return;
  const customs = customBoards(totals);
  let category = firstCategory(game, customs);
  const panel = h("div");
  const show = async (/** @type {Partial<Category>} */ changes) => {
    const wanted = (category = { ...category, ...changes });
    levels.show(wanted.board);
    sizes.value = customs.includes(wanted.board) ? wanted.board : "";
    const figures = await createFigures(game, tallyOf(totals, wanted));
    if (wanted === category) fill(panel, ...figures);
  };
  const named = (/** @type {string} */ board) => /** @type {[string, string]} */ ([board, nameBoard(board)]);
  const levels = createSegments(text("level"), LEVEL_NAMES.map(named), (board) => show({ board }));
  const sizes = createSelect(text("custom_size"), [["", text("custom_size")], ...customs.map(named)], "", (board) =>
    show({ board: board || "beginner" }),
  );
  const kinds = createSelect(
    text("board_kind"),
    KINDS.map((kind) => [kind, text(kind)]),
    category.kind,
    (kind) => show({ kind }),
  );
  const openAll = async () => (await loadView(import("./history-view.js")))?.openHistory(game);
  // The first figures are there as the view opens, unless they have to be summed anew.
  const shown = show({});
  if (tallyOf(totals, category).hasWholeLists && !(await loadView(shown.then(() => true)))) return;

  openDialog(
    text("statistics"),
    h(
      "div",
      { class: "filters" },
      levels.element,
      kinds,
      customs.length > 0 && sizes,
      h("button", { class: "with-icon", onclick: openAll }, icon(LIST), text("history")),
    ),
    panel,
    totals.unreadable > 0 && h("p", { class: "problem" }, text("results_set_aside", { count: totals.unreadable })),
    !totals.isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    h("p", { class: "note" }, text("statistics_help")),
  ).classList.add("statistics");
}
