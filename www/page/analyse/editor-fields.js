// The editor's draft as text and numbers to type.

import { MAX_SIDE, typedNumber } from "../../common/board-attributes.js";
import { h, setText } from "../../common/dom.js";
import { CutSides } from "./cut-sides.js";
import { MineFields, setValue } from "./mine-count.js";
import { text } from "./words.js";

/**
 * @import { Draft } from "../data/draft.js"
 * @typedef {object} Handling
 * @property {(typed: string) => void} onText
 * @property {(rows: number, cols: number) => void} onSize
 * @property {(changes: Partial<Draft>) => void} onChange
 */

/**
 * @param {string | number} typed
 * @returns {typed is number}
 */
const isSide = (typed) => typeof typed === "number" && typed >= 1 && typed <= MAX_SIDE;

export class EditorFields {
  #onSize;
  #problem = h("p", { class: "problem", role: "alert" });
  #rows = h("input", { inputmode: "numeric", onchange: () => this.#resize() });
  #cols = h("input", { inputmode: "numeric", onchange: () => this.#resize() });
  #typed = h("textarea", { rows: 5, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  #mines;
  #sides;
  element;

  /** @param {Handling} handling */
  constructor({ onText, onSize, onChange }) {
    this.#onSize = onSize;
    this.#typed.addEventListener("input", () => onText(this.#typed.value));
    this.#mines = new MineFields((count) => onChange({ count }));
    this.#sides = new CutSides((cut) => onChange({ cut }));
    this.element = h(
      "div",
      { class: "position-fields editor-fields" },
      h("label", {}, text("rows"), this.#rows),
      h("label", {}, text("cols"), this.#cols),
      ...this.#mines.labels,
      h("label", { class: "typed" }, text("as_text"), this.#typed),
      this.#problem,
      this.#sides.element,
    );
  }

  /** Brings the text and what is wrong with it into view. */
  showText() {
    this.#typed.focus({ preventScroll: true });
    this.#problem.scrollIntoView({ block: "nearest" });
  }

  /** What is wrong with the fields, if anything. */
  get problem() {
    return this.#problem.textContent;
  }

  /**
   * @param {Draft} draft
   * @param {string} problem
   */
  show(draft, problem) {
    setValue(this.#typed, draft.text);
    setValue(this.#rows, `${draft.cells.length}`);
    setValue(this.#cols, `${draft.cells[0].length}`);
    this.#mines.show(draft);
    this.#sides.show(draft.cut);
    setText(this.#problem, problem);
  }

  #resize() {
    const rows = typedNumber(this.#rows.value);
    const cols = typedNumber(this.#cols.value);
    if (isSide(rows) && isSide(cols)) this.#onSize(rows, cols);
    else setText(this.#problem, text("bad_side", { most: MAX_SIDE }));
  }
}
