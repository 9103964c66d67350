// Shows a PositionController's board, with the words and the buttons for its odds, hints and answers.

import { proof } from "words:proof";
import { study } from "words:study";
import { Coach } from "../../board/coach.js";
import { PositionController } from "../../board/position-controller.js";
import { StudyBoard } from "../../board/study-board.js";
import { fill, h, setText } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { chosenHands } from "../data/settings.js";
import { describeFailure, words } from "../shell/words.js";
import { bindLetterKeys } from "./letter-keys.js";
import { describePencilKeys, PencilBar, pencilKeys } from "./pencil-bar.js";
import { nameOfPosition, Pencil } from "./pencil.js";

// A board is marked before any hint has brought the words for marks.
const text = words.adding(study, proof);

/**
 * @import { HintSteps } from "../../board/hint-steps.js"
 * @import { Scene } from "../../board/painter.js"
 * @import { Outcome } from "../../board/position-controller.js"
 * @import { CellKeys } from "../../board/study-board.js"
 * @import { Coordinates, Frame } from "../../engine/types.js"
 */

/**
 * What shows while no hint does.
 * @typedef {object} Extras
 * @property {string} [said]
 * @property {boolean} [isQuiet] Whether a screen reader is spared it.
 * @property {Scene["marks"]} [marks]
 * @property {(hint?: HintSteps | null) => NonNullable<Scene["marks"]>} [overlay] Marks that show over a hint's too.
 * @property {Frame["pressed"]} [pressed]
 * @property {Frame["pointer"]} [pointer]
 * @property {Coordinates[]} [pins]
 */

export class PositionView {
  /** @type {Extras} */
  #extras = {};
  /** @type {unknown} The stage of a hint that was last spoken. */
  #spoken;
  #back = h("button", { onclick: () => this.#turn(-1) }, text("back"));
  #next = h("button", { onclick: () => this.#turn(1) }, text("next_step"));
  #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  #caption = h("p", { class: "caption", role: "status" });
  #onOutcome;
  #onHint;
  #pencilName;
  #pencilBar;
  coach = new Coach(() => this.render());
  oddsButton = h("button", { onclick: () => this.showOdds(!this.coach.findings.wantsOdds) }, text("odds"));
  hintButton = h("button", { onclick: () => this.#toggleHint() });
  stepper = h("div", { class: "stepper", hidden: true }, this.#back, this.#next);
  words = h("div", { class: "words" }, this.#caption, this.#announcer);

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {AbortSignal} signal
   * @param {object} handling
   * @param {string} handling.keysHelp
   * @param {CellKeys} [handling.keys]
   * @param {CellKeys} [handling.typed]
   * @param {boolean} [handling.leavesSpace] Whether the space bar is the view's, not the board's.
   * @param {(cell: Coordinates, flags: boolean) => unknown} [handling.onPress] In place of `press`.
   * @param {(outcome: Outcome) => void} [handling.onOutcome]
   * @param {() => void} [handling.onHint] Called when one is asked for.
   * @param {true | string} [handling.pencil] Offers the pencil. A board whose cells open has to name its marks.
   */
  constructor(
    build,
    signal,
    {
      keysHelp,
      keys,
      typed,
      leavesSpace,
      onPress = (cell, flags) => this.press(cell, flags),
      onOutcome,
      onHint,
      pencil,
    },
  ) {
    this.#onOutcome = onOutcome;
    this.#onHint = onHint;
    this.#pencilName = pencil;
    this.controller = new PositionController(build, this.coach, () => this.render());
    const allKeysHelp = joinSentences([keysHelp, pencil && describePencilKeys()]);
    this.board = new StudyBoard(words, document.documentElement.dataset.theme, allKeysHelp);
    this.pencil = pencil ? new Pencil(this.board.view, signal) : undefined;
    this.#pencilBar = this.pencil && new PencilBar(this.pencil, signal);
    // A picture that covers the board shows the marks too.
    this.pencil?.addEventListener("change", () => this.board.paint());
    const isDrawing = () => Boolean(this.pencil?.isHeld);
    /** @type {typeof onPress} */
    const drawOrPress = (cell, flags) => (isDrawing() ? this.pencil?.draw(cell, flags) : onPress(cell, flags));
    /** @type {typeof keys} */
    const usualKeys = {
      ...(!leavesSpace && { " ": (cell) => drawOrPress(cell, false) }),
      h: () => this.pressHintButton(),
    };
    this.board.connect(signal, {
      onPress: drawOrPress,
      keys: { ...usualKeys, ...keys },
      typed,
      // A board that takes no answers is only pointed at, with the left button as anywhere else.
      hands: { ...chosenHands(), ...(!onOutcome && { swapsButtons: false }) },
      takesRepeats: isDrawing,
    });
    if (this.pencil) bindLetterKeys({ ...pencilKeys(this.pencil), Escape: () => this.#putAway() }, signal);
    signal.addEventListener("abort", () => this.coach.stop());
  }

  /** The pencil's buttons, if it is offered. */
  get pencilBar() {
    return this.#pencilBar?.element;
  }

  get state() {
    return this.controller.state;
  }

  /** @param {Extras} [extras] Call it once the controller has been given a position. */
  show(extras = {}) {
    this.#extras = extras;
    this.render();
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  async press(cell, flags) {
    const outcome = await this.controller.press(cell, flags);
    this.pencil?.forgetErased();
    if (outcome) this.#onOutcome?.(outcome);
    this.render();
    return outcome;
  }

  /** @param {boolean} wanted */
  showOdds(wanted) {
    this.coach.showOdds(wanted);
    this.render();
  }

  /** For a key, which does nothing where the button is not offered. */
  pressHintButton() {
    if (this.hintButton.isConnected) this.hintButton.click();
  }

  #putAway() {
    if (this.pencil?.isHeld) this.pencil.hold(false);
    else if (this.#buttonHides) this.#toggleHint();
  }

  /** A move that was refused is in the way of the next, as a hint is. */
  get #buttonHides() {
    const purpose = this.coach.findings.hint?.purpose;
    return purpose === "hint" || (purpose === "why" && this.controller.playsMoves);
  }

  /** Gives a hint, or puts it away. */
  #toggleHint() {
    if (this.#buttonHides) this.coach.hideHint();
    else {
      this.#onHint?.();
      this.controller.hint();
    }
    this.render();
  }

  /** @param {number} stages */
  #turn(stages) {
    this.coach.turn(stages);
    this.render();
  }

  render() {
    if (!this.state) return;
    const { hint, odds, wantsOdds } = this.coach.findings;
    const { state } = this;
    const { marks = [], overlay, pressed, pointer, pins } = this.#extras;
    // A recorded pointer rests on the very cell whose odds or mark are wanted.
    const isStudied = !pressed && (odds || hint);
    const scene = { state, odds, pressed, marks: [...(hint?.marks ?? marks), ...(overlay?.(hint) ?? [])] };
    this.board.show(scene, isStudied ? null : pointer, pins);
    this.pencil?.open(this.#pencilName === true ? nameOfPosition(state) : this.#pencilName);
    this.#pencilBar?.render();
    if (hint && hint !== this.#spoken) this.board.scrollToShow(hint.focus);
    this.#write();
    this.oddsButton.ariaPressed = `${wantsOdds}`;
    this.hintButton.ariaDisabled = `${!this.coach.subject}`;
    setText(this.hintButton, text(!this.#buttonHides ? "hint" : hint?.purpose === "hint" ? "hide_hint" : "close"));
    this.stepper.hidden = !hint?.turns;
    this.#back.ariaDisabled = `${hint?.isAtStart}`;
    this.#next.ariaDisabled = `${hint?.isAtEnd}`;
  }

  #write() {
    const { hint } = this.coach.findings;
    // A hint points at marks, so a screen reader is told it in other words.
    this.#caption.ariaLive = hint || this.#extras.isQuiet ? "off" : "polite";
    if (hint && hint !== this.#spoken) {
      const { heading, text: argument, place, spoken } = hint.describe(words);
      const { finding } = hint.account;
      // The argument for an undecided cell says so itself.
      const hasVerdict = hint.purpose === "why" && hint.isAtStart && (finding === "safe" || finding === "mine");
      const verdict = hasVerdict && text(`cell_is_${finding}`);
      fill(this.#caption, h("b", {}, joinSentences([verdict, heading])), " ", argument, " ", h("small", {}, place));
      fill(this.#announcer, h("div", {}, joinSentences([verdict, spoken])));
    } else if (!hint) {
      setText(this.#caption, this.#sentence);
      if (this.#spoken) fill(this.#announcer);
    }
    this.#spoken = hint;
  }

  get #sentence() {
    const { hint, odds, isThinking, hintFailure, oddsFailure } = this.coach.findings;
    if (hint === null && this.state.mines !== null) return text("only_mines_left");
    if (hint === null) return joinSentences([text("puzzle_no_safe_cell"), this.controller.describeProspects(words)]);
    if (hintFailure ?? oddsFailure) return describeFailure(hintFailure ?? oddsFailure);
    if (isThinking) return text("thinking");
    return joinSentences([this.#extras.said, odds && text("odds_legend")]);
  }
}
