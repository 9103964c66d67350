// The daily board's streak, and a calendar from which any day so far can be played.

import { fill, h, icon, setText } from "../../common/dom.js";
import { shareDailyResult } from "../data/daily-result.js";
import { dailyStreak } from "../data/daily-streak.js";
import { gameTime } from "../data/game-time.js";
import { readTotals } from "../data/totals.js";
import { addMonths, dateOfDay, localDay, monthOf, writeDay } from "../shell/dates.js";
import { createPager } from "../shell/fields.js";
import { FLAME } from "../shell/icons.js";
import { decimal } from "../shell/numbers.js";
import { go } from "../shell/router.js";
import { words } from "../shell/words.js";
import { figureList } from "./figures.js";
import { createMark, createMonthGrid } from "./month-grid.js";
import { text } from "./words.js";

/** @import { DailyStreak } from "../data/daily-streak.js" */

/** @param {DailyStreak} daily */
function createStreak({ streak, best_streak, days }) {
  const figures = figureList("daily-figures", [
    ["daily_streak", decimal(streak, 0)],
    ["best_streak", decimal(best_streak, 0)],
    ["days_won", decimal([...days.values()].filter(({ outcome }) => outcome !== "lost").length, 0)],
  ]);
  return h("div", { class: streak > 0 ? "daily-streak alight" : "daily-streak" }, icon(FLAME), figures);
}

function createLegend() {
  const outcomes = /** @type {const} */ (["star", "won", "lost", "off_day"]);
  const items = outcomes.map((outcome) => h("li", {}, createMark(outcome), text(`day_${outcome}`)));
  return h("ul", { class: "legend" }, ...items, h("li", { class: "waiting" }, text("day_waiting")));
}

/** @param {number} day */
const play = (day) => go(`#daily=${dateOfDay(day)}`, { isAgain: true });

/**
 * What became of one day, and what can be done with it.
 * @param {DailyStreak} daily
 * @param {number} day
 */
function describeDay({ days, isOpen, isCounted }, day) {
  const name = dateOfDay(day);
  const result = days.get(name);
  const isWon = result && result.outcome !== "lost";
  const lines = [
    result && text(isWon ? "replay_won" : "replay_lost", { seconds: gameTime(result.time_ms) }),
    !isCounted(name) && text(isOpen(name) ? "daily_today_help" : "daily_late_help"),
  ];
  const date = writeDay(day, words.language, { weekday: "long", month: "long", day: "numeric" });
  return [
    h("p", {}, h("b", {}, date), ...lines.map((line) => line && h("small", {}, line))),
    h("button", { class: !isWon && "primary", onclick: () => play(day) }, text(result ? "daily_play_again" : "play")),
    result && h("button", { class: isWon && "primary", onclick: () => shareDailyResult(name) }, text("share_result")),
  ];
}

/** @returns {Promise<import("./you.js").Tab>} */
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
    fill(details, ...describeDay(daily, chosen));
  };
  const month = h("h3", { id: "month-name", "aria-live": "polite" });
  const pager = createPager([text("previous_month"), text("next_month")], month, (by) => choose(addMonths(chosen, by)));
  const grid = createMonthGrid(daily, today, { choose, play: () => play(chosen) });
  const details = h("div", { class: "chosen-day" });
  choose(today);
  const content = [
    createStreak(daily),
    h("div", { class: "month-sheet" }, pager.element, grid.element),
    details,
    createLegend(),
    !totals.isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    h("p", { class: "note" }, text("daily_streak_help")),
  ];
  return { content };
}
