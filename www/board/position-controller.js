// Answers any position that has no game behind it: a puzzle, a lesson's board, a moment of a replay or the editor's.
// It has no DOM.

import { stateOf, withFlagToggled } from "../common/position-text.js";

/**
 * @import { Position } from "../common/position-text.js"
 * @import { BoardState, Coordinates, ExerciseHandle, Reply } from "../engine/types.js"
 * @import { Purpose } from "./hint-steps.js"
 */

/**
 * What a press came to.
 * @typedef {{ type: "no_change" | "note", cell: Coordinates }
 *   | { type: "answer", answer: { row: number, col: number, correct: boolean } }
 *   | { type: "reply", cell: Coordinates, reply: Reply }} Outcome
 */

export class PositionController {
  #build;
  #coach;
  #onChange;
  /** @type {Purpose} How a pressed cell is explained. With "why" nothing was asked, and no flag can be set. */
  #purpose = "why";
  /** @type {ExerciseHandle | undefined} */
  #exercise;
  #isAnswered = false;
  /** @type {BoardState} Set by `show`, `pose` or `teach`, before anything else is called. */
  state = /** @type {any} */ (null);

  /**
   * @param {import("../engine/full.js").FullBuild} build
   * @param {import("./coach.js").Coach} coach Its findings are this position's.
   * @param {() => void} onChange Called while a press waits for its answer.
   */
  constructor(build, coach, onChange) {
    this.#build = build;
    this.#coach = coach;
    this.#onChange = onChange;
  }

  /**
   * Shows a position whose cells can be asked about. If it is the one on show, the findings stay.
   * @param {BoardState} state
   * @param {boolean} canAsk False for one that no board fits.
   */
  show(state, canAsk = true) {
    const subject = canAsk && state.status === "playing" ? { build: this.#build, state } : null;
    const asText = (/** @type {BoardState | undefined} */ shown) => `${shown?.mines} ${shown?.cells}`;
    if (asText(subject?.state) !== asText(this.#coach.subject?.state)) this.#coach.study(subject);
    this.state = state;
  }

  /**
   * Asks for a safe cell.
   * @param {Position} position
   * @param {"answer" | "retry"} purpose
   */
  pose(position, purpose = "answer") {
    this.#purpose = purpose;
    this.#isAnswered = false;
    this.#coach.hideHint();
    this.show(stateOf(position));
  }

  /**
   * Sets a lesson's task, whose moves are played.
   * @param {ExerciseHandle} exercise
   * @param {boolean} hasTotal
   */
  teach(exercise, hasTotal) {
    this.#exercise = exercise;
    this.pose({ cells: exercise.cells(), mines: hasTotal ? exercise.mines() : NaN });
  }

  /**
   * A player's press. As in a game, a flag keeps a slip off its cell, until there has been an answer.
   * @param {Coordinates} cell
   * @param {boolean} flags
   * @returns {Promise<Outcome | undefined>} Nothing if it was only explained, or its answer is no longer wanted.
   */
  async press(cell, flags) {
    if (this.#exercise) return this.#play(this.#exercise, cell, flags);
    if (this.#purpose === "why") return this.ask(cell);
    const symbol = this.state.cells[cell[0]][cell[1]];
    const isGuarded = symbol === "F" && !flags && !this.#isAnswered;
    if (isGuarded || /\d/.test(symbol)) return { type: "no_change", cell };
    if (!flags) return this.ask(cell);
    this.state = withFlagToggled(this.state, cell);
    this.#coach.followFlags({ build: this.#build, state: this.state });
    return { type: "note", cell };
  }

  /**
   * Explains a covered cell, flagged or not.
   * @param {Coordinates} cell
   * @param {Purpose} purpose
   * @returns {Promise<Outcome | undefined>}
   */
  async ask(cell, purpose = this.#purpose) {
    const [row, col] = cell;
    if (!this.#coach.subject || !"#F?".includes(this.state.cells[row][col])) return { type: "no_change", cell };
    const asking = this.#coach.why(cell, purpose);
    if (asking) {
      this.#onChange();
      await asking;
    }
    const { account } = this.#coach.findings.hint ?? {};
    if (`${account?.cell}` !== `${cell}`) return;
    this.#isAnswered = true;
    if (purpose !== "why") return { type: "answer", answer: { row, col, correct: account?.finding === "safe" } };
  }

  /** Gives a hint in place of any answer, or the hint's next stage. */
  hint() {
    if (this.#coach.findings.hint?.purpose !== "hint") this.#coach.hideHint();
    const exercise = this.#exercise;
    return this.#coach.hint(exercise && (() => exercise.hint()));
  }

  /**
   * @param {ExerciseHandle} exercise
   * @param {Coordinates} cell
   * @param {boolean} flags
   * @returns {Promise<Outcome | undefined>}
   */
  async #play(exercise, cell, flags) {
    const reply = exercise.answer(flags ? "flag" : "reveal", ...cell);
    if (reply === "ignored") return { type: "no_change", cell };
    if (reply === "unproven") return this.ask(cell, flags ? "why" : "answer");
    // A task may win its tiny board by the way, and the mines that this shows would look like a blunder.
    const cells = exercise.cells().map((row) => row.replaceAll("*", "#"));
    this.pose({ cells, mines: this.state.mines });
    return { type: "reply", cell, reply };
  }
}
