// What each day's first try did to the daily streak, which the rules say, and that result to be passed on.

import { sharing } from "words:sharing";
import { full } from "../../engine/full.js";
import { openCopyView } from "../shell/copy-view.js";
import { dateOfDay, dayNumber, localDay } from "../shell/dates.js";
import { linkTo } from "../shell/fragment.js";
import { showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { calendarDate, seconds } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { readTotals } from "./totals.js";

const text = words.adding(sharing);

/** @param {import("../../engine/types.js").DayStanding} day */
function streakLine({ outcome, streak }) {
  if (outcome === "off_day" || outcome === "restarted") return text(`daily_shared_${outcome}`);
  return streak > 0 && text("daily_shared_streak", { count: streak });
}

/** @param {string} date */
export async function shareDailyResult(date) {
  const day = dailyStreak(await showWait(readTotals())).days.get(date);
  if (!day) return void notice(text("daily_no_result"));
  const { won, assisted, time_ms } = day.result;
  const lines = [
    text("daily_heading", { date: calendarDate(date) }),
    text(`daily_${won ? "won" : "lost"}${assisted ? "_assisted" : ""}`, { seconds: seconds(time_ms) }),
    streakLine(day),
    linkTo("daily", date),
  ];
  const content = lines.filter(Boolean).join("\n");
  openCopyView({ title: text("daily_result"), help: text("daily_result_help"), content, shared: { text: content } });
}

/** @typedef {ReturnType<typeof dailyStreak>} DailyStreak */

/** @param {import("./tally.js").Totals} totals From `readTotals`, which has loaded the rules. */
export function dailyStreak({ days: results }) {
  const boardDays = Int32Array.from(Object.keys(results), dayNumber);
  const { days, streak, best_streak } = full().daily_standing(Object.values(results), boardDays, localDay(Date.now()));
  const judged = days.map((day) => ({ ...day, result: results[dateOfDay(day.day)] }));
  return { streak, bestStreak: best_streak, days: new Map(judged.map((day) => [dateOfDay(day.day), day])) };
}
