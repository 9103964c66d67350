// A line chart of winning times, which a screen reader gets as a sentence.

import { svg } from "../../common/dom.js";
import { day, decimal, seconds } from "../shell/numbers.js";
import { text } from "./words.js";

/** Percentages let the chart take any width while its text and dots keep their size. */
const PLOT = { left: 10, right: 98 };

/**
 * A round number of milliseconds that is at least this long.
 * @param {number} ms
 */
function axisEnd(ms) {
  const unit = 2 * 10 ** Math.max(3, Math.floor(Math.log10(ms / 2)));
  return Math.max(1, Math.ceil(ms / unit)) * unit;
}

/** @param {import("../data/tally.js").TimedWin[]} wins Oldest first, and at least two. */
export function createChart(wins) {
  const times = wins.map(({ time_ms }) => time_ms);
  const [best, worst] = [Math.min(...times), Math.max(...times)];
  const top = axisEnd(worst);
  const x = (/** @type {number} */ index) => `${PLOT.left + ((PLOT.right - PLOT.left) * index) / (times.length - 1)}%`;
  const y = (/** @type {number} */ ms) => `${100 - (100 * ms) / top}%`;

  const rules = [0, top / 2, top].flatMap((ms) => [
    svg("line", { class: "rule", x1: x(0), x2: x(times.length - 1), y1: y(ms), y2: y(ms) }),
    svg("text", { x: x(0), y: y(ms), dx: -8, dy: 4, "text-anchor": "end" }, decimal(ms / 1000, 0)),
  ]);
  const trend = times
    .slice(1)
    .map((ms, index) =>
      svg("line", { class: "trend", x1: x(index), y1: y(times[index]), x2: x(index + 1), y2: y(ms) }),
    );
  const dots = wins.map(({ time_ms, ended_at }, index) => {
    const look = time_ms === best ? { class: "best", r: 4.5 } : { class: "dot", r: 3 };
    const tip = svg("title", {}, `${seconds(time_ms)} · ${day(ended_at)}`);
    return svg("circle", { ...look, cx: x(index), cy: y(time_ms) }, tip);
  });
  const label = text("chart_summary", {
    count: times.length,
    first: seconds(times[0]),
    last: seconds(times[times.length - 1]),
    best: seconds(best),
    worst: seconds(worst),
  });
  return svg("svg", { class: "chart", role: "img", "aria-label": label }, ...rules, ...trend, ...dots);
}
