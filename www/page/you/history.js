// Filters and sorts the list of every result.

import { boardOf } from "../data/board-key.js";
import { ownerOf } from "../data/index-keys.js";
import { wasPlayedOn } from "../data/play.js";

/**
 * @typedef {ReturnType<typeof createRow>} Row
 * @typedef {{ board: string, kind: string, outcome: string, player: string }} Choices Empty text lets all through.
 * @typedef {Choices & { noFlags: boolean, starred: boolean }} Filter
 * @typedef {"order" | "time_ms" | "bbbv" | "bbbv_rate" | "efficiency"} Column
 * @typedef {{ column: Column, isAscending: boolean }} Order
 */

/** In the filter of players, the games that were played on this page. Any other choice is an owner. */
export const PLAYED_HERE = "here";

/** A loss's figures are of part of a board, so they do not compete with those of wins. */
const WINS_FIRST = ["time_ms", "bbbv_rate", "efficiency"];

/**
 * @param {import("../data/play.js").EndedPlay} play
 * @param {import("../../engine/types.js").ResultStanding} standing
 */
export function createRow({ id, ending, recording, starred, imported }, standing) {
  const { ended_at, utc_offset, won, time_ms, bbbv, bbbv_solved, clicks, assisted, paused, origin, date } =
    ending.result;
  const { kind, no_record, no_flags, bbbv_rate, efficiency } = standing;
  return {
    id,
    order: ending.order,
    has_replay: Boolean(recording),
    is_played_on: wasPlayedOn({ ending, recording }),
    starred,
    imported,
    board: boardOf(ending.result),
    ended_at,
    utc_offset,
    won,
    time_ms,
    bbbv,
    bbbv_solved,
    clicks,
    assisted,
    paused,
    origin,
    date,
    kind,
    no_record,
    no_flags,
    bbbv_rate,
    efficiency,
  };
}

/**
 * @param {Row[]} rows Newest first, which is how equals stay.
 * @param {Filter} filter
 * @param {Order} order
 */
export function arrange(rows, { board, kind, outcome, player, noFlags, starred }, { column, isAscending }) {
  const chosen = rows.filter(
    (row) =>
      (!board || row.board === board) &&
      (!kind || row.kind === kind) &&
      (!outcome || row.won === (outcome === "won")) &&
      (!player || (ownerOf(row) || PLAYED_HERE) === player) &&
      (!noFlags || row.no_flags) &&
      (!starred || row.starred),
  );
  const sign = isAscending ? 1 : -1;
  const putsWinsFirst = WINS_FIRST.includes(column);
  // Worked out once for each row: comparing the rows themselves takes several times as long.
  const ranks = Float64Array.from(chosen, (row) => sign * (row[column] ?? sign * Number.MAX_VALUE));
  const groups = Uint8Array.from(chosen, (row) => Number(putsWinsFirst && !row.won));
  const places = [...chosen.keys()].sort((a, b) => groups[a] - groups[b] || ranks[a] - ranks[b]);
  return places.map((place) => chosen[place]);
}
