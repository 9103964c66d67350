// The parts of the statistics of one category.

import { h, icon } from "../../common/dom.js";
import { averages, MEASURES, recordHolder } from "../data/tally.js";
import { localDay } from "../shell/dates.js";
import { PLAY } from "../shell/icons.js";
import { day, decimal, duration, percentage, seconds } from "../shell/numbers.js";
import { text } from "./words.js";

/**
 * @import { Key } from "./words.js"
 * @import { Measure, Tally, TimedWin } from "../data/tally.js"
 * @typedef {Record<"time_ms" | "bbbv_rate" | "efficiency", number | null>} Measured
 */

const AVERAGE_LENGTHS = [5, 12, 50];

/** @type {Record<Measure, (figures: Measured) => string>} */
export const WRITE = {
  time: ({ time_ms }) => seconds(time_ms),
  bbbv_rate: ({ bbbv_rate }) => decimal(bbbv_rate, 2),
  efficiency: ({ efficiency }) => percentage(efficiency),
};

/** @param {{ id: string, has_replay: boolean }} game The attributes of a link to its replay, if it has one. */
export function linkTo({ id, has_replay }) {
  return has_replay ? { href: `#analyse/game/${id}`, title: text("watch_replay") } : undefined;
}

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
 */
function recordTile(measure, win) {
  const link = win && linkTo(win);
  return h(
    link ? "a" : "div",
    { class: "record-tile", ...link },
    h("span", {}, text(measure)),
    h("b", {}, win ? WRITE[measure](win) : decimal(null, 0)),
    win && h("small", {}, day(win.ended_at)),
    link && icon(PLAY),
  );
}

/** @param {Tally} tally */
export function recordTiles(tally) {
  /** @type {(heading: Key, prefix: "" | "nf_") => Node[]} */
  const row = (heading, prefix) => {
    const wins = MEASURES.map((measure) => recordHolder(tally, `${prefix}${measure}`));
    if (!wins.some(Boolean)) return [];
    const tiles = MEASURES.map((measure, at) => recordTile(measure, wins[at]));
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
    h("table", { class: "figure-table", "aria-labelledby": heading }, h("thead", {}, head), h("tbody", {}, ...rows)),
  ];
}

/** @param {Tally} tally */
export function bestTimes({ best }) {
  const rows = best.map((win) => {
    const link = linkTo(win);
    const first = link ? h("a", { class: "watch", ...link }, WRITE.time(win), icon(PLAY)) : WRITE.time(win);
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
  return table("averages", ["wins", ...MEASURES], rows);
}
