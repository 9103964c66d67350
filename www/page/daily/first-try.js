// Notes which play of a day's board was begun first. An abandoned game leaves no result to tell that.

import { parseOrText, PREFIX } from "../../common/storage.js";
import { isObject, keyOf, localEntries, VERSION } from "../storage/format.js";

/** @typedef {Pick<import("../../engine/types.js").Summary, "id" | "date">} Play */

const KEY = `${PREFIX}first-tries`;
const BOARDS_KEPT = 100;

/** @returns {Record<string, unknown>} A play's id for each date, the latest last. */
function readPlays() {
  const stored = parseOrText(localEntries((key) => key === KEY)[0]?.[1] ?? "");
  return isObject(stored) && isObject(stored.plays) ? stored.plays : {};
}

/** @param {Play} play One that has just begun. */
export function noteTry({ id, date }) {
  const plays = readPlays();
  if (!date || date in plays) return;
  const latest = [...Object.entries(plays), [date, keyOf(id)]].slice(-BOARDS_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, plays: Object.fromEntries(latest) }));
  } catch {
    // Then the first try to end is taken for the first.
  }
}

/** @param {Play} play Whether another play of its daily board was begun before it. */
export function isRestarted({ id, date }) {
  const first = date && readPlays()[date];
  return Boolean(first) && first !== keyOf(id);
}
