// Every result, a page at a time. The latest show at once, while the rest are read.

import { h, setText } from "../../common/dom.js";
import { full } from "../../engine/full.js";
import { describeImported } from "../data/imports.js";
import { endedPlays } from "../data/plays.js";
import { IMPORTS_ADDRESS } from "../data/replay-import.js";
import { customBoards } from "../data/tally.js";
import { readTotals } from "../data/totals.js";
import { nameBoard } from "../shell/board-names.js";
import { today } from "../shell/dates.js";
import { createPager, createSelect, nameEach } from "../shell/fields.js";
import { ALL_KINDS, LEVEL_NAMES } from "../shell/kinds.js";
import { download } from "../shell/local-files.js";
import { decimal } from "../shell/numbers.js";
import { remember } from "../shell/router.js";
import { arrange, createRow, PLAYED_HERE } from "./history.js";
import { writeHistoryCsv } from "./history-csv.js";
import { createHistoryTable } from "./history-table.js";
import { showImports } from "./imports-view.js";
import { nameOwner } from "./selection.js";
import { text } from "./words.js";

/** @import { Choices, Filter, Order, Row } from "./history.js" */

const PAGE_ROWS = 25;
const NONE_IMPORTED = { owners: [], boards: [], games: 0 };

/** @typedef {{ filter: Filter, order: Order, page: number }} Choice What Back and a reload return to. */

/** @type {Choice} */
const LATEST_FIRST = {
  filter: { board: "", kind: "", outcome: "", player: "", noFlags: false, starred: false },
  order: { column: "order", isAscending: false },
  page: 0,
};

/**
 * @param {string[]} boards
 * @param {string[]} owners Those of imported games.
 * @param {Filter} filter
 * @param {(changes: Partial<Filter>) => void} onChange
 */
function createFilters(boards, owners, filter, onChange) {
  /** @type {(field: keyof Choices, label: string, any: string, choices: [string, string][]) => Node} */
  const select = (field, label, any, choices) => {
    const onchange = (/** @type {any} */ { target }) => onChange({ [field]: target.value });
    return createSelect({ "aria-label": label, onchange }, [["", any], ...choices], filter[field]);
  };
  /** @type {(field: "noFlags" | "starred", label: string) => Node} */
  const toggle = (field, label) => {
    const input = h("input", { type: "checkbox", role: "switch", checked: filter[field] });
    input.addEventListener("change", () => onChange({ [field]: input.checked }));
    return h("label", { class: "switch" }, input, label);
  };
  const players = nameEach(owners, nameOwner);
  return h(
    "div",
    { class: "filters" },
    owners.length > 0 &&
      select("player", text("filter_player"), text("all_players"), [
        [PLAYED_HERE, text("played_on_this_page")],
        ...players,
      ]),
    select("board", text("filter_board"), text("all_boards"), nameEach(boards, nameBoard)),
    select("kind", text("board_kind"), text("all_kinds"), nameEach(ALL_KINDS, text)),
    select("outcome", text("filter_outcome"), text("all_outcomes"), [
      ["won", text("outcome_won")],
      ["lost", text("outcome_lost")],
    ]),
    toggle("noFlags", text("no_flags")),
    toggle("starred", text("starred")),
  );
}

class HistoryView {
  /** @type {Row[]} All that have been read, newest first. */
  #rows = [];
  /** @type {Row[]} */
  #arranged = [];
  /** @type {Row[]} */
  #onPage = [];
  #isReading = true;
  #choice;
  #table = createHistoryTable((column) => this.#sortBy(column));
  #range = h("span", { role: "status" });
  #progress = h("progress", { value: 0, "aria-label": text("history_reading") });
  #empty = h("p", { class: "empty", hidden: true }, text("history_empty"));
  #problem = h("p", { class: "problem", hidden: true }, text("results_unavailable"));
  #export = h("button", { disabled: true, onclick: () => this.#exportCsv() }, text("export_csv"));
  #pager = createPager([text("previous_page"), text("next_page")], this.#range, (by) => {
    this.#choose({ page: this.#choice.page + by });
    scrollTo(0, 0);
  });

  /**
   * @param {import("../data/tally.js").Totals} totals
   * @param {Awaited<ReturnType<typeof describeImported>>} imported
   * @param {Choice} choice
   */
  constructor(totals, imported, choice) {
    const boards = [...new Set([...LEVEL_NAMES, ...customBoards(totals), ...imported.boards])];
    // An import may have been taken out since they were chosen.
    const { board, player } = choice.filter;
    const filter = {
      ...choice.filter,
      board: boards.includes(board) ? board : "",
      player: imported.owners.includes(player) || player === PLAYED_HERE ? player : "",
    };
    this.#choice = { ...choice, filter };
    this.#table.showOrder(choice.order);
    this.#progress.max = Object.values(totals.tallies).reduce((sum, { games }) => sum + games, 1 + imported.games);
    const filters = createFilters(boards, imported.owners, filter, (changes) =>
      this.#choose({ filter: { ...this.#choice.filter, ...changes }, page: 0 }),
    );
    const files = h(
      "div",
      { class: "row history-files" },
      h("a", { class: "button", href: IMPORTS_ADDRESS }, text(imported.games > 0 ? "manage_imports" : "bring_replays")),
      this.#export,
    );
    const help = h("p", { class: "note" }, text("keep_replay_help"));
    this.content = [
      filters,
      this.#progress,
      this.#table.element,
      this.#empty,
      this.#problem,
      files,
      help,
      this.#pager.element,
    ];
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onFirstRows
   */
  async read(signal, onFirstRows) {
    let lastArranged = 0;
    try {
      for await (const plays of endedPlays(PAGE_ROWS)) {
        if (signal.aborted) return;
        for (const play of plays) {
          const standing = full().standing(play.ending.result);
          if (standing) this.#rows.push(createRow(play, standing));
        }
        this.#progress.value = this.#rows.length;
        // Only as the list doubles, so that all this sorting costs no more than the last does.
        if (this.#rows.length < 2 * lastArranged) continue;
        lastArranged = this.#rows.length;
        this.#arrange();
        onFirstRows();
      }
    } catch {
      this.#problem.hidden = false;
    }
    this.#isReading = false;
    this.#progress.classList.add("done");
    this.#arrange();
  }

  #exportCsv() {
    const content = writeHistoryCsv(this.#arranged, navigator.language);
    download(`minesweeper-history-${today()}.csv`, new Blob([content], { type: "text/csv" }));
  }

  /** @param {Order["column"]} column */
  #sortBy(column) {
    const { order } = this.#choice;
    // The first press puts the best or the latest on top.
    const isAscending = column === order.column ? !order.isAscending : column === "time_ms";
    this.#table.showOrder({ column, isAscending });
    this.#choose({ order: { column, isAscending }, page: 0 });
  }

  /** @param {Partial<Choice>} changes */
  #choose(changes) {
    this.#choice = { ...this.#choice, ...changes };
    remember({ choice: this.#choice });
    if (changes.filter || changes.order) this.#arrange();
    else this.#showPage();
  }

  #arrange() {
    this.#arranged = arrange(this.#rows, this.#choice.filter, this.#choice.order);
    this.#showPage();
  }

  #showPage() {
    const start = this.#choice.page * PAGE_ROWS;
    const { length } = this.#arranged;
    const rows = this.#arranged.slice(start, start + PAGE_ROWS);
    const [first, last, total] = [start + 1, start + rows.length, length].map((number) => decimal(number, 0));
    this.#pager.allow(start > 0, start + PAGE_ROWS < length);
    this.#empty.hidden = length > 0 || this.#isReading;
    this.#export.disabled = length === 0 || this.#isReading;
    const range = length > 0 ? text("history_range", { first, last, total }) : text("history_none");
    setText(this.#range, this.#isReading ? text("history_reading") : range);
    // Rows that have not changed stay, and the focus with them.
    if (rows.length === this.#onPage.length && rows.every((row, at) => row === this.#onPage[at])) return;
    this.#onPage = rows;
    this.#table.showRows(rows);
  }
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<import("./you.js").Tab>} With its first rows, so that Back finds the place that it scrolled to.
 */
export async function showHistory(visit) {
  const { path, state, signal } = visit;
  if (path[1] === "imports") return showImports(visit);
  const [totals, imported] = await Promise.all([readTotals(), describeImported().catch(() => NONE_IMPORTED)]);
  const view = new HistoryView(totals, imported, state?.choice ?? LATEST_FIRST);
  await new Promise((resolve) => view.read(signal, () => resolve(undefined)).then(resolve));
  return { content: view.content };
}
