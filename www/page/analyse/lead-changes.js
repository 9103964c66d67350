// Says where the lead changed between two runs, and on what.

import { safeCellsOf } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { text } from "../data/contest.js";
import { words } from "../shell/words.js";
import { namePattern } from "../study/causes.js";
import { createBadge } from "./review-findings.js";

/**
 * @import { LeadCause, LeadChange } from "../../engine/types.js"
 * @import { Contest, RunResult } from "../data/contest.js"
 */

/**
 * @param {LeadCause} cause
 * @param {"own" | "other"} passed Who lost the lead.
 * @param {string} name The rival's.
 */
function describeCause(cause, passed, name) {
  switch (cause.type) {
    case "mine":
      return [text(`lead_mine_${passed}`, { name })];
    case "stall":
      return [
        text(`lead_stall_${passed}`, { name, seconds: words.tenths(cause.wait_ms) }),
        cause.pattern && text("lead_pattern", { pattern: namePattern(cause.pattern) }),
        cause.is_guess && text("lead_guess"),
      ];
    case "opening":
      return [text("lead_opening", { count: cause.cells })];
    case "speed":
      return [text("lead_speed")];
    case "unknown":
      return [];
  }
}

/**
 * @param {Contest} contest
 * @param {RunResult} rival
 * @param {LeadChange[]} changes
 * @param {(timeMs: number) => void} seek
 */
export function createLeadItems(contest, rival, changes, seek) {
  const name = contest.nameOf(rival);
  if (changes.length === 0) return [h("li", { class: "note" }, text("lead_none"))];
  return changes.map(({ time_ms, player, cause }, index) => {
    const isRivals = player === rival.player;
    const heading = h("b", {}, text(isRivals ? "lead_other" : "lead_own", { name, seconds: words.tenths(time_ms) }));
    const label = h("span", {}, heading, " ", joinSentences(describeCause(cause, isRivals ? "own" : "other", name)));
    return h("li", {}, h("button", { onclick: () => seek(time_ms) }, createBadge(index), label));
  });
}

/**
 * @param {Contest} contest
 * @param {LeadChange[]} changes
 * @param {import("./race-graph.js").RaceGraph} graph
 * @param {(timeMs: number) => void} seek
 * @returns {HTMLElement[]} To lie on the graph.
 */
export function createLeadMarks({ facts }, changes, graph, seek) {
  let leftmost = "0px";
  return changes.map(({ time_ms, opened }, index) => {
    const [x, y] = graph.locate(time_ms, opened / safeCellsOf(facts));
    const left = `max(${100 * x}%, ${leftmost})`;
    // Changes that come close together stand side by side.
    leftmost = `${left} + 18px`;
    const badge = createBadge(index);
    Object.assign(badge.style, { left, top: `max(${100 * y}%, 10px)` });
    badge.addEventListener("click", () => seek(time_ms));
    return badge;
  });
}
