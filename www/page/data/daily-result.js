// A day's result, to be passed on: that of its first try.

import { sharing } from "words:sharing";
import { openCopyView } from "../shell/copy-view.js";
import { linkTo } from "../shell/fragment.js";
import { showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { calendarDate, seconds } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { dailyStreak } from "./streak.js";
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
