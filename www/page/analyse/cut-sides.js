// A switch for each side beyond which a board may go on unseen.

import { SIDES } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { text } from "./words.js";

/** @import { Side } from "../../engine/types.js" */

export class CutSides {
  /** @type {Side[]} */
  #cut = [];
  #buttons;
  element;

  /** @param {(cut: Side[]) => void} onChange */
  constructor(onChange) {
    const toggle = (/** @type {Side} */ toggled) =>
      onChange(SIDES.filter((side) => this.#cut.includes(side) !== (side === toggled)));
    this.#buttons = SIDES.map((side) => h("button", { onclick: () => toggle(side) }, text(`edge_${side}`)));
    this.element = h(
      "fieldset",
      { class: "cut-sides" },
      h("legend", {}, text("cut_off_at")),
      h("div", { class: "row" }, ...this.#buttons),
    );
  }

  /** @param {Side[]} cut */
  show(cut) {
    this.#cut = cut;
    SIDES.forEach((side, index) => (this.#buttons[index].ariaPressed = `${cut.includes(side)}`));
  }
}
