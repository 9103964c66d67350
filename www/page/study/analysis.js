// The odds, the hint and the "Why?" for whichever position is being looked at, with their buttons and their words.

import { Coach } from "../../board/coach.js";
import { fill, h, setText } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { boardWords, describeFailure } from "../replays/study-words.js";
import { text } from "../words.js";

/** @import { Account, BoardState, Coordinates } from "../../engine/types.js" */

/** @type {(position?: BoardState) => string} */
const asText = (position) => `${position?.mines} ${position?.cells}`;

export class Analysis {
  #build;
  #onChange;
  #coach = new Coach(() => this.#changed());
  /** @type {((account: Account) => string) | undefined} Words that lead a "Why?". */
  #lead;
  /** @type {unknown} The stage of a hint that was last spoken. */
  #spoken;
  #back = h("button", { onclick: () => this.#turn(-1) }, boardWords.text("back"));
  #next = h("button", { onclick: () => this.#turn(1) }, text("next_step"));
  #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  #caption = h("p", { class: "caption", role: "status" });
  oddsButton = h("button", { onclick: () => this.showOdds(!this.wantsOdds) }, text("odds"));
  hintButton = h("button", { onclick: () => this.toggleHint() });
  stepper = h("div", { class: "stepper", hidden: true }, this.#back, this.#next);
  words = h("div", { class: "words" }, this.#caption, this.#announcer);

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

  /**
   * Writes what there is to say of the position, or else these words.
   * @param {string} otherwise
   * @param {boolean} isAnnounced
   */
  write(otherwise, isAnnounced = true) {
    const { hint } = this.#coach.findings;
    // A hint points at marks, so a screen reader is told it in other words.
    this.#caption.ariaLive = isAnnounced && !hint ? "polite" : "off";
    if (hint && hint !== this.#spoken) {
      const { heading, text, place, spoken } = hint.describe(boardWords);
      const lead = (hint.isAtStart && this.#lead?.(hint.account).trim()) || "";
      fill(this.#caption, h("b", {}, joinSentences([lead, heading])), " ", text, " ", h("small", {}, place));
      fill(this.#announcer, h("div", {}, joinSentences([lead, spoken])));
    } else if (!hint) {
      setText(this.#caption, this.#sentence || otherwise);
      if (this.#spoken) fill(this.#announcer);
    }
    this.#spoken = hint;
  }

  get #sentence() {
    const { subject, findings } = this.#coach;
    const { hint, isThinking, hintFailure, oddsFailure } = findings;
    if (hint === null)
      return Number.isNaN(subject?.state.mines) ? boardWords.text("puzzle_no_safe_cell") : text("only_mines_left");
    if (hintFailure ?? oddsFailure) return describeFailure(hintFailure ?? oddsFailure);
    return isThinking ? boardWords.text("thinking") : "";
  }

  /** @param {BoardState | null} state There is nothing to say before the first move and after the last. */
  study(state) {
    const subject = state?.status === "playing" ? { build: this.#build, state } : null;
    if (asText(subject?.state) !== asText(this.#coach.subject?.state)) this.#coach.study(subject);
    this.#label();
  }

  /** @param {boolean} wanted */
  showOdds(wanted) {
    this.#coach.showOdds(wanted);
    this.#changed();
  }

  /** Gives a hint, or puts it away. */
  toggleHint() {
    const wasShown = this.#coach.findings.hint?.purpose === "hint";
    this.#lead = undefined;
    this.#coach.hideHint();
    if (!wasShown) this.#coach.hint();
    this.#changed();
  }

  hideHint() {
    this.#coach.hideHint();
    this.#changed();
  }

  /**
   * Explains a covered cell.
   * @param {Coordinates} cell
   * @param {(account: Account) => string} lead A few words to put first.
   * @returns {Promise<Account | undefined>} Nothing if it failed, was on show already, or is no longer wanted.
   */
  async why(cell, lead) {
    const { hint } = this.#coach.findings;
    // The second half of a double tap must not replace the answer to the first.
    if (hint?.purpose === "why" && hint.isAtStart && `${hint.account.cell}` === `${cell}`) return;
    this.#lead = lead;
    const asking = this.#coach.why(cell, "why");
    this.#changed();
    if (asking) await asking;
    return this.#lead === lead ? this.#coach.findings.hint?.account : undefined;
  }

  /** @param {number} stages */
  #turn(stages) {
    this.#coach.turn(stages);
    this.#changed();
  }

  #changed() {
    this.#label();
    this.#onChange(this.#coach.findings.hint?.focus);
  }

  #label() {
    const { hint, wantsOdds } = this.#coach.findings;
    this.oddsButton.ariaPressed = `${wantsOdds}`;
    this.hintButton.ariaDisabled = `${!this.#coach.subject}`;
    setText(this.hintButton, hint?.purpose === "hint" ? text("hide_hint") : boardWords.text("hint"));
    this.stepper.hidden = !hint?.turns;
    [this.#back.ariaDisabled, this.#next.ariaDisabled] = [`${hint?.isAtStart}`, `${hint?.isAtEnd}`];
  }
}

/**
 * What a cell is, for leading its "Why?". That of an undecided cell says so itself.
 * @param {Account} account
 */
export const verdictOf = ({ finding }) => (finding === "safe" || finding === "mine" ? text(`cell_is_${finding}`) : "");
