// A hint, unfolded in stages: first the numbers to look at, then one step of the proof at a time.
// This is where the element's first download ends: it loads on the first hint, and brings the full build.

import { HintWords } from "./hint-words.js";

export { loadFull } from "../engine/full.js";

/**
 * @import { BoardState, Coordinates, Hint, Step } from "../engine/types.js"
 * @import { Mark } from "./overlays.js"
 */

export class HintSteps {
  /**
   * @param {Hint} hint
   * @param {string[]} cells
   * @param {number} stage 0 points at the numbers; from 1 on, it is the step being explained.
   */
  constructor(hint, cells, stage = 0) {
    this.hint = hint;
    this.cells = cells;
    /** @type {(step: Step) => boolean} */
    const isKnown = ({ safe, mines }) => !safe.length && mines.every(([row, col]) => cells[row][col] === "F");
    /** The steps to explain. The proof ignores flags, but the player need not be told what they have flagged. */
    this.steps = hint.steps.filter((step) => !isKnown(step));
    this.stage = Math.max(0, Math.min(stage, this.steps.length));
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.steps[this.stage - 1];
  }

  get isAtEnd() {
    return this.stage === this.steps.length;
  }

  /** The numbers that this stage is about. */
  get clues() {
    const clues = this.step?.clues ?? this.steps.flatMap((step) => step.clues);
    return [...new Map(clues.map((clue) => [`${clue}`, clue])).values()];
  }

  /** @param {number} stages Forwards if positive. */
  turned(stages) {
    return new HintSteps(this.hint, this.cells, this.stage + stages);
  }

  /**
   * @param {import("./cell-words.js").Words} words
   * @param {BoardState} state As it is now: flags may have changed.
   * @returns {string}
   */
  describe(words, state) {
    return new HintWords(words, state).describe(this);
  }

  /** @returns {[Mark, Coordinates[]][]} What to draw. A later mark replaces an earlier one. */
  get marks() {
    const { kind, row, col, steps } = this.hint;
    const { step, clues } = this;
    if (!steps.length) return [[kind === "guess" ? "guess" : "answer", [[row, col]]]];
    if (!step) return [["clue", clues]];
    const proven = steps.slice(0, steps.indexOf(step) + 1);
    return [
      ["shared", step.rule === "pair" ? this.#coveredBetween(clues) : []],
      ["clue", clues],
      ["mine", proven.flatMap(({ mines }) => mines)],
      ["safe", proven.flatMap(({ safe }) => safe)],
      [this.isAtEnd ? "answer" : "goal", [[row, col]]],
    ];
  }

  /** The cells that must be in view for this stage to make sense, the most important last. */
  get focus() {
    const { step, hint } = this;
    /** @type {Coordinates[]} */
    const answer = this.isAtEnd ? [[hint.row, hint.col]] : [];
    return [...this.clues.reverse(), ...(step ? [...step.mines, ...step.safe] : []), ...answer];
  }

  /** @param {Coordinates[]} pair */
  #coveredBetween([[rowA, colA], [rowB, colB]]) {
    /** @type {Coordinates[]} */
    const between = [];
    for (let row = Math.max(rowA, rowB) - 1; row <= Math.min(rowA, rowB) + 1; row++) {
      for (let col = Math.max(colA, colB) - 1; col <= Math.min(colA, colB) + 1; col++) {
        if (/[#F?]/.test(this.cells[row]?.[col] ?? "")) between.push([row, col]);
      }
    }
    return between;
  }
}
