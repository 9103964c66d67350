// What the replay viewer and the position view share: their frame, and the ways out of it.

import { h } from "../../common/dom.js";
import { convert } from "../../files.js";
import { closeDialogs, openDialog } from "../dialog.js";
import { download } from "../local-files.js";
import { notice } from "../notice.js";
import { text } from "../words.js";
import { describeFailure } from "./study-words.js";

/**
 * @typedef {object} Source
 * @property {import("../../engine/full.js").FullBuild} build
 * @property {import("../../engine/types.js").FileHandle} file
 * @property {string} name A game of our own has none.
 */

/**
 * @param {HTMLDialogElement} dialog
 * @param {{ rows: number, cols: number }} size
 */
export function fitToBoard({ style }, { rows, cols }) {
  style.setProperty("--board-rows", `${rows}`);
  style.setProperty("--board-cols", `${cols}`);
}

/**
 * @param {import("../../widget/element.js").MineSweeperElement} game Its clock must not run behind the view.
 * @param {string} title
 * @param {{ rows: number, cols: number }} size The board's.
 * @param {AbortController} life Aborted when it closes.
 * @param {{ main: Node[], side: import("../../common/dom.js").Child[] }} columns
 */
export function openStudyDialog(game, title, size, life, { main, side }) {
  if (game.summary) game.pause();
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.study"))?.close();
  const dialog = openDialog(title, h("div", { class: "main" }, ...main), h("div", { class: "side" }, ...side));
  dialog.classList.add("study");
  fitToBoard(dialog, size);
  dialog.addEventListener("close", () => life.abort());
  return dialog;
}

/**
 * A button that puts a game on the table, and then closes every view.
 * @param {string} label
 * @param {HTMLElement} game
 * @param {() => Promise<unknown>} put
 */
export function createPlayButton(label, game, put) {
  const button = h("button", {}, label);
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    try {
      await put();
      closeDialogs();
      game.focus();
    } catch (error) {
      notice(describeFailure(error));
    }
  });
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
