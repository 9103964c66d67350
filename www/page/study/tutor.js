// A board that answers questions, and the words under it. Lessons, puzzles, practice and the editor are built on it.

import { StudyBoard } from "../../board/study-board.js";
import { boardWords } from "../replays/study-words.js";
import { settings } from "../settings/store.js";
import { Analysis } from "./analysis.js";

/**
 * @import { Scene } from "../../board/painter.js"
 * @import { BoardState, Coordinates } from "../../engine/types.js"
 */

/** @type {(state: BoardState, cell: Coordinates) => boolean} */
export const isCovered = ({ cells }, [row, col]) => "#F?".includes(cells[row][col]);

export class Tutor {
  /** @type {BoardState | undefined} */
  #state;
  /** @type {Scene["marks"]} */
  #marks;
  #said = "";

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {AbortSignal} signal
   * @param {import("../../board/study-board.js").Handling & { keysHelp: string }} handling
   */
  constructor(build, signal, { keysHelp, onPress, keys }) {
    this.board = new StudyBoard(boardWords, document.documentElement.dataset.theme, keysHelp);
    this.analysis = new Analysis(build, (focus) => this.#render(focus), signal);
    const { hintButton } = this.analysis;
    this.board.connect(signal, {
      onPress,
      keys: { " ": (cell) => onPress(cell, false), h: () => hintButton.isConnected && hintButton.click(), ...keys },
      holdMs: settings.current.hold_ms,
    });
  }

  /** For callers that have shown one. */
  get state() {
    return /** @type {BoardState} */ (this.#state);
  }

  /**
   * @param {BoardState} state
   * @param {{ said?: string, marks?: Scene["marks"], canAsk?: boolean }} [extras] What shows while no hint does.
   */
  show(state, { said = "", marks, canAsk = true } = {}) {
    [this.#state, this.#marks, this.#said] = [state, marks, said];
    this.analysis.study(canAsk ? state : null);
    this.analysis.hideHint();
  }

  /** @param {Coordinates[]} [focus] */
  #render(focus) {
    if (!this.#state) return;
    const { odds, marks = this.#marks } = this.analysis.overlay;
    this.board.show({ state: this.#state, odds, marks });
    if (focus) this.board.scrollToShow(focus);
    this.analysis.write(this.#said || (odds ? boardWords.text("odds_legend") : ""));
  }
}
