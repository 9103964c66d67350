// What lessons, packs, puzzles and drills look like: a task, its board and the words for it, over buttons that stay put.

import { h } from "../../common/dom.js";

/**
 * @param {HTMLElement} task
 * @param {{ board: import("../../board/study-board.js").StudyBoard, words: HTMLElement, stepper?: HTMLElement, pencilBar?: HTMLElement }} view
 * @param {HTMLElement[]} buttons They lead on to another board, which the second half of a double press must not skip.
 */
export function createDesk(task, { board, words, stepper, pencilBar }, ...buttons) {
  board.hideLabels();
  const row = h("div", { class: "row", "data-leads-on": true }, ...buttons);
  return h("div", { class: "desk" }, task, board.element, words, h("div", { class: "foot" }, stepper, pencilBar, row));
}
