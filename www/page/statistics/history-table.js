// One page of the history, under headings that sort it.

import { fill, h, icon } from "../../common/dom.js";
import { nameOrigin } from "../board-name.js";
import { LOST, PLAY, TICK } from "../icons.js";
import { decimal, shortDayAndTime } from "../numbers.js";
import { text } from "../words.js";
import { nameBoard } from "./categories.js";
import { WRITE } from "./figures.js";
import { createKeepButton, watch } from "./replay-buttons.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Replay } from "../replays/entry.js"
 * @import { Column, Order, Row } from "./history.js"
 */

/** @type {[column: Column, heading: import("../words.js").Key][]} */
const COLUMNS = [
  ["ended_at", "date"],
  ["time_ms", "time"],
  ["bbbv", "bbbv"],
  ["bbbv_rate", "bbbv_rate"],
  ["efficiency", "efficiency"],
];

/** @param {Row} row What tells it from other games on its board. */
function tagsOf({ kind, origin, date, no_record, no_flags }) {
  const tags = [
    (kind === "known" && nameOrigin(origin, date)) || text(kind),
    no_flags && text("no_flags"),
    (no_record === "help" || no_record === "pause") && text(`conditions_${no_record}`),
  ];
  return tags.filter(Boolean).join(" · ");
}

/**
 * @param {MineSweeperElement} game
 * @param {Row} row
 * @param {Replay | undefined} replay
 * @param {string} id
 */
function createLine(game, row, replay, id) {
  const outcome = row.won ? "won" : "lost";
  const about = h(
    replay ? "button" : "div",
    { class: "game", title: replay && text("watch_replay") },
    h(
      "span",
      { class: `outcome ${outcome}`, role: "img", "aria-label": text(`outcome_${outcome}`) },
      icon(row.won ? TICK : LOST),
    ),
    h("span", {}, h("b", {}, nameBoard(row.board), replay && icon(PLAY)), h("small", {}, tagsOf(row))),
  );
  const figures = [
    shortDayAndTime(row.ended_at),
    WRITE.time(row),
    decimal(row.bbbv, 0),
    WRITE.bbbv_rate(row),
    WRITE.efficiency(row),
  ];
  // The whole row opens the replay, and its button's clicks come here too.
  const onclick = replay && ((/** @type {any} */ { target }) => target.closest(".keep") || watch(game, replay));
  return h(
    "tr",
    { class: outcome, onclick },
    h("th", { scope: "row", id }, about),
    ...figures.map((figure) => h("td", {}, figure)),
    h("td", {}, replay && createKeepButton(replay, id)),
  );
}

/**
 * @param {MineSweeperElement} game
 * @param {(column: Column) => void} onSort
 */
export function createHistoryTable(game, onSort) {
  const headings = COLUMNS.map(([column, name]) =>
    h("th", { scope: "col" }, h("button", { onclick: () => onSort(column) }, text(name))),
  );
  const [board, keep] = [text("filter_board"), text("replay")].map((name) =>
    h("th", { scope: "col" }, h("span", {}, name)),
  );
  const body = h("tbody");
  return {
    element: h("table", { "aria-label": text("history") }, h("thead", {}, h("tr", {}, board, ...headings, keep)), body),
    /** @param {Order} order */
    showOrder({ column, isAscending }) {
      for (const heading of headings) heading.removeAttribute("aria-sort");
      const sorted = headings[COLUMNS.findIndex(([other]) => other === column)];
      sorted.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
    },
    /**
     * @param {Row[]} rows
     * @param {(Replay | undefined)[]} replays
     */
    showRows(rows, replays) {
      fill(body, ...rows.map((row, at) => createLine(game, row, replays[at], `history-${at}`)));
    },
  };
}
