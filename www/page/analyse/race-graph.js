// Two players' progress over time on one graph. The lead changes where the lines cross.

import { h, svg } from "../../common/dom.js";
import { text } from "../data/contest.js";

/**
 * @param {import("../../engine/types.js").PacePoints[]} paces The player's own comes first.
 * @param {number} endMs
 */
export function createRaceGraph(paces, endMs) {
  const lines = paces.map((pace) =>
    svg("polyline", { points: pace.map(([ms, cleared]) => `${ms / (endMs || 1)},${1 - cleared}`).join(" ") }),
  );
  return h(
    "div",
    { class: "pace-graph", role: "img", "aria-label": text("race_graph") },
    h("small", {}, text("race_graph_axis")),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...lines),
  );
}
