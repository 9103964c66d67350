// Asks the rules what each day's result did to the daily streak.

import { full } from "../../engine/full.js";
import { dateOfDay, dayNumber, localDay, utcOffset } from "./dates.js";

/** @typedef {ReturnType<typeof dailyStreak>} DailyStreak */

/** @param {import("../statistics/tally.js").Totals} totals From `readTotals`, which has loaded the rules. */
export function dailyStreak({ days: results }) {
  // An earlier release stored no time zone, and the device's own is the likeliest.
  const tries = Object.entries(results).map(([date, result]) => ({
    ...result,
    utc_offset: result.utc_offset ?? utcOffset(result.ended_at),
    day: dayNumber(date),
  }));
  const { days, streak, best_streak } = full().daily_standing(tries, localDay(Date.now()));
  const judged = days.map((day) => ({ ...day, result: results[dateOfDay(day.day)] })).filter(({ result }) => result);
  return { streak, bestStreak: best_streak, days: new Map(judged.map((day) => [dateOfDay(day.day), day])) };
}
