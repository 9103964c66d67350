// Every result, a page at a time. The latest show at once, while the rest are read.

import { h, setText } from "../../common/dom.js";
import { full } from "../../engine/full.js";
import { openDialog } from "../dialog.js";
import { loadView } from "../load-view.js";
import { decimal } from "../numbers.js";
import { text } from "../words.js";
import { customBoards, KINDS, nameBoard } from "./categories.js";
import { createHistoryTable } from "./history-table.js";
import { arrange, createRow } from "./history.js";
import { findReplays } from "./kept-replays.js";
import { resultsNewestFirst } from "./newest-first.js";
import { createPager } from "./pager.js";
import { createSelect } from "./pickers.js";
import { LEVEL_NAMES } from "./result.js";
import { readTotals } from "./totals.js";

/** @import { Filter, Order, Row } from "./history.js" */

const PAGE_ROWS = 25;

/**
 * @param {string[]} boards
 * @param {(changes: Partial<Filter>) => void} onChange
 */
function createFilters(boards, onChange) {
  /** @type {(field: string, label: string, any: string, choices: [string, string][]) => HTMLElement} */
  const select = (field, label, any, choices) =>
    createSelect(label, [["", any], ...choices], "", (value) => onChange({ [field]: value }));
  const noFlags = h("input", {
    type: "checkbox",
    role: "switch",
    onchange: ({ target }) => onChange({ noFlags: target.checked }),
  });
  return h(
    "div",
    { class: "history-filters" },
    select(
      "board",
      text("filter_board"),
      text("all_boards"),
      boards.map((board) => [board, nameBoard(board)]),
    ),
    select(
      "kind",
      text("board_kind"),
      text("all_kinds"),
      KINDS.map((kind) => [kind, text(kind)]),
    ),
    select("outcome", text("filter_outcome"), text("all_outcomes"), [
      ["won", text("outcome_won")],
      ["lost", text("outcome_lost")],
    ]),
    h("label", { class: "switch" }, noFlags, text("no_flags")),
  );
}

class HistoryView {
  /** @type {Row[]} All that have been read, newest first. */
  #rows = [];
  /** @type {Row[]} */
  #arranged = [];
  /** @type {Row[]} */
  #onPage = [];
  #page = 0;
  #isReading = true;
  /** @type {Filter} */
  #filter = { board: "", kind: "", outcome: "", noFlags: false };
  /** @type {Order} */
  #order = { column: "ended_at", isAscending: false };

  #dialog;
  #table;
  #range = h("span", { role: "status" });
  #progress = h("progress", { value: 0, "aria-label": text("history_reading") });
  #empty = h("p", { class: "empty", hidden: true }, text("history_empty"));
  #problem = h("p", { class: "problem", hidden: true }, text("results_unavailable"));
  #pager = createPager([text("previous_page"), text("next_page")], this.#range, (by) => {
    this.#showPage(this.#page + by);
    this.#dialog.scrollTo(0, 0);
  });

  /**
   * @param {import("../../widget/element.js").MineSweeperElement} game
   * @param {import("./tally.js").Totals} totals
   */
  constructor(game, totals) {
    this.#table = createHistoryTable(game, (column) => this.#sortBy(column));
    this.#table.showOrder(this.#order);
    this.#progress.max = Object.values(totals.tallies).reduce((sum, { games }) => sum + games, 1);
    const filters = createFilters([...LEVEL_NAMES, ...customBoards(totals)], (changes) => {
      Object.assign(this.#filter, changes);
      this.#arrange(0);
    });
    const parts = [filters, this.#progress, this.#table.element, this.#empty, this.#problem];
    this.#dialog = openDialog(
      text("history"),
      ...parts,
      h("p", { class: "note" }, text("history_help")),
      this.#pager.element,
    );
    this.#dialog.classList.add("history");
  }

  async read() {
    let lastArranged = 0;
    try {
      for await (const results of resultsNewestFirst()) {
        if (!this.#dialog.open) return;
        this.#rows.push(...results.map((result) => createRow(result, full().standing(result))));
        this.#progress.value = this.#rows.length;
        // Only as the list doubles, so that all this sorting costs no more than the last does.
        if (this.#rows.length < 2 * lastArranged) continue;
        lastArranged = this.#rows.length;
        this.#arrange(this.#page);
      }
    } catch {
      this.#problem.hidden = false;
    }
    this.#isReading = false;
    this.#progress.classList.add("done");
    this.#arrange(this.#page);
  }

  /** @param {Order["column"]} column */
  #sortBy(column) {
    // The first press puts the best or the latest on top.
    const isAscending = column === this.#order.column ? !this.#order.isAscending : column === "time_ms";
    this.#order = { column, isAscending };
    this.#table.showOrder(this.#order);
    this.#arrange(0);
  }

  /** @param {number} page */
  #arrange(page) {
    this.#arranged = arrange(this.#rows, this.#filter, this.#order);
    this.#showPage(page);
  }

  /** @param {number} page */
  async #showPage(page) {
    const [start, { length }] = [page * PAGE_ROWS, this.#arranged];
    const rows = this.#arranged.slice(start, start + PAGE_ROWS);
    const [first, last, total] = [start + 1, start + rows.length, length].map((number) => decimal(number, 0));
    this.#page = page;
    this.#pager.allow(page > 0, start + PAGE_ROWS < length);
    this.#empty.hidden = length > 0 || this.#isReading;
    setText(
      this.#range,
      this.#isReading
        ? text("history_reading")
        : length > 0
          ? text("history_range", { first, last, total })
          : text("history_none"),
    );
    // Rows that have not changed stay, and the focus with them.
    if (rows.length === this.#onPage.length && rows.every((row, at) => row === this.#onPage[at])) return;
    this.#onPage = rows;
    const replays = await findReplays(rows);
    if (rows === this.#onPage) this.#table.showRows(rows, replays);
  }
}

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export async function openHistory(game) {
  const totals = await loadView(readTotals());
  if (totals) await new HistoryView(game, totals).read();
}
