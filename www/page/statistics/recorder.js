// Keeps the result and the replay of a game that has ended on the page.

import { warnCannotSave } from "../notice.js";
import { createReplay } from "../replays/entry.js";
import { replays, results } from "../storage/collections.js";

/** Stores what an earlier visit had no time to. */
export function settleRecords() {
  results.settle();
  replays.settle();
}

/**
 * @param {import("./result.js").Result} result
 * @param {import("../../common/private-events.js").Copy} ending
 * @returns {Promise<boolean>} Whether the result counts.
 */
export async function recordEnding(result, { game: save, summary }) {
  // An undo after the end neither erases a result nor earns another, but each ending can be watched.
  const counts = summary.endings === 1;
  const replay = createReplay(result, save, summary.kind);
  // Both are noted before anything is waited for, as the tab may close at once.
  const saved = await Promise.all([!counts || results.add(result), replays.add(replay)]);
  if (saved.includes(false)) warnCannotSave();
  return counts;
}
