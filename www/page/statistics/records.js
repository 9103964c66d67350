// What follows an ending: its place among the player's games is found, and old replays make room.

import { dailyStreak } from "../daily/streak.js";
import { results } from "../storage/collections.js";
import { trimReplays } from "./kept-replays.js";
import { boardOf, recordEndings, recordHolder, tallyOf } from "./tally.js";
import { readTotals } from "./totals.js";

/**
 * @import { Result } from "./result.js"
 * @import { RecordName, Totals } from "./tally.js"
 */

/**
 * @typedef {object} Place
 * @property {number | null} best_ms The best time of its category before this game.
 * @property {RecordName[]} records Those that it set. One without flags is named only if it is not the overall one too.
 * @property {number | null} streak Its category's. Known boards have none.
 * @property {{ streak: number, isFirstTry: boolean, extendsStreak: boolean } | null} daily
 */

/**
 * The stored result, if it is of this very ending. An undo, or another tab, gives one play several.
 * @param {Result} result
 * @param {boolean} isNew
 */
async function findCounted(result, isNew) {
  const stored = await results.get(result.id);
  if (!stored) return undefined;
  // An undo makes a game assisted. Earlier releases did not store that.
  const isAlike = (stored.assisted ?? result.assisted) === result.assisted && stored.won === result.won;
  const isSame = isNew ? stored.ended_at === result.ended_at : isAlike && stored.time_ms === result.time_ms;
  return isSame ? stored : undefined;
}

/**
 * @param {Totals} totals
 * @param {string} date
 * @param {Result} [counted]
 */
function dailyPlace(totals, date, counted) {
  const { streak, days } = dailyStreak(totals);
  const day = days.get(date);
  // An earlier release stored its result without the date.
  const isFirstTry = Boolean(counted && !counted.restarted && (!day || day.result.id === counted.id));
  return { streak, isFirstTry, extendsStreak: isFirstTry && day?.outcome === "won" };
}

/**
 * @param {Result} result
 * @param {import("../../engine/types.js").Kind} kind
 * @param {boolean} isNew False for an ending that was not stored just now: one after an undo, or one restored.
 * @returns {Promise<Place>}
 * @throws If the rules cannot be loaded.
 */
export async function afterEnding(result, kind, isNew) {
  const totals = await readTotals();
  const counted = await findCounted(result, isNew);
  const tally = tallyOf(totals, { board: boardOf(result), kind });
  const own = tally.records.find(({ win }) => win.ended_at === counted?.ended_at && win.time_ms === counted.time_ms);
  const earlier = tally.records.filter(
    (record) => record !== own && record.win.ended_at <= (counted?.ended_at ?? Infinity),
  );
  const names = own?.names ?? [];
  // Browsers may evict what is not persistent. Firefox asks the player, so this waits for something worth keeping.
  if (isNew && own) navigator.storage?.persist?.().catch(() => {});
  // The next ending tries again.
  if (totals.isComplete) trimReplays(recordEndings(totals)).catch(() => {});
  return {
    best_ms: recordHolder({ records: earlier }, "time")?.time_ms ?? null,
    records: names.filter((name) => !names.some((overall) => name === `nf_${overall}`)),
    streak: kind === "known" ? null : tally.streak,
    daily: result.date ? dailyPlace(totals, result.date, counted) : null,
  };
}
