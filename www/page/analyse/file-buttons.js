// What the views of one board share: their columns, and the way on to a game.

import { h } from "../../common/dom.js";
import { notice } from "../shell/notice.js";
import { describeFailure } from "../shell/words.js";

/**
 * @typedef {object} Source
 * @property {import("../../engine/full.js").FullBuild} build
 * @property {import("../../engine/types.js").FileHandle} file
 * @property {string} name A stored game has none.
 * @property {import("../data/play.js").Play} [play] Only a stored game has one.
 */

/**
 * @param {Node[]} main The board, and what belongs with it.
 * @param {import("../../common/dom.js").Child[]} side
 */
export function createColumns(main, ...side) {
  return [h("div", { class: "main" }, ...main), h("div", { class: "side" }, ...side)];
}

/**
 * @param {string} label
 * @param {() => Promise<unknown>} play Puts a game on the table.
 */
export function createPlayButton(label, play) {
  const onclick = async () => {
    try {
      if (button.ariaDisabled !== "true") await play();
    } catch (error) {
      notice(describeFailure(error));
    }
  };
  /** @type {HTMLButtonElement} */
  const button = h("button", { onclick }, label);
  return button;
}
