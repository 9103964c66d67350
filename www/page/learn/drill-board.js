// One drill on its board: the task, the part that matters shown large, and whether the first answer was right.

import { describeCell } from "../../board/cell-words.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { decimal } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { PositionView } from "../study/position-view.js";
import { describeMinesLeft, text } from "./words.js";

/**
 * @import { Mark } from "../../board/marks.js"
 * @import { Area, Coordinates, Drill } from "../../engine/types.js"
 * @typedef {import("../data/drill-queue.js").Item["lapse"]} Lapse
 */

/** A board with no more cells along a side is shown whole along it. */
const MOST_SHOWN_WHOLE = 10;

/** @type {(area: Area, cell: Coordinates) => boolean} */
const holds = ({ top, left, bottom, right }, [row, col]) => row >= top && row <= bottom && col >= left && col <= right;

/**
 * @param {Drill} drill
 * @returns {Coordinates[]}
 */
function cellsOutside({ cells, area }) {
  const all = cells.flatMap((line, row) => [...line].map((_, col) => /** @type {Coordinates} */ ([row, col])));
  return all.filter((cell) => !holds(area, cell));
}

/**
 * The cells that the task points at.
 * @param {Drill} drill
 * @param {Lapse} lapse
 * @returns {[Mark, Coordinates[]][]}
 */
function marksOf(drill, { kind }) {
  const { played, blamed_flags } = drill;
  // After a slow find, the cell that was played is the answer.
  if (kind === "slow_find") return [["veil", cellsOutside(drill)]];
  if (blamed_flags.length === 0) return [["goal", [played]]];
  return [
    ["clue", [played]],
    ["goal", blamed_flags],
  ];
}

/**
 * @param {Drill} drill
 * @param {Lapse} lapse
 */
function describeLapse({ blamed_flags, were_flags_wrong }, { kind, turn, wait_ms }) {
  const move = turn + 1;
  if (blamed_flags.length === 0) return text(`lapse_${kind}`, { move, seconds: decimal(wait_ms / 1000, 1) });
  return text(were_flags_wrong ? "lapse_wrong_flag" : "lapse_unproven_flag", { move, count: blamed_flags.length });
}

/** @param {Area} area */
function describeArea({ top, left, bottom, right }) {
  return text("drill_area", { top: top + 1, left: left + 1, bottom: bottom + 1, right: right + 1 });
}

export class DrillBoard {
  #onAnswer;
  /** @type {{ drill: Drill, lapse: Lapse, marks: [Mark, Coordinates[]][] } | undefined} */
  #posed;
  #awaitsAnswer = false;

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {AbortSignal} signal
   * @param {(isSolved: boolean) => void} onAnswer Called once a drill: for its first answer, or for asking for its proof.
   */
  constructor(build, signal, onAnswer) {
    this.#onAnswer = onAnswer;
    this.view = new PositionView(build, signal, {
      keysHelp: text("board_keys"),
      pencil: true,
      onPress: (cell, flags) => this.#press(cell, flags),
      onOutcome: (outcome) => (outcome.type === "answer" ? this.#judge(outcome.answer.correct) : this.#show()),
    });
  }

  /**
   * @param {Drill} drill
   * @param {Lapse} lapse
   * @returns {(string | Node)[]} The task.
   */
  pose(drill, lapse) {
    const marks = marksOf(drill, lapse);
    const isFind = lapse.kind === "slow_find";
    this.#posed = { drill, lapse, marks };
    this.#awaitsAnswer = true;
    this.view.controller.pose({ cells: drill.cells, mines: drill.mines }, "retry");
    this.#show();
    this.#closeIn(drill.area);
    const { top, left } = drill.area;
    this.view.board.placeCursor(isFind ? [top + 1, left + 1] : (drill.blamed_flags[0] ?? drill.played));
    this.view.board.focus();
    const nameMarked = () =>
      marks.flatMap(([, cells]) => cells).map((cell) => describeCell(words, this.view.state, cell));
    const spoken = isFind ? describeArea(drill.area) : joinSentences(nameMarked());
    return [describeLapse(drill, lapse), h("span", { class: "unseen" }, " ", spoken)];
  }

  async showProof() {
    if (!this.#posed) return;
    this.#answer(false);
    await this.view.controller.ask(this.#posed.drill.subject, "why");
    this.view.render();
  }

  /** @param {Area} area The style sheet makes the cells as large as will show it. */
  #closeIn({ top, left, bottom, right }) {
    const { board, state } = this.view;
    /** @type {(side: number, length: number) => string} */
    const shown = (side, length) => `${side <= MOST_SHOWN_WHOLE ? side : Math.min(side, length + 1)}`;
    board.element.style.setProperty("--shown-rows", shown(state.rows, bottom - top + 1));
    board.element.style.setProperty("--shown-cols", shown(state.cols, right - left + 1));
    board.refit();
    board.centreOn([(top + bottom) / 2, (left + right) / 2]);
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #press(cell, flags) {
    const refusal = !flags && this.#whyNoAnswer(cell);
    return refusal ? this.#show(refusal) : this.view.press(cell, flags);
  }

  /** @param {Coordinates} cell In a slow-find drill, says why this cell does not count. Such a press is not scored. */
  #whyNoAnswer(cell) {
    if (!this.#awaitsAnswer || this.#posed?.lapse.kind !== "slow_find") return;
    const { area, too_easy } = this.#posed.drill;
    if (!holds(area, cell)) return text("drill_elsewhere");
    return too_easy.some((easy) => `${easy}` === `${cell}`) && text("drill_too_easy");
  }

  /** @param {boolean} isSafe Where no cell is safe, a guess is right too. */
  #judge(isSafe) {
    this.#answer(isSafe || this.view.coach.findings.hint?.account.finding === "guess");
  }

  /** @param {boolean} isSolved */
  #answer(isSolved) {
    if (!this.#awaitsAnswer) return;
    this.#awaitsAnswer = false;
    this.#onAnswer(isSolved);
  }

  /** @param {string} [said] */
  #show(said) {
    const { mines, flags } = this.view.state;
    this.view.show({ said: said ?? describeMinesLeft(Number(mines) - flags), marks: this.#posed?.marks });
  }
}
