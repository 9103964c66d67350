// What the views of one board share: their columns, and the ways on to a game or a file.

import { h } from "../../common/dom.js";
import { convert } from "../../files.js";
import { download } from "../shell/local-files.js";
import { notice } from "../shell/notice.js";
import { describeFailure } from "../shell/words.js";
import { text } from "./words.js";

/**
 * @typedef {object} Source
 * @property {import("../../engine/full.js").FullBuild} build
 * @property {import("../../engine/types.js").FileHandle} file
 * @property {string} name A game of our own has none.
 * @property {string} [id] Only a game of our own has one.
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

/**
 * @param {Source} source
 * @param {import("../../files.js").WritableFormat[]} formats
 * @param {() => Uint8Array} [present] A save of the moment on screen, which is what a position file holds.
 */
export function createSaveButtons({ file, name }, formats, present) {
  const stem = name.replace(/\.[^.]*$/, "") || "minesweeper";
  const save = (/** @type {(typeof formats)[number]} */ format) => {
    try {
      const written = format === "mine" && present ? convert(present(), format) : file.write(format);
      download(
        `${stem}.${format}`,
        new Blob([/** @type {BlobPart} */ (written)], { type: "application/octet-stream" }),
      );
    } catch (error) {
      notice(describeFailure(error));
    }
  };
  const buttons = formats.map((format) => {
    const label = format === "mine" ? ".mine" : format.toUpperCase();
    const title = text(format === "mbf" ? "holds_board" : format === "mine" ? "holds_position" : "holds_replay");
    return h("button", { title, onclick: () => save(format) }, label);
  });
  const heading = text("save_as");
  return h(
    "div",
    { role: "group", "aria-label": heading },
    h("h3", {}, heading),
    h("div", { class: "row" }, ...buttons),
  );
}
