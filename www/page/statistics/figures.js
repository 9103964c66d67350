// The parts of the statistics of one category.

import { h, icon } from "../../common/dom.js";
import { localDay } from "../daily/dates.js";
import { PLAY } from "../icons.js";
import { day, decimal, duration, percentage, seconds } from "../numbers.js";
import { text } from "../words.js";
import { createChart } from "./chart.js";
import { averages, MEASURES, recordHolder } from "./tally.js";

/**
 * @import { Key } from "../words.js"
 * @import { Measure, Tally, TimedWin } from "./tally.js"
 * @typedef {Record<"time_ms" | "bbbv_rate" | "efficiency", number | null>} Measured
 * @typedef {(win: TimedWin) => (() => void) | undefined} Watcher Gives what opens a win's replay, if that is held.
 */

const AVERAGE_LENGTHS = [5, 12, 50];

/** @type {Record<Measure, (figures: Measured) => string>} */
export const WRITE = {
  time: ({ time_ms }) => seconds(time_ms),
  bbbv_rate: ({ bbbv_rate }) => decimal(bbbv_rate, 2),
  efficiency: ({ efficiency }) => percentage(efficiency),
};

/**
 * @param {string} className
 * @param {[name: Key, value: string][]} figures
 */
export function figureList(className, figures) {
  const items = figures.map(([name, value]) => h("div", {}, h("dt", {}, text(name)), h("dd", {}, value)));
  return h("dl", { class: `figures ${className}` }, ...items);
}

/** @param {Tally} tally */
export function totalsList({ kind, games, wins, streak, bestStreak }) {
  const hasStreaks = kind !== "known";
  return figureList("totals", [
    ["games", decimal(games, 0)],
    ["wins", decimal(wins, 0)],
    ["win_rate", percentage(games > 0 ? wins / games : null)],
    ["streak", decimal(hasStreaks ? streak : null, 0)],
    ["best_streak", decimal(hasStreaks ? bestStreak : null, 0)],
  ]);
}

/** @param {Tally} tally */
export function todaySummary({ lastDay }) {
  if (lastDay.day !== localDay(Date.now())) return [];
  const figures = figureList("today", [
    ["games", decimal(lastDay.games, 0)],
    ["wins", decimal(lastDay.wins, 0)],
    ["best_seconds", seconds(lastDay.bestMs)],
    ["time_played", duration(lastDay.playedMs)],
  ]);
  return [h("h3", {}, text("today")), figures];
}

/**
 * @param {Measure} measure
 * @param {TimedWin | undefined} win
 * @param {Watcher} watcher
 */
function recordTile(measure, win, watcher) {
  const onclick = win && watcher(win);
  return h(
    onclick ? "button" : "div",
    { class: "record-tile", onclick, title: onclick && text("watch_replay") },
    h("span", {}, text(measure)),
    h("b", {}, win ? WRITE[measure](win) : decimal(null, 0)),
    win && h("small", {}, day(win.ended_at)),
    onclick && icon(PLAY),
  );
}

/**
 * @param {Tally} tally
 * @param {Watcher} watcher
 */
export function recordTiles(tally, watcher) {
  /** @type {(heading: Key, prefix: "" | "nf_") => Node[]} */
  const row = (heading, prefix) => {
    const wins = MEASURES.map((measure) => recordHolder(tally, `${prefix}${measure}`));
    if (!wins.some(Boolean)) return [];
    const tiles = MEASURES.map((measure, at) => recordTile(measure, wins[at], watcher));
    const group = { class: `record-tiles ${heading}`, role: "group", "aria-label": text(heading) };
    return [h("h3", {}, text(heading)), h("div", group, ...tiles)];
  };
  return [...row("all_records", ""), ...row("no_flag_records", "nf_")];
}

/**
 * @param {Key} heading
 * @param {Key[]} columns
 * @param {HTMLElement[]} rows
 */
function table(heading, columns, rows) {
  if (rows.length === 0) return [];
  const head = h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, text(name))));
  return [
    h("h3", { id: heading }, text(heading)),
    h("table", { "aria-labelledby": heading }, h("thead", {}, head), h("tbody", {}, ...rows)),
  ];
}

/**
 * @param {Tally} tally
 * @param {Watcher} watcher
 */
export function bestTimes({ best }, watcher) {
  const rows = best.map((win) => {
    const [onclick, time] = [watcher(win), WRITE.time(win)];
    const first = onclick
      ? h("button", { class: "watch", title: text("watch_replay"), onclick }, time, icon(PLAY))
      : time;
    const cells = [first, decimal(win.bbbv, 0), WRITE.bbbv_rate(win), WRITE.efficiency(win), day(win.ended_at)];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  });
  return table("best_times", ["time", "bbbv", "bbbv_rate", "efficiency", "date"], rows);
}

/** @param {Tally} tally */
export function recentForm(tally) {
  const rows = AVERAGE_LENGTHS.flatMap((count) => {
    const means = averages(tally, count);
    if (!means) return [];
    const cells = MEASURES.map((measure) => h("td", {}, WRITE[measure](means)));
    return h("tr", {}, h("th", { scope: "row" }, text("last_wins", { count })), ...cells);
  });
  const chart = tally.recent.length > 1 ? [h("h3", {}, text("recent_times")), createChart(tally.recent)] : [];
  return [...table("averages", ["wins", ...MEASURES], rows), ...chart];
}
