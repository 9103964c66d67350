// The player's accuracy and speed in the puzzles of each pattern.

import { h } from "../../common/dom.js";
import { openDialog } from "../dialog.js";
import { decimal, percentage } from "../numbers.js";
import { namePattern, text } from "./frame.js";
import { PATTERNS } from "./lessons.js";
import { readProgress } from "./progress.js";

/** @param {(pattern: import("../../engine/types.js").Pattern) => void} choose Called once this has closed. */
export function showScores(choose) {
  const { puzzles } = readProgress();
  const rows = PATTERNS.map((pattern) => {
    const { tried = 0, solved = 0, solved_ms = 0 } = puzzles[pattern] ?? {};
    const figures = [
      decimal(tried, 0),
      percentage(tried ? solved / tried : null),
      decimal(solved ? solved_ms / solved / 1000 : null, 1),
    ];
    const name = h("button", { onclick: () => (dialog.close(), choose(pattern)) }, namePattern(pattern));
    return h("tr", {}, h("th", { scope: "row" }, name), ...figures.map((figure) => h("td", {}, figure)));
  });
  const heads = /** @type {const} */ (["score_pattern", "score_tried", "score_right", "score_seconds"]);
  const head = h("tr", {}, ...heads.map((key) => h("th", { scope: "col" }, text(key))));
  const dialog = openDialog(
    text("scores"),
    h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
    h("p", { class: "note" }, text("scores_help")),
  );
  dialog.classList.add("learn", "scores-view");
}
