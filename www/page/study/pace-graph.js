// A graph of 3BV/s over time, for one game or for several on the same axes. A screen reader gets it as a sentence.

import { study } from "words:study";
import { h, svg } from "../../common/dom.js";
import { decimal } from "../shell/numbers.js";
import { words } from "../shell/words.js";

/** @import { PaceCurve } from "../../engine/types.js" */

const text = words.adding(study);

/**
 * @param {PaceCurve} curve
 * @param {number} index Of one of its rates.
 */
const timeOf = ({ time_ms, rates }, index) => (time_ms * index) / (rates.length - 1);

/** @param {PaceCurve} curve */
function describePace(curve) {
  const { rates } = curve;
  const highest = Math.max(...rates);
  const lowest = Math.min(...rates);
  const when = (/** @type {number} */ rate) => decimal(timeOf(curve, rates.indexOf(rate)) / 1000, 0);
  return text("pace_summary", {
    highest: decimal(highest, 1),
    highest_at: when(highest),
    lowest: decimal(lowest, 1),
    lowest_at: when(lowest),
  });
}

/**
 * The time axis spans the element's whole width, so that a caller can lay its own marks over it.
 * @param {PaceCurve[]} curves The first is filled and described. Any others are lines to compare it with.
 */
export function createPaceGraph(curves) {
  const drawn = curves.filter(({ rates }) => rates.length > 0);
  if (drawn.length === 0) return h("div", { class: "pace-graph" });
  const endMs = Math.max(...drawn.map(({ time_ms }) => time_ms));
  const highest = Math.max(...drawn.flatMap(({ rates }) => rates));
  // A beginner's pace stays under 1, and would be a flat line on an axis of whole numbers.
  const digits = highest < 1 ? 1 : 0;
  const top = Math.max(Math.ceil(highest * 10 ** digits), 1) / 10 ** digits;

  const pointsOf = (/** @type {PaceCurve} */ curve) =>
    curve.rates.map((rate, index) => `${timeOf(curve, index) / endMs},${1 - rate / top}`).join(" ");
  const [first] = drawn;
  const area = svg("polygon", { points: `0,1 ${pointsOf(first)} ${first.time_ms / endMs},1` });
  const lines = drawn.map((curve) => svg("polyline", { points: pointsOf(curve) }));
  return h(
    "div",
    { class: "pace-graph", role: "img", "aria-label": describePace(first) },
    h("small", {}, text("pace_top", { rate: decimal(top, digits) })),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, area, ...lines),
  );
}
