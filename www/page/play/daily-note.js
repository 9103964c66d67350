// What a player should know of a daily board and the streak, before the game or after it.

import { h } from "../../common/dom.js";
import { dateOfDay } from "../shell/dates.js";
import { text } from "./words.js";

/**
 * @param {import("../data/daily-streak.js").DailyStreak} daily
 * @param {string} date Of the board on the table.
 * @returns {Node | string | undefined} Nothing for a board that simply counts.
 */
export function dailyNote({ isOpen, isCounted, streak_at_stake: count, first_open_day }, date) {
  if (!isOpen(date) && !isCounted(date)) return text("daily_off_day");
  const yesterday = dateOfDay(first_open_day);
  if (count && date !== yesterday) return h("a", { href: `#daily=${yesterday}` }, text("daily_at_risk", { count }));
}
