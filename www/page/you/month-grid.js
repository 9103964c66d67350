// A month of daily boards, as a grid with one tab stop.

import { fill, h, icon } from "../../common/dom.js";
import { addMonths, dateOfDay, monthOf, weekdayOf, writeDay } from "../shell/dates.js";
import { LOST, STAR, TICK } from "../shell/icons.js";
import { decimal } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { text } from "./words.js";

/**
 * @import { DailyStreak } from "../data/daily-streak.js"
 * @typedef {import("../../engine/types.js").DayOutcome} Outcome
 */

/** @type {Record<Outcome, string>} Each has a shape of its own, so colour is never the only sign. */
const MARKS = {
  star: STAR,
  won: TICK,
  lost: LOST,
  off_day: "M12 4a8 8 0 100 16 8 8 0 000-16M12 8v4.5l3 1.5",
};

/** @param {Outcome} outcome */
export function createMark(outcome) {
  return h("span", { class: `outcome ${outcome}` }, icon(MARKS[outcome]));
}

/** From 1 for Monday to 7. It goes by the browser's region, and is Monday where the browser does not say. */
function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(navigator.language));
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** @param {number} day Its place in the week, from 0. */
const columnOf = (day) => (weekdayOf(day) - firstWeekday() + 7) % 7;

/** @type {Record<string, (day: number) => number>} */
const KEYS = {
  ArrowLeft: (day) => day - 1,
  ArrowRight: (day) => day + 1,
  ArrowUp: (day) => day - 7,
  ArrowDown: (day) => day + 7,
  Home: (day) => day - columnOf(day),
  End: (day) => day - columnOf(day) + 6,
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

/** @param {number} start Any day that begins a week. */
function createHead(start) {
  const names = Array.from({ length: 7 }, (_, column) => {
    const [short, long] = /** @type {const} */ (["short", "long"]).map((weekday) =>
      writeDay(start + column, words.language, { weekday }),
    );
    return h("th", { scope: "col", abbr: long }, short);
  });
  return h("thead", {}, h("tr", {}, ...names));
}

/**
 * Days count from 1970.
 * @param {DailyStreak} daily
 * @param {number} today
 * @param {{ choose: (day: number) => void, play: () => void }} actions
 */
export function createMonthGrid({ days, isOpen, isCounted }, today, { choose, play }) {
  let chosen = today;
  const body = h("tbody");

  const createCell = (/** @type {number} */ day, /** @type {number} */ number) => {
    const name = dateOfDay(day);
    const { outcome } = days.get(name) ?? {};
    const isWaiting = day <= today && isOpen(name) && !isCounted(name);
    const state = outcome ?? (day > today ? "future" : "unplayed");
    const date = writeDay(day, words.language, { dateStyle: "full" });
    const attributes = {
      role: "gridcell",
      class: isWaiting ? `${state} waiting` : state,
      "aria-label": text("day_label", { date, state: text(`day_${state}`) }),
      "aria-current": day === today && "date",
      "aria-selected": `${day === chosen}`,
      "aria-disabled": day > today && "true",
      tabindex: day <= today && (day === chosen ? 0 : -1),
      onclick: () => day <= today && choose(day),
    };
    return h("td", attributes, h("div", {}, decimal(number, 0), outcome && icon(MARKS[outcome])));
  };

  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const isPlay = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.ctrlKey || event.metaKey || !(isPlay || event.key in KEYS)) return;
    event.preventDefault();
    if (isPlay) play();
    else choose(KEYS[event.key](chosen));
  };
  const attributes = { role: "grid", class: "month", "aria-labelledby": "month-name", onkeydown };
  const element = h("table", attributes, createHead(today - columnOf(today)), body);

  /** @param {number} day Its month is shown, with it chosen. */
  function show(day) {
    chosen = day;
    const hadFocus = element.contains(document.activeElement);
    const { first, length } = monthOf(day);
    const blanks = columnOf(first);
    const cells = Array.from({ length: 7 * Math.ceil((blanks + length) / 7) }, (_, at) =>
      at < blanks || at >= blanks + length ? h("td") : createCell(first + at - blanks, at - blanks + 1),
    );
    fill(
      body,
      ...Array.from({ length: cells.length / 7 }, (_, week) => h("tr", {}, ...cells.slice(7 * week, 7 * week + 7))),
    );
    if (hadFocus) /** @type {HTMLElement} */ (body.querySelector("[tabindex='0']")).focus();
  }
  return { element, show };
}
