// Every move's verdict and every wasted click: as marks along the pace graph, as counts, and as lists to jump from.

import { fill, h } from "../../common/dom.js";
import { decimal } from "../shell/numbers.js";
import { verdictName } from "./move-words.js";
import { text } from "./words.js";

/** @import { Judgement, Outline, WastedClick } from "../../engine/types.js" */

const VERDICTS = /** @type {const} */ (["proven", "forced_guess", "needless_guess", "mistake", "unknown"]);
/** Marks that are closer than one such part of the bar would only cover each other. */
const BAR_PARTS = 600;
const MOST_LISTED = 200;

/** @param {string} kind Each has its own shape, so that none relies on colour. */
const createMark = (kind) => h("i", { class: `mark ${kind}` });

export class Timeline {
  #outline;
  #seekTurn;
  /** @type {Set<string>} */
  #marked = new Set();
  marks = h("div", { class: "marks", "aria-hidden": "true" });
  counts = h("ul", { class: "counts", "aria-busy": "true" });
  moments = h("ul", { class: "moments" });
  pauses = h("ul", { class: "moments" });

  /**
   * @param {Outline} outline
   * @param {(turn: number) => void} seekTurn
   * @param {(click: WastedClick) => void} seekWasted
   */
  constructor(outline, seekTurn, seekWasted) {
    this.#outline = outline;
    this.#seekTurn = seekTurn;
    for (const { turn, length_ms } of outline.pauses) {
      this.pauses.append(
        this.#createMoment(turn, "pause", text("paused_for", { seconds: decimal(length_ms / 1000, 1) })),
      );
    }
    for (const click of outline.wasted)
      this.#mark("wasted", click.time_ms, text("wasted_click"), () => seekWasted(click));
  }

  /** @param {Judgement[]} judgements */
  showVerdicts(judgements) {
    for (const judgement of judgements) {
      const { turn, verdict } = judgement;
      if (verdict === "proven") continue;
      this.#mark(verdict, this.#outline.turns[turn].time_ms, verdictName(judgement), () => this.#seekTurn(turn));
      if (this.moments.childElementCount < MOST_LISTED) {
        const name = verdictName(judgement);
        const isForgiven = this.#outline.turns[turn].guess_outcome === "forgiven";
        this.moments.append(this.#createMoment(turn, verdict, isForgiven ? text("moment_forgiven", { name }) : name));
      }
    }
    const items = VERDICTS.map((verdict) => {
      const count = judgements.filter((judged) => judged.verdict === verdict).length;
      if (verdict === "unknown" && count === 0) return null;
      return h("li", {}, createMark(verdict), h("span", {}, text(`move_${verdict}`)), h("b", {}, `${count}`));
    });
    fill(this.counts, ...items);
    this.counts.ariaBusy = "false";
    if (!this.moments.firstChild) this.moments.append(h("li", { class: "note" }, text("no_guesses")));
  }

  /** @param {number[]} turns Those of the key moments, which are marked with their numbers. */
  number(turns) {
    turns.forEach((turn, index) => {
      const badge = h("b", { class: "badge", onclick: () => this.#seekTurn(turn) }, `${index + 1}`);
      badge.style.left = this.#along(this.#outline.turns[turn].time_ms);
      this.marks.append(badge);
    });
  }

  /**
   * @param {string} kind
   * @param {number} timeMs
   * @param {string} name
   * @param {() => void} seek
   */
  #mark(kind, timeMs, name, seek) {
    const left = this.#along(timeMs);
    const place = `${kind} ${Math.round((parseFloat(left) / 100) * BAR_PARTS)}`;
    if (this.#marked.has(place)) return;
    this.#marked.add(place);
    const mark = createMark(kind);
    mark.style.left = left;
    mark.title = name;
    mark.onclick = seek;
    this.marks.append(mark);
  }

  /** @param {number} timeMs */
  #along(timeMs) {
    return `${(100 * timeMs) / (this.#outline.figures.time_ms || 1)}%`;
  }

  /**
   * @param {number} turn
   * @param {string} kind
   * @param {string} label
   */
  #createMoment(turn, kind, label) {
    const when = h("small", {}, text("at_seconds", { seconds: decimal(this.#outline.turns[turn].time_ms / 1000, 2) }));
    return h(
      "li",
      {},
      h("button", { onclick: () => this.#seekTurn(turn) }, createMark(kind), h("span", {}, label), when),
    );
  }
}
