// Finds a finished game's place among the player's others.

import { boardOf } from "../data/board-key.js";
import { dailyStreak } from "../data/daily-streak.js";
import { findPlay } from "../data/plays.js";
import { recordHolder, tallyOf } from "../data/tally.js";
import { dropOldMotion, readTotals } from "../data/totals.js";

/** @import { RecordName } from "../data/tally.js" */

/**
 * @typedef {object} Standing
 * @property {boolean} isCounted Whether this very ending is its play's result.
 * @property {number | null} best_ms The best time of its category before this game.
 * @property {RecordName[]} records Those that it beat. One without flags is named only if it is not the overall one too.
 * @property {boolean} isFirstTime Whether it set its category's first time, which beats nothing.
 * @property {number} streak Its category's.
 * @property {import("../data/daily-streak.js").DailyStreak | null} daily
 */

/**
 * Old replays then make room for this one.
 * @param {string} id
 * @param {import("./endings.js").Ending} ending
 * @returns {Promise<Standing>}
 * @throws If the rules cannot be loaded.
 */
export async function findStanding(id, { state, summary, isNew }) {
  const totals = await readTotals();
  const result = (await findPlay(id))?.ending?.result;
  const isCounted =
    summary.endings === 1 && result?.time_ms === summary.time_ms && result.won === (state.status === "won");
  const tally = tallyOf(totals, { board: boardOf({ ...state, level: summary.level }), kind: summary.kind });
  const place = isCounted ? tally.records.findIndex(({ win }) => win.id === id) : -1;
  const names = tally.records[place]?.names ?? [];
  const earlier = place < 0 ? tally.records : tally.records.slice(0, place);
  const beaten = names.filter((name) => recordHolder({ records: earlier }, name));
  // Browsers may evict what is not persistent. Firefox asks the player, so this waits for something worth keeping.
  if (isNew && place >= 0) navigator.storage?.persist?.().catch(() => {});
  // The next ending tries again.
  if (totals.isComplete) dropOldMotion(totals).catch(() => {});
  return {
    isCounted,
    best_ms: recordHolder({ records: earlier }, "time")?.time_ms ?? null,
    records: beaten.filter((name) => !names.some((overall) => name === `nf_${overall}`)),
    isFirstTime: place === 0,
    streak: tally.streak,
    daily: summary.date ? dailyStreak(totals) : null,
  };
}
