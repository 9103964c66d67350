// How a hint's sentences refer to cells: by their marks, or spoken, by their rows and columns.

import { nameCell } from "./cell-words.js";
import { clampTo } from "./geometry.js";
import { isInView } from "./reading.js";

/**
 * @import { ShownState } from "../common/board-state.js"
 * @import { Coordinates } from "../engine/types.js"
 * @import { Words } from "./cell-words.js"
 * @import { Text } from "./hint-words.js"
 * @typedef {"mine" | "maybe_mine" | "safe" | "faded" | "shared" | "goal"} CellMark
 */

/** A longer list cannot be kept in mind. The grid's own labels have every mark. */
const MOST_NAMED = 8;

export class Pointing {
  #words;
  #text;
  #state;
  #isSpoken;

  /**
   * @param {Words} words
   * @param {Text} text
   * @param {ShownState} state
   * @param {boolean} isSpoken
   */
  constructor(words, text, state, isSpoken) {
    this.#words = words;
    this.#text = text;
    this.#state = state;
    this.#isSpoken = isSpoken;
  }

  /**
   * @param {CellMark} mark
   * @param {Coordinates[]} cells
   */
  cells(mark, cells) {
    const inView = cells.filter((cell) => isInView(this.#state, cell));
    const count = cells.length - inView.length;
    if (count === 0) return this.#cellsInView(mark, cells);
    const others = this.#text(mark === "shared" ? "shared_out_of_view" : "cells_out_of_view", { count });
    return inView.length ? this.#text("cells_and_others", { cells: this.#cellsInView(mark, inView), others }) : others;
  }

  /**
   * @param {CellMark} mark
   * @param {Coordinates[]} cells
   */
  #cellsInView(mark, cells) {
    if (!this.#isSpoken) return this.#text(`cells_${mark}`, { count: cells.length });
    const names = cells.map((cell) => this.#name(cell));
    const list = this.#list(names, "many_cells");
    return mark === "faded" ? this.#text("flags_at", { count: cells.length, cells: list }) : list;
  }

  /** @param {Coordinates[]} clues */
  boxed(clues) {
    const names = clues.map((clue) => this.#number("boxed", clue));
    return this.#isSpoken || clues.length === 1 ? this.#list(names, "many_numbers") : this.#text("boxed_numbers");
  }

  /** @param {Coordinates} clue */
  circled(clue) {
    return this.#number("circled", clue);
  }

  /** @param {{ cell: Coordinates, letter: string }} fact */
  supposed({ cell, letter }) {
    if (isInView(this.#state, cell)) return this.#isSpoken ? this.#name(cell) : letter;
    // It has no mark, so it is named by the nearest cell in view and the way from there.
    const [row, col] = clampTo(this.#state, cell);
    const direction = this.#text("beyond").split("|")[3 * (cell[0] - row + 1) + cell[1] - col + 1];
    return this.#text("cell_out_of_view", { direction, row: row + 1, col: col + 1 });
  }

  /** @param {Coordinates} clue The number that it shows. */
  value([row, col]) {
    return Number(this.#state.cells[row][col]);
  }

  /**
   * @param {"boxed" | "circled"} mark
   * @param {Coordinates} cell
   */
  #number(mark, cell) {
    const value = this.value(cell);
    if (this.#isSpoken) return this.#text("number_at", { value, cell: this.#name(cell) });
    return value ? this.#text(mark, { value }) : this.#text("boxed_blank");
  }

  /**
   * @param {string[]} names
   * @param {"many_cells" | "many_numbers"} tooMany
   */
  #list(names, tooMany) {
    if (names.length > MOST_NAMED) return this.#text(tooMany, { count: names.length, first: names[0] });
    // Commas between the names would be lost among those within them.
    const plain = names.length > 2 ? names.map((name) => name.replace(",", "")) : names;
    return new Intl.ListFormat(this.#words.language).format(plain);
  }

  /** @param {Coordinates} cell */
  #name(cell) {
    return nameCell(this.#words, this.#state, cell);
  }
}
