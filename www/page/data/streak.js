// Asks the rules what each day's result did to the daily streak.

import { full } from "../../engine/full.js";
import { dateOfDay, dayNumber, localDay } from "../shell/dates.js";

/** @typedef {ReturnType<typeof dailyStreak>} DailyStreak */

/** @param {import("./tally.js").Totals} totals From `readTotals`, which has loaded the rules. */
export function dailyStreak({ days: results }) {
  const boardDays = Int32Array.from(Object.keys(results), dayNumber);
  const { days, streak, best_streak } = full().daily_standing(Object.values(results), boardDays, localDay(Date.now()));
  const judged = days.map((day) => ({ ...day, result: results[dateOfDay(day.day)] }));
  return { streak, bestStreak: best_streak, days: new Map(judged.map((day) => [dateOfDay(day.day), day])) };
}
