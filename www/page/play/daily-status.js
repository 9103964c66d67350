// Keeps track of the daily streak, for the header's button.

import { dailyStreak } from "../data/daily-streak.js";
import { followEndingsElsewhere } from "../data/journal.js";
import { mayHaveDailyResults, past, readTotals } from "../data/totals.js";
import { today, watchDate } from "../shell/dates.js";
import { game } from "../shell/game.js";

/** @typedef {{ streak: number, isWaiting: boolean }} DailyStatus */

/** @returns {Promise<DailyStatus>} */
async function readStatus() {
  // Someone who has never played it is spared the download of the rules for it.
  if (!(await mayHaveDailyResults())) return { streak: 0, isWaiting: true };
  const { streak, isCounted } = dailyStreak(await readTotals());
  return { streak, isWaiting: !isCounted(today()) };
}

/** @param {(status: DailyStatus) => void} onStatus Called soon, and whenever it may have changed. */
export function followDailyStatus(onStatus) {
  let reading = Promise.resolve();
  let isQueued = false;
  // One at a time, since an import brings its plays in many batches. The calendar says so if this cannot be read.
  const read = () => {
    if (isQueued) return;
    isQueued = true;
    reading = reading
      .then(() => (isQueued = false))
      .then(readStatus)
      .then(onStatus, () => {});
  };
  game.addEventListener("game-end", () => game.summary?.date && read());
  past.addEventListener("change", read);
  followEndingsElsewhere(read);
  watchDate(read);
  read();
}
