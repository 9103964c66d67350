// Asks what a cell of a picture really is, and corrects all that look like it.

import { describeCell } from "../../board/cell-words.js";
import { h, setText } from "../../common/dom.js";
import { stateOf } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { words } from "../shell/words.js";
import { doubtsOf, likeCells, withCorrection } from "./question.js";
import { nameSymbol, SYMBOLS } from "./symbols.js";
import { text } from "./words.js";

/**
 * @import { Coordinates } from "../../engine/types.js"
 * @import { Question } from "./question.js"
 */

/**
 * @typedef {object} Handling
 * @property {() => Question} question The one on show.
 * @property {(question: Question) => void} onCorrect
 * @property {() => void} onSelect The cell has changed, or which others go with it.
 */

export class PictureCorrector {
  #handling;
  /** @type {Coordinates | undefined} The cell to correct, while the corrector is open. */
  cell;
  #prompt = h("p", { role: "status" });
  #mendsAll = h("input", { type: "checkbox", checked: true, onchange: () => this.#handling.onSelect() });
  #likeWords = h("span");
  #like = h("label", { class: "switch" }, this.#mendsAll, this.#likeWords);
  #symbols = SYMBOLS.map((symbol) => h("button", { onclick: () => this.correct(symbol) }, nameSymbol(symbol)));
  #done = h("button", { class: "primary", onclick: () => this.select(undefined) }, text("corrections_done"));
  element;

  /**
   * @param {Handling} handling
   * @param {HTMLElement[]} buttons More, for its last row.
   */
  constructor(handling, ...buttons) {
    this.#handling = handling;
    this.element = h(
      "div",
      { class: "corrector", hidden: true },
      this.#prompt,
      h("div", { class: "tools", role: "group", "aria-label": text("cell_really_is") }, ...this.#symbols),
      this.#like,
      h("div", { class: "row" }, this.#done, ...buttons),
    );
  }

  /** The cells that a correction would change. */
  get chosen() {
    if (!this.cell) return [];
    return this.#mendsAll.checked ? likeCells(this.#handling.question(), this.cell) : [this.cell];
  }

  /** @param {Coordinates | undefined} cell Nothing closes the corrector. */
  select(cell) {
    this.cell = cell;
    this.#handling.onSelect();
  }

  /** Selects the next doubtful cell in reading order. Where there is none, the one that is given. */
  selectDoubtful(/** @type {Coordinates} */ otherwise) {
    const doubtful = doubtsOf(this.#handling.question());
    const at = doubtful.findIndex((cell) => `${cell}` === `${this.cell}`);
    this.select(doubtful[at + 1] ?? doubtful[0] ?? otherwise);
  }

  /** @param {string} symbol After a doubtful cell, the next is selected. */
  correct(symbol) {
    const question = this.#handling.question();
    const corrected = withCorrection(question, this.chosen, symbol);
    const [next] = doubtsOf(corrected);
    const wasDoubtful = doubtsOf(question).some((cell) => `${cell}` === `${this.cell}`);
    this.#handling.onCorrect(corrected);
    if (wasDoubtful && next) this.select(next);
  }

  render() {
    const question = this.#handling.question();
    const { cells } = question;
    // An undo may have brought back a smaller grid.
    if (this.cell && !cells[this.cell[0]]?.[this.cell[1]]) this.cell = [0, 0];
    const { cell } = this;
    this.element.hidden = !cell;
    if (!cell) return;
    const described = describeCell(words, stateOf({ cells, mines: null }), cell);
    setText(this.#prompt, joinSentences([described, text("correct_prompt")]));
    const others = likeCells(question, cell).length - 1;
    this.#like.classList.toggle("idle", others === 0);
    setText(this.#likeWords, text("correct_like", { count: others }));
    const present = cells[cell[0]][cell[1]];
    SYMBOLS.forEach((symbol, index) => (this.#symbols[index].ariaPressed = `${symbol === present}`));
  }
}
