// The mouse's path, drawn over the board up to the moment on show. Its colour tells the time.

import { isTurned } from "../../board/turning.js";
import { h, svg } from "../../common/dom.js";
import { text } from "./words.js";

/** @import { Frame, PathPoint } from "../../engine/types.js" */

/** The path is drawn in so many stretches of one colour each, so a frame has to redraw only the latest. */
const STRETCHES = 40;

/** @param {number} share Of the game's time. From blue through purple to orange, all as light as each other. */
const colourAt = (share) => `oklch(0.62 0.19 ${230 + 190 * share})`;

export class MousePath {
  #stretches;
  #look;
  #drawing = svg("svg", { width: "100%", height: "100%", display: "none", "aria-hidden": "true" });
  #lines = svg("g", { fill: "none", "stroke-width": 1.6, "stroke-linejoin": "round" });
  #isWanted = false;
  button = h("button", { class: "path-button", "aria-pressed": "false" }, text("mouse_path"));
  /** Lies along the time axis, and so says which colour is when. */
  legend = h("div", { class: "path-legend", hidden: true });

  /**
   * @param {PathPoint[]} points At least one.
   * @param {number} endMs
   * @param {import("../../board/study-board.js").StudyBoard} board
   * @param {() => { frame: Frame, isStudied: boolean }} look What is on show. The path makes way for odds and hints.
   */
  constructor(points, endMs, board, look) {
    this.#look = look;
    const stretchOf = (/** @type {PathPoint} */ { time_ms }) => Math.floor((STRETCHES * time_ms) / (endMs + 1));
    this.#stretches = Array.from({ length: STRETCHES }, (_, index) => {
      const stroke = colourAt(index / (STRETCHES - 1));
      const line = svg("polyline", { stroke, "vector-effect": "non-scaling-stroke" });
      this.#lines.append(line);
      return { line, points: /** @type {PathPoint[]} */ ([]), drawn: 0 };
    });
    points.forEach((point, index) => {
      const stretch = this.#stretches[stretchOf(point)].points;
      // It starts where the one before ended.
      if (stretch.length === 0 && index > 0) stretch.push(points[index - 1]);
      stretch.push(point);
    });
    // The numbers fade, or a thin line would be lost among them.
    const veil = svg("rect", { width: "100%", height: "100%", fill: "var(--background)", opacity: 0.7 });
    this.#drawing.append(veil, this.#lines);
    board.cover(h("div", {}, this.#drawing), () => this.draw());
    this.legend.style.background = `linear-gradient(90deg, ${[0, 0.25, 0.5, 0.75, 1].map(colourAt)})`;
    this.button.addEventListener("click", () => {
      this.#isWanted = !this.#isWanted;
      this.button.ariaPressed = `${this.#isWanted}`;
      this.legend.hidden = !this.#isWanted;
      this.draw();
    });
  }

  /** The board calls it with each scene. Call it too when the screen may have turned. */
  draw() {
    const { frame, isStudied } = this.#look();
    const isShown = this.#isWanted && !isStudied;
    this.#drawing.setAttribute("display", isShown ? "block" : "none");
    if (!isShown) return;
    this.#turnLike(frame.state);
    const timeMs = frame.figures.time_ms;
    for (const stretch of this.#stretches) {
      const passed = stretch.points.findLastIndex(({ time_ms }) => time_ms <= timeMs) + 1;
      if (passed === stretch.drawn) continue;
      stretch.drawn = passed;
      const corners = stretch.points.slice(0, passed).map(({ x, y }) => `${x},${y}`);
      stretch.line.setAttribute("points", corners.join(" "));
    }
  }

  /** @param {Frame["state"]} state */
  #turnLike(state) {
    const { rows, cols } = state;
    const turned = isTurned(state);
    this.#drawing.setAttribute("viewBox", turned ? `0 0 ${rows} ${cols}` : `0 0 ${cols} ${rows}`);
    this.#lines.setAttribute("transform", turned ? "matrix(0 1 1 0 0 0)" : "matrix(1 0 0 1 0 0)");
  }
}
