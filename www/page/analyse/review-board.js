// Review's board: the moment on show, what is said of it, and the questions that can be asked there.

import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { playSave } from "../data/to-table.js";
import { createFigureList, showFigures } from "../study/figures.js";
import { PositionView } from "../study/position-view.js";
import { createPlayButton } from "./file-buttons.js";
import { describeJudgement, describeMissedChord, describeTurn } from "./move-words.js";
import { MousePath } from "./review-path.js";
import { describeOutcome } from "./review-summary.js";
import { Transport } from "./transport.js";
import { WastedClicks } from "./wasted-clicks.js";
import { text } from "./words.js";

/** @import { Coordinates, GameFindings, Judgement, Outline, ReplayHandle, WastedClick } from "../../engine/types.js" */

/** A board of more cells has tiny ones on a phone, so a move on it is shown close up. */
const MOST_CELLS_WHOLE = 256;

export class ReviewBoard {
  #replay;
  #outline;
  #view;
  #onRender;
  #isInside = false;
  /** @type {Map<number, Judgement>} By turn. */
  judgements = new Map();
  /** @type {Map<number, string>} By turn: what the analysis has on it, besides its verdict. */
  remarks = new Map();
  /** @type {Map<number, GameFindings["missed_chords"][number]>} By turn. */
  missedChords = new Map();
  /** @type {MousePath | undefined} Only a recording with motion has one. */
  path;

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {ReplayHandle} replay
   * @param {Outline} outline
   * @param {AbortSignal} signal
   * @param {(turn: number | undefined) => void} onRender Is told the turn that the replay is paused before.
   */
  constructor(build, replay, outline, signal, onRender) {
    this.#onRender = onRender;
    this.#replay = replay;
    this.#outline = outline;
    this.#view = new PositionView(build, signal, {
      keysHelp: text("why_keys"),
      leavesSpace: true,
      onPress: (cell) => this.#askAbout(cell),
    });
    this.element = this.#view.board.element;
    this.figures = createFigureList(outline.figures);
    this.wasted = new WastedClicks(outline.wasted, (click) => this.jumpToWasted(click));
    /** @type {Transport<import("../../engine/types.js").Frame>} */
    this.transport = new Transport(replay, outline, (wastedClick) => this.#follow(wastedClick));
    this.playOn = createPlayButton(text("play_on"), () => playSave(replay.branch(), { wait: true }));
    /** What belongs to one move. The end of a game has none of it. */
    this.panel = h("div", { class: "this-move" }, this.#view.words, this.#view.stepper, this.#createTools());

    const points = replay.pointer_path();
    if (points.length > 0) {
      const look = () => {
        const { odds, hint } = this.#view.coach.findings;
        return { frame: this.transport.frame, isStudied: Boolean(odds ?? hint) };
      };
      this.path = new MousePath(points, outline.figures.time_ms, this.#view.board, look);
      addEventListener("resize", () => this.path?.draw(), { signal });
    }
  }

  #createTools() {
    const { oddsButton, hintButton } = this.#view;
    const whyButton = h("button", { onclick: () => this.#askAboutTheMove() }, text("why"));
    // A hint is about one position, which playing would take away at once.
    hintButton.addEventListener("click", () => this.transport.pause());
    // Odds need larger cells, which may push the move out of the window.
    oddsButton.addEventListener("click", () => this.#scrollToCell());
    for (const button of [oddsButton, hintButton, whyButton])
      button.addEventListener("click", () => this.#bringIntoView());
    return h("div", { class: "row" }, whyButton, hintButton, oddsButton, this.playOn);
  }

  /** @param {number} turn Pauses just before it. */
  jumpToTurn(turn) {
    this.transport.seekTurn(turn);
    this.#showSurroundings();
  }

  /**
   * @param {number} turn
   * @param {string | null} cause What lost time there. A wasted click lies between two turns, and is shown itself.
   */
  jumpToCause(turn, cause) {
    const click = cause === "wasted_clicks" && this.#outline.wasted.find((click) => click.turn === turn);
    if (click) this.jumpToWasted(click);
    else this.jumpToTurn(turn);
  }

  /** @param {WastedClick} click */
  jumpToWasted(click) {
    this.transport.showWasted(click, this.#replay.seek_click(click.click));
    this.#showSurroundings();
  }

  #showSurroundings() {
    const cell = this.#cellInQuestion;
    if (cell) this.#view.board.centreOn(cell);
    this.#bringIntoView();
  }

  /** On a narrow screen, the lists and buttons that act on the board lie below it. */
  #bringIntoView() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {WastedClick} [wastedClick] The one that the new frame was sought for. */
  #follow(wastedClick) {
    const { frame } = this.transport;
    this.wasted.follow(frame, wastedClick);
    this.#view.controller.show(frame.state);
    const isInside = !this.transport.isAtEnd || !isOver(frame.state) || Boolean(wastedClick);
    if (isInside !== this.#isInside) this.#changeMode(isInside);
    this.render();
    this.#scrollToCell();
  }

  /** @param {boolean} isInside Whether one move is on show, and not the ending. */
  #changeMode(isInside) {
    const { rows, cols } = this.transport.frame.state;
    this.#isInside = isInside;
    if (!isInside && this.panel.contains(document.activeElement)) this.transport.focus();
    this.panel.classList.toggle("open", isInside);
    this.element.classList.toggle("close-up", isInside && rows * cols > MOST_CELLS_WHOLE);
    this.#view.board.refit();
  }

  /** A finished board has no odds and no reasons, so questions are about the one before its last move. */
  #leaveTheEnd() {
    const { state, turns_done } = this.transport.frame;
    if (isOver(state)) this.transport.seekTurn(turns_done - 1);
  }

  /** @param {Coordinates} cell */
  async #askAbout(cell) {
    this.transport.pause();
    this.#leaveTheEnd();
    return (await this.#view.press(cell, false))?.type !== "no_change";
  }

  /** About the cell of the next move or, for a chord that was not proven, its wrong flag or its riskiest cell. */
  async #askAboutTheMove() {
    this.#leaveTheEnd();
    const judgement = this.judgements.get(this.transport.frame.turns_done);
    const cell = judgement?.wrong_flags[0] ?? judgement?.cell ?? this.#cellInQuestion;
    if (cell && (await this.#askAbout(cell))) return;
    this.#view.coach.hideHint();
    this.render(text("why_help"));
  }

  /** The cell that the caption is about while the replay is paused. */
  get #cellInQuestion() {
    return (this.wasted.current ?? this.#outline.turns[this.transport.frame.turns_done])?.cell;
  }

  #scrollToCell() {
    const cell = this.#isInside ? this.#cellInQuestion : this.#outline.turns.at(-1)?.cell;
    if (cell && !this.#view.coach.findings.hint) this.#view.board.scrollToShow([cell]);
  }

  /** While playing, the last move that was not proven. Otherwise the move that comes next. */
  #describeMoment() {
    const { turns } = this.#outline;
    const { turns_done, state } = this.transport.frame;
    if (this.transport.isPlaying) {
      const judged = [...this.judgements.values()];
      const last = judged.findLast(({ turn, verdict }) => turn < turns_done && verdict !== "proven");
      return last ? describeJudgement(state, last, turns[last.turn]) : "";
    }
    const turn = turns[turns_done];
    if (!turn) return describeOutcome(this.#outline);
    const judgement = this.judgements.get(turns_done);
    const missed = this.missedChords.get(turns_done);
    return joinSentences([
      text("move_of", { move: turns_done + 1, moves: turns.length, does: describeTurn(state, turn) }),
      judgement && describeJudgement(state, judgement, turn),
      this.remarks.get(turns_done),
      missed && describeMissedChord(state, missed),
    ]);
  }

  /** @returns {[import("../../board/marks.js").Mark, Coordinates[]][]} */
  #marks() {
    const goal = this.#cellInQuestion;
    if (!goal) return [];
    const turn = this.wasted.current ? -1 : this.transport.frame.turns_done;
    const missed = this.missedChords.get(turn);
    return [
      ["clue", missed ? [missed.number] : []],
      ["mine", missed?.flags ?? []],
      ["safe", [...(missed?.cells ?? []), ...(this.judgements.get(turn)?.wrong_flags ?? [])]],
      ["goal", [goal]],
    ];
  }

  /** @param {string} [said] In place of the words for this moment. */
  render(said) {
    const { frame, isPlaying } = this.transport;
    this.#view.show({
      said: said || this.wasted.describe(frame.state) || this.#describeMoment(),
      isQuiet: isPlaying,
      marks: isPlaying ? [] : this.#marks(),
      // A cell that is pressed down would hide its odds.
      pressed: isPlaying ? frame.pressed : undefined,
      pointer: this.#isInside ? frame.pointer : null,
      pins: this.wasted.cells,
    });
    this.#onRender(isPlaying ? undefined : (this.wasted.current?.turn ?? frame.turns_done));
    showFigures(this.figures, frame.figures);
    this.playOn.ariaDisabled = `${isOver(frame.state)}`;
  }
}
