// A day's result, as text to pass on.

import { sharing } from "words:sharing";
import { openCopyView } from "../shell/copy-view.js";
import { linkTo } from "../shell/fragment.js";
import { showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { calendarDate } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { readDailyStreak } from "./daily-streak.js";
import { gameTime } from "./game-time.js";

const text = words.adding(sharing);

/** @param {string} date */
export async function shareDailyResult(date) {
  const daily = await showWait(readDailyStreak());
  const day = daily.days.get(date);
  if (!day) return void notice(text("daily_no_result"));
  const { outcome, assisted, time_ms } = day;
  // A day of the running streak tells that, as the card does. An older one tells the streak that it left.
  const streak = day.streak > 0 && daily.isOpen(date) ? daily.streak : day.streak;
  const ending = outcome === "lost" ? "lost" : "won";
  const lines = [
    text("daily_heading", { date: calendarDate(date) }) + (outcome === "star" ? " ⭐" : ""),
    text(`daily_${ending}${assisted ? "_assisted" : ""}`, { seconds: gameTime(time_ms) }),
    outcome === "won" && !assisted && text("daily_shared_restarted"),
    outcome === "off_day" && text("daily_shared_off_day"),
    streak > 0 && text("daily_days", { count: streak }),
    linkTo("daily", date),
  ];
  const content = lines.filter(Boolean).join("\n");
  openCopyView({ title: text("daily_result"), help: text("daily_result_help"), content, shared: { text: content } });
}
