// The odds and the hint for whichever position is being looked at, with their buttons and their words.

import { Coach } from "../../board/coach.js";
import { h, setText } from "../../common/dom.js";
import { text } from "../words.js";
import { boardWords, describeFailure } from "./study-words.js";

/** @import { BoardState, Coordinates } from "../../engine/types.js" */

export class Analysis {
  #build;
  #onChange;
  #coach = new Coach(() => this.#changed());
  #oddsButton = h("button", { onclick: () => this.showOdds(!this.wantsOdds) }, text("odds"));
  #hintButton = h("button", { onclick: () => this.hint() });
  buttons = [this.#oddsButton, this.#hintButton];

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {(focus?: Coordinates[]) => void} onChange `focus` is the cells that a hint has just turned to.
   * @param {AbortSignal} signal
   */
  constructor(build, onChange, signal) {
    this.#build = build;
    this.#onChange = onChange;
    signal.addEventListener("abort", () => this.#coach.stop());
  }

  get wantsOdds() {
    return this.#coach.findings.wantsOdds;
  }

  /** What to draw on the board. */
  get overlay() {
    const { odds, hint } = this.#coach.findings;
    return { odds, marks: hint?.marks };
  }

  /** What to say, if anything. */
  get sentence() {
    const { subject, findings } = this.#coach;
    const { hint, isThinking, hintFailure, oddsFailure } = findings;
    if (hint && subject) return hint.describe(boardWords, subject.state);
    if (hint === null) return text("only_mines_left");
    if (hintFailure ?? oddsFailure) return describeFailure(hintFailure ?? oddsFailure);
    return isThinking ? boardWords.text("thinking") : "";
  }

  /** @param {BoardState} state There is nothing to say before the first move and after the last. */
  study(state) {
    const subject = state.status === "playing" ? { build: this.#build, state } : null;
    if (`${subject?.state.cells}` !== `${this.#coach.subject?.state.cells}`) this.#coach.study(subject);
    this.#label();
  }

  /** @param {boolean} wanted */
  showOdds(wanted) {
    this.#coach.showOdds(wanted);
    this.#changed();
  }

  /** Gives a hint, then each step of its proof, and then puts it away. */
  hint() {
    if (this.#coach.findings.hint?.isAtEnd) this.#coach.hideHint();
    else this.#coach.hint();
    this.#changed();
  }

  #changed() {
    this.#label();
    this.#onChange(this.#coach.findings.hint?.focus);
  }

  #label() {
    const { hint, wantsOdds } = this.#coach.findings;
    this.#oddsButton.ariaPressed = `${wantsOdds}`;
    this.#hintButton.ariaDisabled = `${!this.#coach.subject}`;
    setText(this.#hintButton, hint ? text(hint.isAtEnd ? "hide_hint" : "next_step") : boardWords.text("hint"));
  }
}
