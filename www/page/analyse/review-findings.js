// What the analysis found in a game: the moments that mattered most, where its time went, and a remark on each move.

import { fill, h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { words } from "../shell/words.js";
import { lessonFor, namePattern, nameTopic } from "../study/causes.js";
import { text } from "./words.js";

/** @import { GameFindings, KeyMoment, Outline } from "../../engine/types.js" */

/** Any less would be written as 0.0 s. */
const LEAST_TOLD_MS = 100;

const { tenths } = words;

/** @param {KeyMoment} moment */
function describeMoment(moment) {
  if (moment.type === "risk") {
    return moment.risk < 1 ? text("moment_risk", { percent: words.percent(moment.risk) }) : text("moment_mistake");
  }
  if (moment.type === "loss") {
    const { cause, pattern } = moment;
    const isPattern = pattern && pattern !== "basic";
    return isPattern ? text("moment_misread_pattern", { pattern: namePattern(pattern) }) : text(`moment_${cause}`);
  }
  const { topic, cost_ms, count } = moment;
  const key = /** @type {"moment_thinking"} */ (`moment_${topic.cause}`);
  return text(key, { count, seconds: tenths(cost_ms), pattern: topic.pattern ? namePattern(topic.pattern) : "" });
}

/** @param {KeyMoment} moment */
const isWorthTelling = (moment) => moment.type !== "time" || moment.cost_ms >= LEAST_TOLD_MS;

/**
 * @param {GameFindings} found
 * @returns {Map<number, string>} By turn: what its verdict does not say already.
 */
export function remarksOf({ moments, time_losses, lapses }) {
  const remarks = new Map();
  const losses = moments.filter((moment) => moment.type === "loss" && ["slip", "worse_guess"].includes(moment.cause));
  // The analysis charges the wait before a mistake to guessing, which the verdict would contradict.
  const mistakes = new Set(lapses.filter(({ kind }) => kind === "mistake").map(({ turn }) => turn));
  const delays = time_losses.filter((moment) => isWorthTelling(moment) && !mistakes.has(moment.turn));
  for (const moment of [...losses, ...delays]) {
    remarks.set(moment.turn, joinSentences([remarks.get(moment.turn), describeMoment(moment)]));
  }
  // A slow find has no remark yet if its wait was charged to an earlier flag.
  for (const { turn, wait_ms, cost_ms } of lapses.filter(({ kind }) => kind === "slow_find")) {
    if (!remarks.has(turn)) remarks.set(turn, text("remark_slow", { wait: tenths(wait_ms), seconds: tenths(cost_ms) }));
  }
  return remarks;
}

/**
 * @param {GameFindings["spent"][number]} part
 * @param {number} longestMs
 */
function createShare({ topic, ms }, longestMs) {
  const name = nameTopic(topic);
  const lesson = lessonFor(topic.cause);
  const bar = h("i");
  bar.style.width = `${(100 * ms) / longestMs}%`;
  const label = h("th", { scope: "row" }, lesson ? h("a", { href: lesson }, name) : name, bar);
  return h("tr", {}, label, h("td", {}, text("in_seconds", { seconds: tenths(ms) })));
}

/** @param {number} index Of a moment in its list. */
export const createBadge = (index) => h("b", { class: "badge", "aria-hidden": "true" }, `${index + 1}`);

export class Findings {
  #outline;
  #seekTurn;
  /** @type {number[]} Those of the moments in the list. */
  turns = [];
  moments = h(
    "ol",
    { class: "key-moments", "aria-label": text("key_moments"), "aria-busy": "true", "data-leads-on": true },
    h("li", { class: "note" }, text("moments_finding")),
  );
  spent = h("table", { class: "spent" });

  /**
   * @param {Outline} outline
   * @param {(turn: number, cause: string | null) => void} seekTurn
   */
  constructor(outline, seekTurn) {
    this.#outline = outline;
    this.#seekTurn = seekTurn;
  }

  /** @param {GameFindings} found */
  show(found) {
    const moments = found.moments.filter(isWorthTelling);
    this.turns = moments.map(({ turn }) => turn);
    const items = moments.map((moment, index) => this.#createMoment(moment, index));
    fill(this.moments, ...items, items.length === 0 && h("li", { class: "note" }, text("moments_none")));
    this.moments.ariaBusy = "false";
    const parts = found.spent.filter(({ ms }) => ms >= LEAST_TOLD_MS);
    fill(this.spent, ...parts.map((part) => createShare(part, parts[0].ms)));
  }

  /** @param {number | undefined} turn The one that the replay is paused before. */
  markCurrent(turn) {
    this.moments.querySelectorAll("button").forEach((button, index) => {
      button.ariaCurrent = this.turns[index] === turn ? "true" : null;
    });
  }

  /**
   * @param {KeyMoment} moment
   * @param {number} index
   */
  #createMoment(moment, index) {
    const when = text("at_seconds", { seconds: tenths(this.#outline.turns[moment.turn].time_ms) });
    const cause = moment.type === "time" ? moment.topic.cause : null;
    const label = h("span", {}, describeMoment(moment), " ", h("small", {}, when));
    return h("li", {}, h("button", { onclick: () => this.#seekTurn(moment.turn, cause) }, createBadge(index), label));
  }
}
