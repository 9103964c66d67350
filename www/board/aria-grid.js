// A transparent grid of labelled cells over the canvas, for screen readers. It holds only the cells in view.

import { h } from "../common/dom.js";
import { describeBoard, describeCut, describeMarks, describeTileAt } from "./cell-words.js";
import { holds } from "./geometry.js";
import { indexMarks } from "./marks.js";
import { oddsLabel } from "./overlays.js";

/**
 * @import { Words } from "./cell-words.js"
 * @import { Window } from "./geometry.js"
 * @import { Scene } from "./painter.js"
 */

export class AriaGrid {
  #grid;
  #rows;
  #words;
  /** What the elements were built for. */
  #built = "";
  /** @type {{ element: HTMLElement, row: number, col: number, shown?: string }[]} */
  #cells = [];
  /** @type {string[]} The rows as last labelled, if that was without odds and marks. */
  #labelled = [];

  /**
   * @param {HTMLElement} grid
   * @param {HTMLElement} rows
   * @param {Words} words
   */
  constructor(grid, rows, words) {
    this.#grid = grid;
    this.#rows = rows;
    this.#words = words;
  }

  /**
   * @param {Scene} scene
   * @param {Window} view
   */
  update({ state, odds, marks = [], cursor = [0, 0] }, view) {
    const words = this.#words;
    // A screen reader would lose its place if the cursor's cell went when it was panned away.
    const stray = holds(view, cursor) ? undefined : cursor;
    const wanted = `${[words.language, state.rows, state.cols, state.cut, view.firstRow, view.endRow, view.firstCol, view.endCol, stray]}`;
    if (wanted !== this.#built) this.#build(state, view, stray);
    this.#built = wanted;
    const marked = indexMarks(marks, state.cols);
    const isPlain = !odds && marked.size === 0;
    for (const cell of this.#cells) {
      const { element, row, col } = cell;
      if (isPlain && this.#labelled[row] === state.cells[row]) continue;
      const symbol = state.cells[row][col];
      const index = row * state.cols + col;
      const chance = odds && oddsLabel(symbol, odds[index]);
      const cellMarks = marked.get(index) ?? [];
      if (cell.shown === symbol + chance + cellMarks) continue;
      cell.shown = symbol + chance + cellMarks;
      const label = [describeTileAt(words, symbol, [row, col])];
      if (odds && chance) label.push(words.text("cell_odds", { percent: words.percent(odds[index]) }));
      element.setAttribute("aria-label", [...label, ...describeMarks(words, cellMarks)].join(" "));
    }
    this.#labelled = isPlain ? state.cells : [];
    const active = `cell-${cursor.join("-")}`;
    if (this.#grid.getAttribute("aria-activedescendant") !== active)
      this.#grid.setAttribute("aria-activedescendant", active);
  }

  /**
   * @param {Scene["state"]} state
   * @param {Window} view
   * @param {Scene["cursor"]} stray One more cell, out of view.
   */
  #build({ rows, cols, cut }, view, stray) {
    this.#grid.setAttribute("aria-rowcount", `${rows}`);
    this.#grid.setAttribute("aria-colcount", `${cols}`);
    const label = [describeBoard(this.#words, { rows, cols }), describeCut(this.#words, { cut })];
    this.#grid.setAttribute("aria-label", label.filter(Boolean).join(". "));
    this.#cells = [];
    this.#labelled = [];
    this.#rows.replaceChildren();
    for (let row = 0; row < rows; row++) {
      let { firstCol, endCol } = view;
      // ARIA wants each row once and in order, so the stray cell's row is stretched to reach it.
      if (row === stray?.[0]) {
        firstCol = Math.min(firstCol, stray[1]);
        endCol = Math.max(endCol, stray[1] + 1);
      } else if (!holds(view, [row, firstCol])) continue;
      const line = h("div", { role: "row", "aria-rowindex": row + 1 });
      // In percent, so that zooming needs no new elements.
      const top = (100 * row) / rows;
      const left = (100 * firstCol) / cols;
      line.style.cssText = `top:${top}%;left:${left}%;height:${100 / rows}%;width:${(100 * (endCol - firstCol)) / cols}%`;
      for (let col = firstCol; col < endCol; col++) {
        const element = h("div", { role: "gridcell", id: `cell-${row}-${col}`, "aria-colindex": col + 1 });
        this.#cells.push({ element, row, col });
        line.append(element);
      }
      this.#rows.append(line);
    }
  }

  /**
   * The cell that an element of this grid stands for, as it is seen.
   * @param {EventTarget | null} target
   */
  cellOf(target) {
    return this.#cells.find(({ element }) => element === target);
  }
}
