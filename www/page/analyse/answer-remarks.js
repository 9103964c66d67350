// What a player must know beside an answer: doubtful cells, wrong flags, and what the number of mines has to do with it.

import { h, setText } from "../../common/dom.js";
import { describeDoubts, describeTotal, describeWrongFlags } from "./answer-words.js";
import { countFlags } from "./mine-count.js";
import { usesCounter } from "./question.js";
import { text } from "./words.js";

/**
 * @param {HTMLElement} remark
 * @param {string} said Nothing hides it.
 */
function say(remark, said) {
  remark.hidden = !said;
  setText(/** @type {Element} */ (remark.firstElementChild), said);
}

export class AnswerRemarks {
  #doubts;
  #check;
  #flags = h("li", {}, h("span"));
  #total;
  #otherSense;
  element;

  /**
   * @param {object} handling
   * @param {() => void} handling.onCheck For a doubtful cell.
   * @param {() => void} handling.onOtherSense The counter shows the total and not what is left, or the other way round.
   */
  constructor({ onCheck, onOtherSense }) {
    this.#otherSense = h("button", { onclick: onOtherSense });
    this.#check = h("button", { onclick: onCheck }, text("check_doubtful"));
    this.#doubts = h("li", {}, h("span"), this.#check);
    this.#total = h("li", {}, h("span"), this.#otherSense);
    this.element = h("ul", { class: "remarks", "aria-live": "polite" }, this.#doubts, this.#flags, this.#total);
  }

  /**
   * @param {import("./question.js").Question} question
   * @param {import("./answer-words.js").Answered} [answered]
   */
  show(question, answered) {
    say(this.#doubts, describeDoubts(question));
    this.#check.hidden = !question.sighting;
    say(this.#flags, answered ? describeWrongFlags(answered) : "");
    say(this.#total, answered ? describeTotal(answered) : "");
    this.#otherSense.hidden = !usesCounter(question) || countFlags(question.cells) === 0;
    setText(this.#otherSense, text(question.count.of === "left" ? "counter_is_total" : "counter_is_left"));
  }
}
