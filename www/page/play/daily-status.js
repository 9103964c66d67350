// Keeps track of the daily streak, for the header's button.

import { PLAYS, SUMS, TOTALS, transact } from "../data/database.js";
import { followEndingsElsewhere, settle, waitingPlays } from "../data/journal.js";
import { moveOldResults } from "../data/old-data.js";
import { past } from "../data/past.js";
import { today, watchDate } from "../shell/dates.js";
import { game } from "../shell/game.js";

/** @typedef {{ streak: number, isWaiting: boolean }} DailyStatus */

/** Someone who has never played the daily board is spared the download of the rules for it. */
async function mayHaveResults() {
  await moveOldResults();
  if (!(await settle())) return waitingPlays().some(({ ending }) => ending?.result.date);
  return transact("readonly", async (transaction) => {
    const totals = await transaction.objectStore(SUMS).get(TOTALS);
    const later = IDBKeyRange.lowerBound(totals?.through ?? [], true);
    const unsummed = await transaction.objectStore(PLAYS).index("results").getKey(later);
    return Boolean(unsummed) || Object.keys(totals?.days ?? {}).length > 0;
  });
}

/** @returns {Promise<DailyStatus>} */
async function readStatus() {
  if (!(await mayHaveResults())) return { streak: 0, isWaiting: true };
  const { readDailyStreak } = await import("../data/daily-streak.js");
  const { streak, isCounted } = await readDailyStreak();
  return { streak, isWaiting: !isCounted(today()) };
}

/** @param {(status: DailyStatus) => void} onStatus Called soon, and whenever it may have changed. */
export function followDailyStatus(onStatus) {
  let reading = Promise.resolve();
  // In turn, so that an older answer cannot come last. The calendar says so if this cannot be read.
  const read = () => (reading = reading.then(readStatus).then(onStatus, () => {}));
  game.addEventListener("game-end", () => game.summary?.date && read());
  past.addEventListener("change", read);
  followEndingsElsewhere(read);
  watchDate(read);
  read();
}
