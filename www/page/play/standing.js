// Finds a finished game's place among the player's others.

import { dailyStreak } from "../data/daily-result.js";
import { findPlay } from "../data/plays.js";
import { boardOf, recordHolder, tallyOf } from "../data/tally.js";
import { dropOldMotion, readTotals } from "../data/totals.js";

/** @import { RecordName, Totals } from "../data/tally.js" */

/**
 * @typedef {object} Standing
 * @property {boolean} isCounted Whether this very ending is its play's result.
 * @property {number | null} best_ms The best time of its category before this game.
 * @property {RecordName[]} records Those that it set. One without flags is named only if it is not the overall one too.
 * @property {number | null} streak Its category's. Known boards have none.
 * @property {{ streak: number, isFirstTry: boolean, extendsStreak: boolean } | null} daily
 */

/**
 * @param {Totals} totals
 * @param {string} date
 * @param {string | undefined} countedId
 */
function dailyStanding(totals, date, countedId) {
  const { streak, days } = dailyStreak(totals);
  const day = days.get(date);
  const isFirstTry = Boolean(day && day.result.id === countedId && !day.result.restarted);
  return { streak, isFirstTry, extendsStreak: isFirstTry && day?.outcome === "won" };
}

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
  // Browsers may evict what is not persistent. Firefox asks the player, so this waits for something worth keeping.
  if (isNew && place >= 0) navigator.storage?.persist?.().catch(() => {});
  // The next ending tries again.
  if (totals.isComplete) dropOldMotion(totals).catch(() => {});
  return {
    isCounted,
    best_ms: recordHolder({ records: earlier }, "time")?.time_ms ?? null,
    records: names.filter((name) => !names.some((overall) => name === `nf_${overall}`)),
    streak: summary.kind === "known" ? null : tally.streak,
    daily: summary.date ? dailyStanding(totals, summary.date, isCounted ? id : undefined) : null,
  };
}
