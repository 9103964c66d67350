// Answers "Is there a safe move here?" for a position, which may have been read from a picture.

import { h, setText } from "../../common/dom.js";
import { stateOf, writePosition } from "../../common/position-text.js";
import { go, remember } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { PositionView } from "../study/position-view.js";
import { findBasis } from "./answer-basis.js";
import { UNSURE } from "./answer-drawing.js";
import { marksOf } from "./answer-marks.js";
import { AnswerRemarks } from "./answer-remarks.js";
import { shareAnswer } from "./answer-sharing.js";
import { describeReason, describeVerdict } from "./answer-words.js";
import { CutSides } from "./cut-sides.js";
import { MineFields } from "./mine-count.js";
import { PictureCorrector } from "./picture-corrector.js";
import { PictureCover } from "./picture-cover.js";
import { doubtsOf, firstNumber } from "./question.js";
import { symbolKeys } from "./symbols.js";
import { presentOf, UndoButtons, withStep } from "./undo.js";
import { text, toAnalyse } from "./words.js";

/**
 * @import { Child } from "../../common/dom.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Coordinates } from "../../engine/types.js"
 * @import { Answered } from "./answer-words.js"
 * @import { Question } from "./question.js"
 * @import { Trail } from "./undo.js"
 */

/**
 * @typedef {object} Subject
 * @property {Trail<Question>} trail The question as it came, and the player's changes to it.
 * @property {ImageBitmap} [image]
 * @property {(trail: Trail<Question>) => void} [onChange]
 * @property {Child} [play] A button, where the mines are known.
 * @property {Child} [more] What else can be done with its file.
 */

class AnswerView {
  #build;
  #trail;
  #image;
  #onChange;
  #view;
  #cover;
  #corrector;
  /** @type {UndoButtons<Question>} */
  #undo;
  /** @type {Answered | undefined} */
  #answered;
  /** Why there is no answer, or none yet. */
  #excuse = "";
  /** Ends the search for the answer before. */
  #asking = new AbortController();
  #verdict = h("p", { class: "verdict", role: "status", tabindex: -1 });
  #mines = new MineFields((count) => this.#change({ count }));
  #sides = new CutSides((cut) => this.#change({ cut }));
  #remarks = new AnswerRemarks({ onCheck: () => this.#startCorrecting(), onOtherSense: () => this.#turnCounter() });
  #back = h("button", { onclick: () => this.#returnToAnswer() }, text("back_to_answer"));
  #odds = h("button", { onclick: () => this.#toggleOdds() }, text("odds"));
  #share = h("button", { onclick: () => this.#passOn() }, text("share_answer"));
  #correct = h("button", { onclick: () => this.#startCorrecting() }, text("correct_reading"));
  #edit = h("a", { class: "button" }, text("edit_position"));
  #steps = h("div");
  #proof;

  /**
   * @param {FullBuild} build
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  constructor(build, { trail, image, onChange, play, more }, signal) {
    this.#build = build;
    this.#trail = trail;
    this.#image = image;
    this.#onChange = onChange;
    /** @type {PositionView} */
    const view = new PositionView(build, signal, {
      keysHelp: text(image ? "picture_keys" : "why_keys"),
      pencil: true,
      onPress: (cell, flags) => this.#press(cell, flags),
      keys: {
        h: () => this.ask(),
        Escape: () => (view.pencil?.isHeld ? view.pencil.hold(false) : this.#corrector.select(undefined)),
      },
      typed: image && symbolKeys((cell, symbol) => this.#type(cell, symbol)),
    });
    this.#view = view;
    this.#steps.append(view.stepper);
    this.#cover = new PictureCover(view.board);
    this.#undo = new UndoButtons((moved) => this.#follow(moved), signal);
    this.#corrector = new PictureCorrector(
      {
        question: () => this.#question,
        onCorrect: (question) => this.#change(question),
        onSelect: () => this.#followCorrector(),
      },
      this.#undo.undo,
      h("button", { onclick: () => go("#analyse/box", { ...history.state, entry: undefined }) }, text("mark_board")),
    );
    this.#proof = h(
      "div",
      { class: "proof" },
      view.words,
      this.#steps,
      h("div", { class: "row" }, this.#back),
      h("div", { class: "row actions" }, this.#share, image ? this.#correct : this.#edit, this.#odds, play),
    );
    const side = h(
      "div",
      { class: "side" },
      this.#corrector.element,
      this.#remarks.element,
      this.#proof,
      view.pencilBar,
      h("div", { class: "position-fields" }, ...this.#mines.labels, this.#sides.element),
      h("p", { class: "note" }, text(image ? "picture_help" : "why_help")),
      h("p", { class: "note" }, text("study_only")),
      more,
    );
    this.content = [this.#verdict, view.board.element, side];
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  get #question() {
    return presentOf(this.#trail);
  }

  /** @param {Partial<Question>} changes */
  #change(changes) {
    this.#follow(withStep(this.#trail, { ...this.#question, ...changes }));
  }

  /** @param {Trail<Question>} trail */
  #follow(trail) {
    this.#trail = trail;
    remember({ trail });
    this.#onChange?.(trail);
    this.ask();
  }

  #turnCounter() {
    const { typed, of } = this.#question.count;
    this.#change({ count: { typed, of: of === "left" ? "all" : "left" } });
  }

  /** Finds the answer, and shows its first reason. */
  async ask() {
    const { controller, coach } = this.#view;
    const question = this.#question;
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#answered = undefined;
    this.#excuse = text("thinking");
    coach.showOdds(false);
    controller.show(stateOf({ ...question, mines: null }), false);
    this.#cover.picture = this.#image && question.sighting && { image: this.#image, box: question.sighting.box };
    // A quick answer replaces the last one before anything is painted, and is spoken only if it differs.
    const waiting = requestAnimationFrame(() => signal.aborted || this.#render());
    try {
      const basis = await findBasis(this.#build, question, signal);
      const answer = signal.aborted ? undefined : await controller.answer(basis.asked, signal, doubtsOf(question));
      if (answer) this.#answered = { question, basis, answer };
    } catch (error) {
      if (!signal.aborted) this.#excuse = describeFailure(error);
    }
    cancelAnimationFrame(waiting);
    if (signal.aborted) return;
    coach.turn(1);
    // Where no cell can be named, this view has its own words.
    if (coach.findings.hint === null || this.#corrector.cell) coach.hideHint();
    this.#render();
    const answer = this.#answered?.answer;
    if (!answer || this.#corrector.cell) return;
    if (answer.type === "numbers") this.#view.board.scrollToShow(answer.numbers);
    // As much of the whole proof as fits, and the first step in any case.
    const { hint } = coach.findings;
    if (hint) this.#view.board.scrollToShow([...hint.extent, hint.account.cell, ...hint.focus]);
  }

  /** A screen reader then starts with the answer. */
  async askFirst() {
    this.#view.controller.show(stateOf({ ...this.#question, mines: null }), false);
    await this.ask();
    if (document.activeElement?.matches("h2")) this.#verdict.focus({ preventScroll: true });
  }

  #returnToAnswer() {
    this.#verdict.focus();
    this.ask();
  }

  /**
   * A covered cell is explained. On a picture, any other press is about how the cell was read.
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #press(cell, flags) {
    const { cells, sighting } = this.#question;
    const isCovered = !/\d/.test(cells[cell[0]][cell[1]]);
    const isDoubtful = sighting?.doubtful.some((other) => `${other}` === `${cell}`);
    const whole = this.#askable;
    if (sighting && (flags || !isCovered || isDoubtful || !whole || this.#corrector.cell)) this.#corrector.select(cell);
    else if (whole && isCovered) this.#explain(whole, cell);
  }

  /** The position with all that is known of it, if some board fits. */
  get #askable() {
    return this.#answered?.answer.type === "numbers" ? undefined : this.#answered?.basis.whole;
  }

  /**
   * @param {import("../../common/position-text.js").Position} position
   * @param {Coordinates} cell
   */
  async #explain(position, cell) {
    this.#view.controller.show(stateOf(position));
    await this.#view.press(cell, false);
    this.#render();
  }

  #toggleOdds() {
    const { controller, coach, board } = this.#view;
    const whole = this.#askable;
    if (!whole || coach.findings.wantsOdds) return void this.ask();
    controller.show(stateOf(whole));
    coach.hideHint();
    coach.showOdds(true);
    this.#render();
    board.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Coordinates} cell
   * @param {string} symbol
   */
  #type(cell, symbol) {
    this.#corrector.cell = cell;
    this.#corrector.correct(symbol);
  }

  #startCorrecting() {
    this.#view.pencil?.hold(false);
    const answer = this.#answered?.answer;
    this.#corrector.selectDoubtful(answer?.type === "numbers" ? answer.numbers[0] : firstNumber(this.#question));
    this.#view.board.focus();
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  #followCorrector() {
    const { coach, board } = this.#view;
    const { cell } = this.#corrector;
    if (!cell) return this.#returnToAnswer();
    coach.hideHint();
    coach.showOdds(false);
    this.#render();
    board.placeCursor(cell);
    // The board's room changes for correcting, which it measures in the next frame.
    requestAnimationFrame(() => setTimeout(() => board.scrollToShow([cell])));
  }

  #passOn() {
    const answered = this.#answered;
    const { palette, picture } = this.#cover;
    if (answered) shareAnswer(answered, { palette, picture });
  }

  #render() {
    const question = this.#question;
    const answered = this.#answered;
    const { hint, wantsOdds } = this.#view.coach.findings;
    setText(this.#verdict, answered ? describeVerdict(answered) : this.#excuse);
    this.#verdict.dataset.type = answered?.answer.type ?? "";
    this.#remarks.show(question, answered);
    this.#mines.show(question);
    this.#sides.show(question.cut);
    this.#undo.show(this.#trail);
    this.#corrector.render();
    const { cell, chosen } = this.#corrector;
    const isAside = hint?.purpose === "why";
    this.#proof.hidden = Boolean(cell);
    this.#steps.hidden = hint?.length === 1;
    this.#back.hidden = !isAside;
    this.#odds.hidden = (this.#askable?.mines ?? null) === null;
    this.#odds.ariaPressed = `${wantsOdds}`;
    this.#share.ariaDisabled = `${!answered}`;
    const position = answered?.basis.whole ?? { ...question, mines: null };
    this.#edit.href = `#analyse/editor?${new URLSearchParams(writePosition(position))}`;
    this.#view.show({
      said: answered && !wantsOdds ? describeReason(answered) : "",
      overlay: (step) => [
        ...(isAside || wantsOdds ? [] : marksOf(answered?.answer, step)),
        [UNSURE, doubtsOf(question)],
        ["clue", chosen],
        ["goal", cell ? [cell] : []],
      ],
    });
  }
}

/**
 * @param {FullBuild} build
 * @param {Subject} subject
 * @param {AbortSignal} signal
 * @returns {import("../shell/router.js").View}
 */
export function showAnswer(build, subject, signal) {
  const view = new AnswerView(build, subject, signal);
  return {
    title: text(subject.image ? "picture" : "position"),
    parent: toAnalyse(),
    className: "study answer",
    content: view.content,
    onShown: () => view.askFirst(),
  };
}
