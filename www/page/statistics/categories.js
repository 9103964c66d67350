// The boards and kinds that statistics are kept for, and their names.

import { CHOOSABLE_KINDS } from "../kinds.js";
import { text } from "../words.js";
import { LEVEL_NAMES } from "./result.js";

/** @type {import("../../engine/types.js").Kind[]} In the order in which they are offered. */
export const KINDS = [...CHOOSABLE_KINDS, "known"];

/** @param {string} [kind] As it was stored. Nothing if it is missing, or is one of a newer release. */
export function nameStoredKind(kind) {
  const known = KINDS.find((other) => other === kind);
  return known && text(known);
}

/** @param {string} board As `boardOf` names it. */
export function nameBoard(board) {
  const level = LEVEL_NAMES.find((level) => level === board);
  if (level) return text(level);
  const [rows, cols, count] = board.split("x");
  return text("board_size", { rows, cols, count });
}

/**
 * The custom sizes that have been played, the most played first.
 * @param {import("./tally.js").Totals} totals
 */
export function customBoards({ tallies }) {
  /** @type {Map<string, number>} */
  const played = new Map();
  for (const { board, games } of Object.values(tallies)) played.set(board, (played.get(board) ?? 0) + games);
  for (const level of LEVEL_NAMES) played.delete(level);
  return [...played].sort((a, b) => b[1] - a[1]).map(([board]) => board);
}
