// The player's accuracy and speed in the puzzles of each pattern.

import { h } from "../../common/dom.js";
import { readProgress, scoreOf } from "../data/progress.js";
import { decimal, percentage } from "../shell/numbers.js";
import { PATTERNS } from "./lessons.js";
import { namePattern, text } from "./words.js";

/** @returns {import("../shell/router.js").View} */
export function showScores() {
  const progress = readProgress();
  const rows = PATTERNS.map((pattern) => {
    const { tried, solved, solved_ms } = scoreOf(progress, pattern);
    const figures = [
      decimal(tried, 0),
      percentage(tried ? solved / tried : null),
      decimal(solved ? solved_ms / solved / 1000 : null, 1),
    ];
    const name = h("a", { href: `#learn/puzzles/${pattern}` }, namePattern(pattern));
    return h("tr", {}, h("th", { scope: "row" }, name), ...figures.map((figure) => h("td", {}, figure)));
  });
  const heads = /** @type {const} */ (["puzzle_kind", "score_tried", "score_right", "score_seconds"]);
  const head = h("tr", {}, ...heads.map((key) => h("th", { scope: "col" }, text(key))));
  const table = h("table", { class: "figure-table" }, h("thead", {}, head), h("tbody", {}, ...rows));
  return {
    title: text("scores"),
    parent: { href: "#learn/puzzles", label: text("puzzles") },
    className: "narrow scores-view",
    content: [table, h("p", { class: "note" }, text("scores_help"))],
  };
}
