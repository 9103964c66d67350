// What a screen reader is told in place of a board's marks.

import { describeCell } from "../../board/cell-words.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { words } from "../shell/words.js";

/**
 * @param {Parameters<typeof describeCell>[1]} state
 * @param {string} lead
 * @param {import("../../engine/types.js").Coordinates[]} cells
 */
export function spellCells(state, lead, cells) {
  const named = cells.map((cell) => describeCell(words, state, cell));
  return named.length > 0 && h("span", { class: "unseen" }, " ", joinSentences([lead, ...named]));
}
