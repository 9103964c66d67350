// The editor's position as text and numbers to type.

import { MAX_SIDE, typedNumber } from "../../common/board-attributes.js";
import { h, setText } from "../../common/dom.js";
import { readPosition } from "../../common/position-text.js";
import { describeFailure } from "../shell/words.js";
import { text } from "./words.js";

/** @import { Position } from "../../common/position-text.js" */

/**
 * New cells are covered.
 * @param {string[]} cells
 * @param {number} rows
 * @param {number} cols
 */
const resized = (cells, rows, cols) =>
  Array.from({ length: rows }, (_, row) => (cells[row] ?? "").slice(0, cols).padEnd(cols, "#"));

/**
 * @param {string | number} typed
 * @returns {typed is number}
 */
const isSide = (typed) => typeof typed === "number" && typed >= 1 && typed <= MAX_SIDE;

export class EditorFields {
  #build;
  #onChange;
  /** @type {string[]} What the size is changed from, so that a slip in it loses no cell. */
  #cells = [];
  #problem = h("p", { class: "problem", role: "alert" });
  #rows = h("input", { inputmode: "numeric", onchange: () => this.#resize() });
  #cols = h("input", { inputmode: "numeric", onchange: () => this.#resize() });
  #mines = h("input", { inputmode: "numeric", placeholder: text("unknown"), oninput: () => this.#read() });
  #typed = h("textarea", {
    rows: 5,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => this.#retype(),
  });
  element = h(
    "div",
    { class: "editor-fields" },
    h("label", {}, text("rows"), this.#rows),
    h("label", {}, text("cols"), this.#cols),
    h("label", {}, text("mines"), this.#mines),
    h("label", { class: "typed" }, text("as_text"), this.#typed),
    this.#problem,
  );

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {(position: Position) => void} onChange Called with well-formed ones only.
   */
  constructor(build, onChange) {
    this.#build = build;
    this.#onChange = onChange;
  }

  /** @param {Position} position One that came from elsewhere. */
  show({ cells, mines }) {
    this.#cells = cells;
    this.#typed.value = cells.join("\n");
    this.#mines.value = Number.isNaN(mines) ? "" : `${mines}`;
    this.#showSize(cells);
  }

  /** @param {string[]} cells */
  #showSize(cells) {
    this.#rows.value = `${cells.length}`;
    this.#cols.value = `${cells[0].length}`;
    setText(this.#problem, "");
  }

  #resize() {
    const [rows, cols] = [this.#rows, this.#cols].map(({ value }) => typedNumber(value));
    if (!isSide(rows) || !isSide(cols)) return setText(this.#problem, text("bad_side", { most: MAX_SIDE }));
    this.#typed.value = resized(this.#cells, rows, cols).join("\n");
    this.#read();
  }

  #retype() {
    this.#cells = this.#read()?.cells ?? this.#cells;
  }

  #read() {
    let position;
    try {
      position = readPosition(this.#build, this.#typed.value, this.#mines.value);
      this.#build.rust.check_position(position);
    } catch (error) {
      const lengths = position?.cells.map(({ length }) => length) ?? [];
      const odd = lengths.findIndex((length) => length !== lengths[0]);
      const uneven = odd > 0 && text("uneven_rows", { row: odd + 1, count: lengths[odd], first: lengths[0] });
      return void setText(this.#problem, uneven || describeFailure(error));
    }
    // A pasted link or file has a total of its own, which must not outrank the field from then on.
    if (this.#build.rust.read_position_text(this.#typed.value).mines === null) this.#showSize(position.cells);
    else this.show(position);
    this.#onChange(position);
    return position;
  }
}
