// A hint, unfolded in stages: first the numbers to look at, then one step of the proof at a time.
// This is where the element's first download ends: it loads on the first hint, and brings the full build.

import { HintWords } from "./hint-words.js";

export { loadFull } from "../engine/full.js";

/**
 * @import { BoardState, Coordinates, Hint, Step } from "../engine/types.js"
 * @import { Mark } from "./overlays.js"
 */

/** @param {Coordinates[]} cells */
const distinct = (cells) => [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];

export class HintSteps {
  /**
   * @param {Hint} hint
   * @param {string[]} cells
   * @param {Coordinates[]} provenFlags The flags that the proof starts from.
   * @param {number} stage 0 points at the numbers; from 1 on, it is the step being explained.
   */
  constructor(hint, cells, provenFlags, stage = 0) {
    this.hint = hint;
    this.cells = cells;
    this.provenFlags = provenFlags;
    /** @type {(step: Step) => boolean} */
    const isKnown = ({ safe, mines }) => !safe.length && mines.every(([row, col]) => cells[row][col] === "F");
    /** The steps to explain. Where flags were too hard to check the proof finds them again, which the player need not hear. */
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
    return distinct(this.step?.clues ?? this.steps.flatMap((step) => step.clues));
  }

  /** @param {BoardState} state The same position, with other flags. */
  holdsOn({ cells }) {
    return this.provenFlags.every(([row, col]) => cells[row][col] === "F");
  }

  /**
   * The flags beside this step's numbers that it does not count as mines.
   * @param {BoardState} state
   * @returns {Coordinates[]}
   */
  doubtedFlags({ cells }) {
    const { hint, step } = this;
    const proven = hint.steps.slice(0, step ? hint.steps.indexOf(step) + 1 : 0).flatMap(({ mines }) => mines);
    const settled = new Set([...this.provenFlags, ...proven, [hint.row, hint.col]].map(String));
    const around = distinct(this.clues.flatMap((clue) => this.#coveredBetween([clue, clue])));
    return around.filter(([row, col]) => cells[row][col] === "F" && !settled.has(`${[row, col]}`));
  }

  /** @param {number} stages Forwards if positive. */
  turned(stages) {
    return new HintSteps(this.hint, this.cells, this.provenFlags, this.stage + stages);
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

  /**
   * The cells that any stage talks about.
   * @returns {Coordinates[]}
   */
  get extent() {
    const { row, col, steps } = this.hint;
    return distinct([[row, col], ...steps.flatMap(({ clues, mines, safe }) => [...clues, ...mines, ...safe])]);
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
