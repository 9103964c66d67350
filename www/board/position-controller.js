// Answers any position that has no game behind it: a puzzle, a lesson's or a pack's board, a moment of a replay or the editor's.
// It has no DOM.

import { stateOf, withFlagToggled } from "../common/position-text.js";
import { codeOf } from "../engine/errors.js";
import { solve } from "../engine/solver-client.js";
import { describeProspects } from "./hint-words.js";

/**
 * @import { Position } from "../common/position-text.js"
 * @import { ShownState } from "../common/board-state.js"
 * @import { Coordinates, ExerciseHandle, Fit, Prospect, Reply, Survey } from "../engine/types.js"
 * @import { Words } from "./cell-words.js"
 * @import { HintSteps, Purpose } from "./hint-steps.js"
 */

/**
 * What a press came to.
 * @typedef {{ type: "no_change" | "note", cell: Coordinates }
 *   | { type: "answer", answer: { row: number, col: number, correct: boolean } }
 *   | { type: "reply", cell: Coordinates, reply: Reply }} Outcome
 */

/**
 * Whether there is a safe move, or why no board fits. The `hint` is the proof, or the best guess if there is a total.
 * @typedef {(Survey & { hint: HintSteps | null }) | Exclude<Fit, { type: "fits" }>} FirstAnswer
 */

export class PositionController {
  #build;
  #coach;
  #onChange;
  /** @type {Purpose} How a pressed cell is explained. With "why" nothing was asked, and no flag can be set. */
  #purpose = "why";
  /** @type {ExerciseHandle | undefined} */
  #exercise;
  /** @type {Purpose} */
  #refusal = "answer";
  #isAnswered = false;
  /** @type {Prospect[]} As the last hint that named no cell found them. */
  #prospects = [];
  /** @type {ShownState} Set by `show`, `pose` or `teach`, before anything else is called. */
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
   * @param {ShownState} state
   * @param {boolean} canAsk False for one that no board fits.
   */
  show(state, canAsk = true) {
    const subject = canAsk && state.status === "playing" ? { build: this.#build, state } : null;
    const asText = (/** @type {ShownState | undefined} */ shown) => `${shown?.mines} ${shown?.cut} ${shown?.cells}`;
    if (asText(subject?.state) !== asText(this.#coach.subject?.state)) this.#coach.study(subject);
    this.state = state;
  }

  /**
   * Shows a position, and says at once whether it has a safe move. The coach then holds the hint.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @param {Coordinates[]} [unsure] Cells that may be misread. No flag there is called wrong, and another safe cell is preferred.
   * @returns {Promise<FirstAnswer | undefined>} Nothing if it is no longer wanted. It rejects if it is too hard.
   */
  async answer(position, signal, unsure = []) {
    const state = stateOf(position);
    this.show(state, false);
    const survey = await this.#survey(state, signal);
    if (!survey || signal.aborted || this.state !== state) return;
    if (survey.type === "numbers" || survey.type === "total") return survey;
    this.show(state);
    this.#prospects = survey.type === "no_safe_move" ? survey.could_change : [];
    await this.#coach.hint();
    if (survey.type === "safe" && !signal.aborted) {
      const doubted = new Set(unsure.map(String));
      const isSure = (/** @type {Coordinates | undefined} */ cell) => !doubted.has(`${cell}`);
      survey.wrong_flags = survey.wrong_flags.filter(isSure);
      const other = survey.wrong_flags[0] ?? survey.safe.find(isSure);
      if (other && !isSure(this.#coach.findings.hint?.account.cell)) await this.#coach.why(other, "hint");
    }
    if (signal.aborted || this.state !== state) return;
    return { ...survey, hint: this.#coach.findings.hint ?? null };
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #survey(position, signal) {
    /** @type {Survey | Exclude<Fit, { type: "fits" }> | undefined} */
    let found;
    try {
      await solve(this.#build, "survey_job", [position], signal, (survey) => (found = survey));
    } catch (error) {
      if (codeOf(error) !== "contradiction") throw error;
      await solve(this.#build, "fit_job", [position], signal, (fit) => fit.type !== "fits" && (found = fit));
    }
    return found;
  }

  /**
   * After a hint that named no cell: what could change that, as a sentence.
   * @param {Words} words
   */
  describeProspects = (words) => describeProspects(words, this.#prospects, this.state?.cut);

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
   * Sets a lesson's or a pack's task, whose moves are played.
   * @param {ExerciseHandle} exercise
   * @param {boolean} hasTotal
   * @param {"answer" | "why"} refusal How a cell that may not be opened is explained.
   */
  teach(exercise, hasTotal, refusal = "answer") {
    this.#exercise = exercise;
    this.#refusal = refusal;
    this.pose({ cells: exercise.cells(), mines: hasTotal ? exercise.mines() : null });
  }

  get playsMoves() {
    return Boolean(this.#exercise);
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
    this.#toggleFlag(cell);
    return { type: "note", cell };
  }

  /** @param {Coordinates} cell */
  #toggleFlag(cell) {
    this.state = withFlagToggled(this.state, cell);
    this.#coach.followFlags({ build: this.#build, state: this.state });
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
  async hint() {
    if (this.#coach.findings.hint?.purpose !== "hint") this.#coach.hideHint();
    const exercise = this.#exercise;
    this.#prospects = [];
    await this.#coach.hint(exercise && (() => exercise.hint()));
    if (this.#coach.findings.hint === null && !exercise) await this.#findProspects();
  }

  async #findProspects() {
    const { state } = this;
    const survey = await this.#survey(state, new AbortController().signal);
    if (survey?.type !== "no_safe_move" || this.state !== state) return;
    this.#prospects = survey.could_change;
    this.#onChange();
  }

  /**
   * @param {ExerciseHandle} exercise
   * @param {Coordinates} cell
   * @param {boolean} flags
   * @returns {Promise<Outcome | undefined>}
   */
  async #play(exercise, cell, flags) {
    const kind = flags ? "flag" : "reveal";
    const isFlag = flags && !/\d/.test(this.state.cells[cell[0]][cell[1]]);
    const reply = exercise.answer(kind, ...cell);
    if (reply === "ignored") return { type: "no_change", cell };
    const { hint } = this.#coach.findings;
    if (reply === "unproven") await this.ask(exercise.doubtful_cell(kind, ...cell), isFlag ? "why" : this.#refusal);
    // A proof can be followed by flagging.
    else if (reply === "played" && isFlag && hint?.account.finding === "safe") this.#toggleFlag(cell);
    else {
      // A task may win its tiny board by the way, and the mines that this shows would look like a blunder.
      const cells = exercise.cells().map((row) => row.replaceAll("*", "#"));
      this.pose({ cells, mines: this.state.mines });
    }
    return { type: "reply", cell, reply };
  }
}
