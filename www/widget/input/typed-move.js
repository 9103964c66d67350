// A field that takes a move as "row column". It shows only while it has the focus.

import { nameOf } from "../../board/keys.js";
import { h, setText } from "../../common/dom.js";

/**
 * @import { Coordinates } from "../../engine/types.js"
 * @import { Words } from "../../board/cell-words.js"
 */

const MOVE = /^\s*([fg]?)\s*(\d+)[\s,、]+(\d+)\s*$/;

export class TypedMove {
  #words;
  #label = h("span");
  #problem = h("span", { id: "problem", role: "alert" });
  input = h("input", { autocomplete: "off", "aria-describedby": "problem" });
  element = h("div", { class: "typed" }, h("label", {}, this.#label, this.input), this.#problem);

  /**
   * @param {Words} words
   * @param {object} target
   * @param {() => { rows: number, cols: number }} target.size
   * @param {(prefix: string, cell: Coordinates) => void} target.play
   * @param {() => void} target.leave
   */
  constructor(words, { size, play, leave }) {
    this.#words = words;
    // Not a form, which a sandboxed frame would refuse to submit.
    this.input.addEventListener("keydown", (event) => {
      const { key, isComposing, ctrlKey, metaKey } = event;
      const { input } = this;
      // The keys that flag and go on the board do so here, whatever the layout prints on them.
      if (/^[^ -~]$/.test(key) && /^[fg]$/.test(nameOf(event)) && !ctrlKey && !metaKey) {
        event.preventDefault();
        input.setRangeText(nameOf(event), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
      }
      if (key === "Escape") leave();
      if (key !== "Enter" || isComposing) return;
      const { rows, cols } = size();
      const [, prefix, row, col] = MOVE.exec(this.input.value.normalize("NFKC").toLowerCase()) ?? [];
      const isValid = +row >= 1 && +row <= rows && +col >= 1 && +col <= cols;
      this.input.ariaInvalid = `${!isValid}`;
      this.#problem.textContent = isValid ? "" : words.text("typed_problem", { rows, cols });
      if (!isValid) return this.input.select();
      this.input.value = "";
      play(prefix, [+row - 1, +col - 1]);
    });
  }

  translate() {
    setText(this.#label, this.#words.text("typed_label"));
    setText(this.#problem, "");
  }
}
