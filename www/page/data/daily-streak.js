// The daily streak as of now, which the rules work out.

import { full } from "../../engine/full.js";
import { dateOfDay, dayNumber, localDay } from "../shell/dates.js";
import { readTotals } from "./totals.js";

/** @typedef {ReturnType<typeof dailyStreak>} DailyStreak */

/** @param {import("./tally.js").Totals} totals From `readTotals`, which has loaded the rules. */
export function dailyStreak({ days: results, comebacks }) {
  const tries = [...Object.values(results).flat(), ...comebacks];
  const { days, ...standing } = full().daily_standing(tries, localDay(Date.now()));
  const byDate = new Map(days.map((day) => [dateOfDay(day.day), day]));
  return {
    ...standing,
    days: byDate,
    /** @param {string} date */
    isCounted: (date) => Boolean(byDate.get(date)?.streak),
    /** @param {string} date Whether a win now would count for it. */
    isOpen: (date) => standing.first_open_day <= dayNumber(date) && dayNumber(date) <= standing.last_open_day,
  };
}

/** @throws If the rules cannot be loaded. */
export const readDailyStreak = () => readTotals().then(dailyStreak);
