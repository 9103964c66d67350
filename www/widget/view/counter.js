// A toolbar's number: as text, and as the three red digits that the classic theme shows in its place.

import { h, svg } from "../../common/dom.js";

/** Clockwise from the top, then the middle, on a digit of 13 x 23. */
const SEGMENTS = ["4 2.5h5", "10.5 4.5v5", "10.5 13.5v5", "4 20.5h5", "2.5 13.5v5", "2.5 4.5v5", "4 11.5h5"];
/** @type {Record<string, number>} The lit segments, a bit each. */
const LIT = { 0: 63, 1: 6, 2: 91, 3: 79, 4: 102, 5: 109, 6: 125, 7: 7, 8: 127, 9: 111, "-": 64 };

/** @param {string} digits */
function pathOf(digits) {
  const strokes = (/** @type {string} */ digit, /** @type {number} */ place) =>
    SEGMENTS.filter((_, bit) => (LIT[digit] >> bit) & 1).map((segment) => `M${13 * place} 0m${segment}`);
  return [...digits].flatMap(strokes).join("");
}

/** @param {number} value */
const digitsOf = (value) => (value < 0 ? `-${`${-value}`.padStart(2, "0")}` : `${value}`.padStart(3, "0"));

export class Counter {
  #text = h("span", { class: "figure" });
  #unlit = svg("path", { opacity: 0.2 });
  #lit = svg("path", {});
  #display = svg("svg", { class: "display", "aria-hidden": "true" }, this.#unlit, this.#lit);
  parts = [this.#text, this.#display];

  /** @param {number} [value] Without one, it shows dashes. */
  show(value) {
    const figure = `${value ?? "–"}`;
    if (this.#text.textContent === figure) return;
    this.#text.textContent = figure;
    const digits = value === undefined ? "---" : digitsOf(value);
    this.#display.setAttribute("viewBox", `0 0 ${13 * digits.length} 23`);
    this.#unlit.setAttribute("d", pathOf("8".repeat(digits.length)));
    this.#lit.setAttribute("d", pathOf(digits));
  }
}
