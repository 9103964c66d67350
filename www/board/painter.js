// Paints the cells in view, and of those only the ones that changed.

import { paintLabels } from "./labels.js";
import { indexMarks } from "./marks.js";
import { drawTile, oddsLabel } from "./overlays.js";
import { WON } from "./sprites.js";

/**
 * @import { ShownState } from "../common/board-state.js"
 * @import { Coordinates } from "../engine/types.js"
 * @import { Geometry, Window } from "./geometry.js"
 * @import { Mark } from "./marks.js"
 * @import { Palette } from "./palette.js"
 */

/**
 * @typedef {object} Scene
 * @property {Pick<ShownState, "rows" | "cols" | "status" | "cells" | "cut">} state
 * @property {ArrayLike<number>} [pressed] Cells, by index.
 * @property {[Mark, Coordinates[]][]} [marks]
 * @property {ArrayLike<number> | null} [odds] Each cell's chance of being a mine.
 * @property {Coordinates} [cursor]
 * @property {boolean} [showsCursor]
 * @property {boolean} [dimsFinished]
 * @property {Pick<import("./ripple.js").Ripple, "formerAt" | "remaining">} [ripple]
 */

export class Painter {
  #context;
  #geometry;
  #palette;
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {Map<number, string>} How each cell looks on the canvas. A cache, safe to discard. */
  #shown = new Map();
  /** @type {string[]} The symbols of each row that shows nothing else, and so can be skipped while they stay. */
  #plainRows = [];
  #scrolledTo = "";
  #labelled = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Geometry} geometry
   * @param {Palette} palette
   */
  constructor(canvas, geometry, palette) {
    canvas.width = geometry.gutterPixels + geometry.widthPixels;
    canvas.height = geometry.gutterPixels + geometry.heightPixels;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#geometry = geometry;
    this.#palette = palette;
  }

  /** Draws the common tiles ahead, since the first digit has to load its font. */
  prepare() {
    for (const symbol of "012345F") this.#sprite(symbol, { symbol, odds: "" });
  }

  /** iOS caps the memory of all canvases, and counts one until it is collected or emptied. */
  release() {
    for (const sprite of this.#sprites.values()) sprite.width = 0;
  }

  /**
   * @param {Scene} scene
   * @param {Window} view
   * @returns {boolean} Whether an animation needs another frame.
   */
  paint({ state, pressed = [], marks = [], odds, cursor, showsCursor, ripple }, view) {
    const context = this.#context;
    const { cellPixels, gutterPixels, widthPixels, heightPixels, pansX, pansY } = this.#geometry;
    if (this.#scrolledTo !== `${view.x},${view.y}`) {
      this.#scrolledTo = `${view.x},${view.y}`;
      this.#shown.clear();
      this.#plainRows = [];
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    }
    const named = [
      ...marks.flatMap(([mark, cells]) => (mark === "veil" ? [] : cells)),
      ...(showsCursor && cursor ? [cursor] : []),
    ];
    const labels = `${this.#scrolledTo} ${named}`;
    if (gutterPixels && labels !== this.#labelled)
      paintLabels(context, this.#geometry, this.#palette, view, state, named);
    this.#labelled = labels;
    const held = new Set(Array.from(pressed));
    const marked = indexMarks(marks, state.cols);
    /** @type {(symbol: string) => string} */
    const styled = (symbol) => (state.status === "won" && "*F".includes(symbol) ? WON : symbol);
    const focused = showsCursor && cursor ? cursor[0] * state.cols + cursor[1] : -1;
    const overlaidRows = new Set([...held, ...marked.keys(), focused].map((cell) => Math.floor(cell / state.cols)));
    const now = performance.now();
    let isAnimating = false;
    context.save();
    // Only a board that pans has cells that reach under its labels.
    if (pansX || pansY) {
      context.beginPath();
      context.rect(gutterPixels, gutterPixels, widthPixels, heightPixels);
      context.clip();
    }
    for (let row = view.firstRow; row < view.endRow; row++) {
      const isPlain = !odds && state.status !== "won" && !overlaidRows.has(row);
      if (isPlain && this.#plainRows[row] === state.cells[row]) continue;
      this.#plainRows[row] = isPlain ? state.cells[row] : "";
      for (let col = view.firstCol; col < view.endCol; col++) {
        const cell = row * state.cols + col;
        const symbol = held.has(cell) ? "0" : styled(state.cells[row][col]);
        const look = {
          symbol,
          marks: marked.get(cell),
          odds: oddsLabel(symbol, odds?.[cell]),
          isFocused: cell === focused,
        };
        const key = symbol + (look.marks ?? "") + look.odds + (look.isFocused ? "@" : "");
        if (this.#shown.get(cell) === key) continue;
        const former = ripple?.formerAt(row, col) ?? symbol;
        const fade = former === symbol ? 0 : (ripple?.remaining(row, col, now) ?? 0);
        if (fade) {
          isAnimating = true;
          this.#plainRows[row] = "";
        }
        if (fade === 1 && this.#shown.get(cell) === former) continue;
        // A cell in mid-fade is never up to date.
        this.#shown.set(cell, fade ? "" : key);
        const x = gutterPixels + col * cellPixels - view.x;
        const y = gutterPixels + row * cellPixels - view.y;
        context.clearRect(x, y, cellPixels, cellPixels);
        context.drawImage(this.#sprite(key, look), x, y);
        if (!fade) continue;
        // The former tile shrinks as it fades.
        const inset = ((1 - fade) * cellPixels) / 2;
        const side = cellPixels - 2 * inset;
        context.globalAlpha = fade;
        context.drawImage(this.#sprite(former, { symbol: former, odds: "" }), x + inset, y + inset, side, side);
        context.globalAlpha = 1;
      }
    }
    context.restore();
    return isAnimating;
  }

  /**
   * @param {string} key
   * @param {Parameters<typeof drawTile>[0]} look
   */
  #sprite(key, look) {
    const { cellPixels, cell } = this.#geometry;
    const sprite = this.#sprites.get(key) ?? drawTile(look, cellPixels, cell, this.#palette);
    this.#sprites.set(key, sprite);
    return sprite;
  }
}
