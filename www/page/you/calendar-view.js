// The daily board's streak, and a calendar from which any day so far can be played.

import { fill, h, icon, setText } from "../../common/dom.js";
import { dailyStreak, shareDailyResult } from "../data/daily-result.js";
import { readTotals } from "../data/totals.js";
import { addMonths, dateOfDay, localDay, monthOf, writeDay } from "../shell/dates.js";
import { createPager } from "../shell/fields.js";
import { decimal, seconds } from "../shell/numbers.js";
import { go } from "../shell/router.js";
import { words } from "../shell/words.js";
import { figureList } from "./figures.js";
import { createMark, createMonthGrid } from "./month-grid.js";
import { text } from "./words.js";

/** @import { DailyStreak } from "../data/daily-result.js" */

const FLAME = "M12 2.5c.6 4 6.5 6.5 6.5 12a6.5 6.5 0 01-13 0c0-2.3 1-3.8 2.3-5 .3 1.5.9 2.3 1.7 2.7C9 8.5 10 5 12 2.5z";

/** @param {DailyStreak} daily */
function createStreak({ streak, bestStreak, days }) {
  const figures = figureList("daily-figures", [
    ["daily_streak", decimal(streak, 0)],
    ["best_streak", decimal(bestStreak, 0)],
    ["days_won", decimal([...days.values()].filter(({ result }) => result.won).length, 0)],
  ]);
  return h("div", { class: streak > 0 ? "daily-streak alight" : "daily-streak" }, icon(FLAME), figures);
}

/** @param {DailyStreak} daily The rare outcomes are listed only for someone who has had them. */
function createLegend({ days }) {
  const usual = /** @type {const} */ (["won", "lost", "off_day"]);
  const all = new Set([...usual, ...[...days.values()].map(({ outcome }) => outcome)]);
  return h(
    "ul",
    { class: "legend" },
    ...[...all].map((outcome) => h("li", {}, createMark(outcome), text(`day_${outcome}`))),
  );
}

/** @param {number} day */
const play = (day) => go(`#daily=${dateOfDay(day)}`, { isAgain: true });

/**
 * What became of one day, and what can be done with it.
 * @param {DailyStreak} daily
 * @param {number} day
 * @param {boolean} isToday
 */
function describeDay({ days }, day, isToday) {
  const { result } = days.get(dateOfDay(day)) ?? {};
  const outcome = result
    ? text(result.won ? "replay_won" : "replay_lost", { seconds: seconds(result.time_ms) })
    : text(isToday ? "daily_today_help" : "daily_late_help");
  const date = writeDay(day, words.language, { weekday: "long", month: "long", day: "numeric" });
  return [
    h("p", {}, h("b", {}, date), h("small", {}, outcome)),
    result && h("button", { class: "primary", onclick: () => shareDailyResult(dateOfDay(day)) }, text("share_result")),
    h("button", { class: !result && "primary", onclick: () => play(day) }, text(result ? "daily_play_again" : "play")),
  ];
}

/*/** @returns {Promise<import("./you.js").Tab>} */
export async function showCalendar() {
  const totals = await readTotals();
  const daily = dailyStreak(totals);
  const today = localDay(Date.now());
  let chosen = today;
  const choose = (/** @type {number} */ day) => {
    chosen = Math.min(day, today);
    setText(month, writeDay(chosen, words.language, { year: "numeric", month: "long" }));
    pager.allow(true, monthOf(chosen, 1).first <= today);
    grid.show(chosen);
    fill(details, ...describeDay(daily, chosen, chosen === today));
  };
  const month = h("h3", { id: "month-name", "aria-live": "polite" });
  const pager = createPager([text("previous_month"), text("next_month")], month, (by) => choose(addMonths(chosen, by)));
  const grid = createMonthGrid(daily.days, today, { choose, play: () => play(chosen) });
  const details = h("div", { class: "chosen-day" });
  choose(today);
  const content = [
    createStreak(daily),
    h("div", { class: "month-sheet" }, pager.element, grid.element),
    details,
    createLegend(daily),
    !totals.isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    h("p", { class: "note" }, text("daily_streak_help")),
  ];
  return { content };
}
