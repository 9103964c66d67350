// A hint or a "Why?", unfolded one screen at a time.

import { joinSentences } from "../common/translator.js";
import { HintWords } from "./hint-words.js";
import { Reading } from "./reading.js";

/**
 * @import { ShownState } from "../common/board-state.js"
 * @import { Coordinates } from "../engine/types.js"
 * @typedef {import("../engine/types.js").Account & { startMatters?: boolean }} Account
 * @typedef {"hint" | "why" | "answer" | "retry"} Purpose An `answer` is a "Why?" that says first whether the cell was
 *   safe. A `retry` is an answer that may be a guess, where nothing is safe.
 */

/** On a board of this many cells the marks would be lost, so the rest is veiled. A larger one pans to them. */
const VEILED_AREA = { least: 150, most: 2500 };

export class HintSteps {
  /** @type {Reading | undefined} */
  #reading;

  /**
   * @param {Account} account
   * @param {ShownState} state The position that it is about, with the flags as they are now.
   * @param {Purpose} purpose
   * @param {number} stage From 1 on, the screen on show. A hint has a stage 0 too, which only points at the numbers.
   */
  constructor(account, state, purpose, stage = 0) {
    this.account = account;
    this.state = state;
    this.purpose = purpose;
    this.length = account.screens.length;
    this.first = purpose === "hint" ? 0 : 1;
    this.stage = Math.min(Math.max(this.first, stage), this.length);
  }

  get isAtStart() {
    return this.stage <= this.first;
  }

  get isAtEnd() {
    return this.stage === this.length;
  }

  /** Whether it has more than one stage. */
  get turns() {
    return this.length > this.first;
  }

  /** What this stage shows. */
  get reading() {
    return (this.#reading ??= new Reading(this.account, this.state, this.stage));
  }

  /** @param {number} stages Forwards if positive. */
  turned(stages) {
    return new HintSteps(this.account, this.state, this.purpose, this.stage + stages);
  }

  /**
   * Nothing if a flag that it starts from is gone.
   * @param {ShownState} state The same position, with other flags.
   */
  withFlags(state) {
    const holds = this.account.proven_flags.every(([row, col]) => state.cells[row][col] === "F");
    return holds ? new HintSteps(this.account, state, this.purpose, this.stage) : undefined;
  }

  /**
   * The same argument twice: pointing at the marks, and naming rows and columns for those who do not see them.
   * @param {import("./cell-words.js").Words} words
   */
  describe(words) {
    const [seen, heard] = [false, true].map((isSpoken) => new HintWords(words, this, isSpoken));
    const spoken = joinSentences([heard.place(), heard.heading(), heard.text()]);
    return { heading: seen.heading(), text: seen.text(), place: seen.place(), spoken };
  }

  /** @returns {Reading["marks"]} */
  get marks() {
    return [["veil", this.#elsewhere], ...this.reading.marks, ...this.#verdict];
  }

  /**
   * An answer's verdict stays on its cell at every step, whose own marks may be of mines elsewhere.
   * @returns {Reading["marks"]}
   */
  get #verdict() {
    const { cell, finding } = this.account;
    return this.purpose === "answer" ? [[finding === "safe" ? "right" : "wrong", [cell]]] : [];
  }

  /** The cells that no stage is about. A count or a guess is about them all. */
  get #elsewhere() {
    const { rows, cols } = this.state;
    const isLocal = this.length > 0 && this.account.pattern !== "counting";
    if (!isLocal || rows * cols < VEILED_AREA.least || rows * cols > VEILED_AREA.most) return [];
    const near = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));
    const lit = new Set(
      this.extent.flatMap(([row, col]) => near.map(([down, right]) => `${[row + down, col + right]}`)),
    );
    const all = Array.from(
      { length: rows * cols },
      (_, cell) => /** @type {Coordinates} */ ([Math.floor(cell / cols), cell % cols]),
    );
    return all.filter((cell) => !lit.has(`${cell}`));
  }

  /**
   * The cells that any stage talks about.
   * @returns {Coordinates[]}
   */
  get extent() {
    const stages = Array.from({ length: this.length }, (_, screen) => this.turned(screen + 1 - this.stage));
    return [this.account.cell, ...stages.flatMap(({ focus }) => focus)];
  }

  /** The cells that must be in view for this stage to make sense, the most important last. */
  get focus() {
    return this.reading.focus;
  }
}
