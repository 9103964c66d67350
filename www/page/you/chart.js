// Winning times as dots in the order of play, under a line of their mean. A screen reader gets it as a sentence.

import { svg } from "../../common/dom.js";
import { day, decimal } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { text } from "./words.js";

/** Percentages let the chart take any width while its text and dots keep their size. */
const PLOT = { left: 10, right: 98 };
/** The line is the mean of this share of the wins on either side. */
const SMOOTHING = 0.08;
/** One game that was left running must not flatten the rest, so this share of the slowest may lie on the top edge. */
const CLIPPED = 0.02;

/**
 * Round ends for the axis, with a round middle.
 * @param {number[]} times
 */
function axisOf(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const best = sorted[0];
  const slow = sorted[Math.ceil((sorted.length - 1) * (1 - CLIPPED))];
  const unit = Math.max(2000, 10 ** Math.floor(Math.log10(slow - best)));
  const bottom = Math.floor(best / unit) * unit;
  return { bottom, top: Math.max(bottom + unit, Math.ceil(slow / unit) * unit) };
}

/** @param {number[]} times */
function smoothed(times) {
  const reach = Math.ceil(times.length * SMOOTHING);
  return times.map((_, index) => {
    const near = times.slice(Math.max(0, index - reach), index + reach + 1);
    return near.reduce((sum, ms) => sum + ms) / near.length;
  });
}

/** @param {{ time_ms: number, ended_at: number }[]} wins Oldest first, and at least two. */
export function createChart(wins) {
  const times = wins.map(({ time_ms }) => time_ms);
  const last = wins.length - 1;
  const { bottom, top } = axisOf(times);
  const across = (/** @type {number} */ index) => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  const down = (/** @type {number} */ ms) => (100 * (top - Math.min(ms, top))) / (top - bottom);
  const x = (/** @type {number} */ index) => `${across(index)}%`;
  const y = (/** @type {number} */ ms) => `${down(ms)}%`;

  const rules = [bottom, (bottom + top) / 2, top].flatMap((ms) => [
    svg("line", { class: "rule", x1: x(0), x2: x(last), y1: y(ms), y2: y(ms) }),
    svg("text", { x: x(0), y: y(ms), dx: -8, dy: 4, "text-anchor": "end" }, decimal(ms / 1000, 0)),
  ]);
  const dates = [
    svg("text", { x: x(0), y: "100%", dy: 18 }, day(wins[0].ended_at)),
    svg("text", { x: x(last), y: "100%", dy: 18, "text-anchor": "end" }, day(wins[last].ended_at)),
  ];
  const dots = wins.map(({ time_ms, ended_at }, index) => {
    const tip = svg("title", {}, `${words.tenths(time_ms)} · ${day(ended_at)}`);
    return svg("circle", { r: wins.length > 100 ? 2 : 3, cx: x(index), cy: y(time_ms) }, tip);
  });
  const points = smoothed(times).map((ms, index) => `${across(index)},${down(ms)}`);
  const line = svg("polyline", { class: "trend", points: points.join(" ") });
  const stretched = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, line);
  const label = text("chart_summary", {
    count: times.length,
    first: words.tenths(times[0]),
    last: words.tenths(times[last]),
    best: words.tenths(Math.min(...times)),
    worst: words.tenths(Math.max(...times)),
  });
  return svg("svg", { class: "chart", role: "img", "aria-label": label }, ...rules, ...dates, ...dots, stretched);
}
