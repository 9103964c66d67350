// The history as a file for a spreadsheet. docs/statistics.md lists its columns.

import { BYTE_ORDER_MARK, decimalMarkOf, writeCsvLine } from "../../common/csv.js";
import { onClock } from "../shell/dates.js";

/** @import { Row } from "./history.js" */

/** @type {(value: number | null, digits: number) => number | null} */
const rounded = (value, digits) => value && Number(value.toFixed(digits));

/** @param {Row} row As the clock read where it was played. */
function localTime({ ended_at, utc_offset }) {
  return onClock(ended_at, utc_offset).toJSON()?.slice(0, 19).replace("T", " ");
}

/** @type {Record<string, (row: Row) => import("../../common/csv.js").Value>} */
const COLUMNS = {
  date: localTime,
  player: (row) => row.imported?.player,
  board: (row) => row.board,
  kind: (row) => row.kind,
  result: (row) => (row.won ? "won" : "lost"),
  seconds: (row) => row.time_ms / 1000,
  bbbv: (row) => row.bbbv,
  bbbv_solved: (row) => row.bbbv_solved,
  bbbv_per_second: (row) => rounded(row.bbbv_rate, 3),
  clicks: (row) => row.clicks,
  efficiency: (row) => rounded(row.efficiency, 3),
  no_flags: (row) => Number(row.no_flags),
  assisted: (row) => Number(row.assisted),
  paused: (row) => Number(row.paused),
  starred: (row) => Number(Boolean(row.starred)),
  file: (row) => row.imported?.name,
};

/**
 * @param {Row[]} rows
 * @param {string} locale The device's, which its spreadsheet follows, whatever the page's language.
 */
export function writeHistoryCsv(rows, locale) {
  const decimalMark = decimalMarkOf(locale);
  const cellsOf = (/** @type {Row} */ row) => Object.values(COLUMNS).map((read) => read(row));
  const lines = [Object.keys(COLUMNS), ...rows.map(cellsOf)].map((cells) => writeCsvLine(cells, decimalMark));
  return BYTE_ORDER_MARK + lines.join("");
}
