// Where an embedded game keeps the unfinished games that made way for another: one localStorage entry each, so that
// tabs never overwrite each other's. docs/storage.md has the format.

import { parseOrText } from "../../common/storage.js";

/** @typedef {{ entry: string, boards: string[], progress: number, shelved_at: number }} Row */

const INFIX = ".unfinished.";
/** Restarting one board again and again must not push out the game of another. */
const MOST_OF_A_BOARD = 3;
const MOST = 20;

/**
 * The name of a play's entry.
 * @param {string} key
 * @param {number} name
 */
export const entryOf = (key, name) => key + INFIX + name;

/** @param {string} entry */
const readRow = (entry) => /** @type {Row | null} */ (parseOrText(`${localStorage.getItem(entry)}`));

/**
 * @param {string} key
 * @returns {Row[]} Newest first.
 */
export function rowsOf(key) {
  return Object.keys(localStorage)
    .filter((entry) => entry === entryOf(key, Number(entry.split(INFIX).pop())))
    .map((entry) => ({ .../** @type {Row} */ (readRow(entry)), entry }))
    .filter(({ boards }) => Array.isArray(boards))
    .sort((a, b) => b.shelved_at - a.shelved_at);
}

/**
 * @param {string} key
 * @param {number} name
 * @param {number} progress
 * @returns {boolean} Whether no copy that came further is there.
 */
export function dropLesser(key, name, progress) {
  const entry = entryOf(key, name);
  const held = readRow(entry)?.progress ?? 0;
  if (held <= progress) localStorage.removeItem(entry);
  return held <= progress;
}

/** @param {string} key */
export function trim(key) {
  /** @type {Record<string, number>} */
  const counts = {};
  rowsOf(key).forEach(({ entry, boards: [board] }, index) => {
    counts[board] = (counts[board] ?? 0) + 1;
    if (index >= MOST || counts[board] > MOST_OF_A_BOARD) localStorage.removeItem(entry);
  });
}
