// A small picture of a board or a pattern, in the colours of the theme.

import { SPIKED_BALL, TICK } from "../../board/marks.js";
import { PENNANT, POLE } from "../../board/sprites.js";
import { svg } from "../../common/dom.js";

/** A cell's side, which is that of the board's own shapes. */
const SIDE = 24;
const TILE = "M4 1h16a3 3 0 013 3v16a3 3 0 01-3 3H4a3 3 0 01-3-3V4a3 3 0 013-3z";
const DIAMOND = "M12 2.5l9 9-9 9-9-9z";
const DISC = "M4 11.5a8 8 0 1 0 16 0a8 8 0 1 0-16 0";

/** @type {(name: string, d: string) => SVGElement} */
const path = (name, d) => svg("path", { class: name, d });
/** @type {(content: string, colour: string) => SVGElement} */
const write = (content, colour) => svg("text", { x: SIDE / 2, y: 17.5, fill: `var(--theme-${colour})` }, content);
const flag = () => [path("cloth", PENNANT), path("pole", POLE)];

/** @param {string} symbol */
function shapesOf(symbol) {
  if (".0".includes(symbol)) return [];
  if (/\d/.test(symbol)) return [write(symbol, symbol)];
  const tile = path("covered", TILE);
  if (symbol === "#") return [tile];
  if (symbol === "F") return [tile, ...flag()];
  if (symbol === "*") return [tile, path("mine", DIAMOND), path("spikes", SPIKED_BALL)];
  if (symbol === "+") return [tile, path("safe", DISC), path("tick", TICK)];
  return [tile, write(symbol, "text")];
}

/** @type {(row: number, col: number, shapes: SVGElement[]) => SVGElement} */
const placed = (row, col, shapes) => svg("g", { transform: `translate(${col * SIDE} ${row * SIDE})` }, ...shapes);

/**
 * @param {{ rows: string[], mines?: number }} board Its symbols are a board state's, and `*` for a proven mine, `+` for a
 *   proven safe cell, `.` for an open cell whose number does not matter, and a letter for a supposition.
 */
export function drawSketch({ rows, mines }) {
  const cols = rows[0].length;
  const cells = rows.flatMap((line, row) => [...line].map((symbol, col) => placed(row, col, shapesOf(symbol))));
  const counter = mines ? [placed(-1, cols / 2 - 1, flag()), placed(-1, cols / 2, [write(`${mines}`, "text")])] : [];
  const top = mines ? -SIDE : 0;
  const area = { x: -1, y: top - 1, width: cols * SIDE + 2, height: rows.length * SIDE - top + 2 };
  const attributes = {
    // A board's frame is what has the theme's colours.
    class: "sketch frame",
    "data-theme": document.documentElement.dataset.theme ?? "",
    viewBox: Object.values(area).join(" "),
    "aria-hidden": "true",
  };
  return svg("svg", attributes, svg("rect", { ...area, rx: 4 }), ...cells, ...counter);
}
