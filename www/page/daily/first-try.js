// Notes which play of a day's board was begun first. An abandoned game leaves no result to tell that.

import { onCopy, SHELVE_EVENT, UNSHELVE_EVENT } from "../../common/private-events.js";
import { parseOrText, PREFIX } from "../../common/storage.js";
import { isObject, keyOf, localEntries, VERSION } from "../storage/format.js";

const KEY = `${PREFIX}first-tries`;
const BOARDS_KEPT = 100;

/** @returns {Record<string, unknown>} A play's id for each date, the latest last. */
function readPlays() {
  const stored = parseOrText(localEntries((key) => key === KEY)[0]?.[1] ?? "");
  return isObject(stored) && isObject(stored.plays) ? stored.plays : {};
}

/** @param {import("../../common/private-events.js").Copy} copy Once it has begun, its name is its id. */
function noteTry({ name, state, summary: { date } }) {
  if (!date || state.status === "ready" || wasBegun(date)) return;
  const latest = [...Object.entries(readPlays()), [date, keyOf(name)]].slice(-BOARDS_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, plays: Object.fromEntries(latest) }));
  } catch {
    // Then the first try to end is taken for the first.
  }
}

/** @param {HTMLElement} game A play is heard of when it is first kept, or else when it makes way for another. */
export function noteFirstTries(game) {
  for (const type of [UNSHELVE_EVENT, SHELVE_EVENT]) onCopy(game, type, noteTry);
}

/** @param {string} date */
export function wasBegun(date) {
  return date in readPlays();
}

/**
 * Whether another play of a day's board was begun before this one.
 * @param {string} date
 * @param {number | null} id
 */
export function isRestarted(date, id) {
  return (readPlays()[date] ?? keyOf(id)) !== keyOf(id);
}
