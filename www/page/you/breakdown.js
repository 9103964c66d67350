// Where the time goes and how games are lost, for one set of games or for two side by side.

import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { day, decimal, percentage } from "../shell/numbers.js";
import { lessonFor, nameLoss, nameTopic } from "../study/causes.js";
import { exampleAddress } from "./findings.js";
import { text } from "./words.js";

/**
 * @import { Key } from "./words.js"
 * @typedef {import("./coach-view.js").Coaching & { name: string }} Column
 * @typedef {{ name: string, href?: string, values: (number | null)[] }} Row With a value for each column.
 */

/** Anything less would read as 0.0 s. */
const LEAST_MS = 50;

/**
 * @param {Key} heading
 * @param {Column[]} columns
 * @param {HTMLElement[]} rows
 * @param {string} note
 */
function createTable(heading, columns, rows, note) {
  const names = columns.map(({ name }) => h("th", { scope: "col" }, name));
  const head = columns.length > 1 && h("thead", {}, h("tr", {}, h("td"), ...names));
  const table = h("table", { class: "figure-table causes", "aria-labelledby": heading }, head, h("tbody", {}, ...rows));
  const title = h("h3", { id: heading, class: "chapter" }, text(heading));
  return h("section", {}, title, rows.length > 0 && table, h("p", { class: "note" }, note));
}

/**
 * @param {Key} name
 * @param {string[]} figures
 */
function createTotal(name, figures) {
  return h(
    "tr",
    { class: "total" },
    h("th", { scope: "row" }, text(name)),
    ...figures.map((figure) => h("td", {}, figure)),
  );
}

/**
 * The largest first, each with a bar for its first value.
 * @param {Row[]} rows
 * @param {(value: number | null) => string} write
 */
function createRows(rows, write) {
  const size = (/** @type {Row} */ { values }) => values[0] ?? 0;
  const largest = Math.max(...rows.map(size));
  rows.sort((a, b) => size(b) - size(a));
  return rows.map((row) => {
    const name = h("th", { scope: "row" }, row.href ? h("a", { href: row.href }, row.name) : row.name);
    name.style.setProperty("--share", `${size(row) / largest || 0}`);
    return h("tr", {}, name, ...row.values.map((value) => h("td", {}, write(value))));
  });
}

/** @param {Column[]} columns */
function createTimeTable(columns) {
  const means = columns.map(({ report }) => report.mean_game);
  const causes = new Set(means.find(Boolean)?.costs.map(({ topic }) => topic.cause));
  const short = columns.filter(({ report }) => !report.mean_game);
  const needs = short.map(({ name, report }) =>
    name ? text("too_few_to_compare", { name }) : text("findings_need_timed", { count: report.timed_games_needed }),
  );
  if (causes.size === 0) return createTable("time_heading", columns, [], joinSentences(needs));
  const write = (/** @type {number | null} */ ms) => decimal(ms && ms / 1000, 1);
  // The patterns make one row, since it takes hundreds of games to rank them. One that stands out is a finding.
  const rows = [...causes].map((cause) => {
    const parts = means.map((mean) => mean?.costs.filter(({ topic }) => topic.cause === cause));
    // What never came up, as chords in games without flags, gets a dash and no flattering zero.
    const values = parts.map((costs) =>
      costs?.some(({ count }) => count > 0) ? costs.reduce((sum, { ms }) => sum + ms, 0) : null,
    );
    return { name: nameTopic({ cause, pattern: null }), href: lessonFor(cause), values };
  });
  const felt = rows.filter(({ values }) => values.some((ms) => Number(ms) >= LEAST_MS));
  const totals = [
    createTotal(
      "whole_board",
      means.map((mean) => write(mean?.time_ms ?? null)),
    ),
    createTotal(
      "clicks_and_zini",
      means.map((mean) => `${decimal(mean?.clicks ?? null, 0)} / ${decimal(mean?.zini ?? null, 0)}`),
    ),
  ];
  return createTable(
    "time_heading",
    columns,
    [...createRows(felt, write), ...totals],
    joinSentences([...needs, text("time_note")]),
  );
}

/** @param {Column[]} columns */
function createLossTable(columns) {
  const reports = columns.map(({ report }) => report);
  const isCompared = columns.length > 1;
  const rows = reports[0].losses.map(({ cause }, at) => {
    // Two sets of games differ in size, so only their shares compare.
    const values = reports.map(({ losses, games }) => (games > 0 ? losses[at].count / (isCompared ? games : 1) : null));
    const latest = columns[0].games.find(({ digest }) => digest.loss?.cause === cause);
    const href = latest && exampleAddress(latest.id, Number(latest.digest.loss?.turn), cause);
    return { name: nameLoss(cause), href, values };
  });
  const met = rows.filter(({ values }) => values.some(Boolean));
  const totals = [
    createTotal(
      "win_rate",
      reports.map(({ games, wins }) => percentage(games > 0 ? wins / games : null)),
    ),
    createTotal(
      "games_analysed",
      reports.map(({ games }) => decimal(games, 0)),
    ),
    createTotal(
      "games_since",
      columns.map(({ games }) => (games.length > 0 ? day(games[games.length - 1].ended_at) : decimal(null, 0))),
    ),
  ];
  const lines = createRows(met, isCompared ? percentage : (count) => decimal(count, 0));
  return createTable(
    "losses_heading",
    columns,
    [...lines, ...totals],
    text(met.length > 0 ? "losses_note" : "losses_none"),
  );
}

/** @param {Column[]} columns */
export function createBreakdown(columns) {
  return [createTimeTable(columns), createLossTable(columns)];
}
