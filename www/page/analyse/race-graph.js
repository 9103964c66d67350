// Two players' progress over time on one graph. The lead changes where the lines cross.

import { h, svg } from "../../common/dom.js";
import { text } from "../data/contest.js";
import { percentage } from "../shell/numbers.js";

/** @import { PacePoints } from "../../engine/types.js" */

export class RaceGraph {
  #endMs;
  #least;
  #most;

  /**
   * @param {PacePoints[]} paces The player's own comes first.
   * @param {number} endMs
   */
  constructor(paces, endMs) {
    // The first click may open most of a small board, which would leave the race itself no room.
    const races = paces.map((pace) => pace.slice(pace.findLastIndex(([ms]) => ms === 0)));
    this.#endMs = endMs;
    this.#least = Math.min(...races.map((pace) => pace[0][1]));
    this.#most = Math.max(...races.map((pace) => pace[pace.length - 1][1]));
    const lines = races.map((pace) =>
      svg("polyline", { points: pace.map((point) => this.locate(...point)).join(" ") }),
    );
    this.element = h(
      "div",
      { class: "pace-graph", role: "img", "aria-label": text("race_graph") },
      h("small", {}, text("race_graph_axis", { least: percentage(this.#least), most: percentage(this.#most) })),
      svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...lines),
    );
  }

  /**
   * @param {number} timeMs
   * @param {number} cleared
   * @returns {[x: number, y: number]} From 0 to 1, from the top left corner.
   */
  locate(timeMs, cleared) {
    return [timeMs / (this.#endMs || 1), (this.#most - cleared) / (this.#most - this.#least || 1)];
  }
}
