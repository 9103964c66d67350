// One page of the history, under headings that sort it.

import { fill, h, icon } from "../../common/dom.js";
import { nameBoard, nameOrigin } from "../shell/board-names.js";
import { LOST, PLAY, TICK } from "../shell/icons.js";
import { decimal, shortDayAndTime } from "../shell/numbers.js";
import { go } from "../shell/router.js";
import { createStarButton } from "../study/star-button.js";
import { linkTo, WRITE } from "./figures.js";
import { text } from "./words.js";

/** @import { Column, Order, Row } from "./history.js" */

/** @type {[column: Column, heading: import("./words.js").Key][]} */
const COLUMNS = [
  ["order", "date"],
  ["time_ms", "time"],
  ["bbbv", "bbbv"],
  ["bbbv_rate", "bbbv_rate"],
  ["efficiency", "efficiency"],
];

/** @param {Row} row What tells it from other games on its board. */
function tagsOf({ kind, origin, date, no_record, no_flags, is_played_on, imported }) {
  const tags = [
    (!imported && nameOrigin({ origin, date })) || text(kind),
    no_flags && text("no_flags"),
    is_played_on && text("played_on"),
    (no_record === "help" || no_record === "pause") && text(`conditions_${no_record}`),
  ];
  return tags.filter(Boolean).join(" · ");
}

/**
 * @param {Row} row
 * @param {string} id
 */
function createLine(row, id) {
  const replay = linkTo(row);
  const outcome = row.won ? "won" : "lost";
  const player = row.imported && h("bdi", {}, row.imported.player || text("unnamed_player"));
  const about = h(
    replay ? "a" : "div",
    { class: "game", ...replay },
    h(
      "span",
      { class: `outcome ${outcome}`, role: "img", "aria-label": text(`outcome_${outcome}`) },
      icon(row.won ? TICK : LOST),
    ),
    h(
      "span",
      {},
      h("b", {}, nameBoard(row.board), replay && icon(PLAY)),
      h("small", {}, player, player && " · ", tagsOf(row)),
    ),
  );
  const figures = [
    shortDayAndTime(row.ended_at, row.imported && row.utc_offset),
    WRITE.time(row),
    decimal(row.bbbv, 0),
    WRITE.bbbv_rate(row),
    WRITE.efficiency(row),
  ];
  // The whole row opens the replay.
  const onclick = replay && ((/** @type {any} */ { target }) => target.closest("a, button") || go(replay.href));
  return h(
    "tr",
    { class: outcome, onclick },
    h("th", { scope: "row", id }, about),
    ...figures.map((figure) => h("td", {}, figure)),
    h("td", {}, replay && createStarButton(row, id)),
  );
}

/** @param {(column: Column) => void} onSort */
export function createHistoryTable(onSort) {
  const headings = COLUMNS.map(([column, name]) =>
    h("th", { scope: "col" }, h("button", { onclick: () => onSort(column) }, text(name))),
  );
  const [board, keep] = [text("filter_board"), text("replay")].map((name) =>
    h("th", { scope: "col" }, h("span", { class: "unseen" }, name)),
  );
  const body = h("tbody");
  return {
    element: h(
      "table",
      { class: "figure-table", "aria-label": text("history") },
      h("thead", {}, h("tr", {}, board, ...headings, keep)),
      body,
    ),
    /** @param {Order} order */
    showOrder({ column, isAscending }) {
      for (const heading of headings) heading.removeAttribute("aria-sort");
      const sorted = headings[COLUMNS.findIndex(([other]) => other === column)];
      sorted.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
    },
    /** @param {Row[]} rows */
    showRows(rows) {
      fill(body, ...rows.map((row, at) => createLine(row, `history-${at}`)));
    },
  };
}
