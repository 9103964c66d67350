// Plays a lesson, board by board. What a move is worth is decided in src/teach/exercise.rs.

import { fill, h, setText } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { boardToResume, noteLesson, readProgress } from "../data/progress.js";
import { go, remember } from "../shell/router.js";
import { bindLetterKeys } from "../study/letter-keys.js";
import { PositionView } from "../study/position-view.js";
import { createDesk } from "./desk.js";
import { offerFirstGame } from "./first-game.js";
import { LESSONS, nameLesson, nextLesson, SPEED_LESSONS } from "./lessons.js";
import { spellCells } from "./spell-cells.js";
import { showSpeedLesson } from "./sprint-view.js";
import { describeMinesLeft, text, toLearn } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Coordinates, ExerciseHandle } from "../../engine/types.js"
 * @import { Lesson } from "./lessons.js"
 * @import { Key } from "./words.js"
 */

/**
 * What to do once a lesson is over. The first is the main one.
 * @param {FullBuild} build
 * @param {Lesson} lesson
 * @returns {[Key, () => unknown][]}
 */
function waysOn(build, lesson) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const hasPuzzles = !next || (lesson.patterns.length > 0 && lesson !== LESSONS[0]);
  /** @type {([Key, () => unknown] | false | undefined)[]} */
  const all = [
    lesson.then_play && ["lesson_play", () => offerFirstGame(build)],
    next && ["lesson_next", () => go(`#learn/lesson/${next.id}`)],
    hasPuzzles && ["lesson_puzzles", () => go(["#learn/puzzles", ...lesson.patterns.slice(0, 1)].join("/"))],
  ];
  return all.flatMap((way) => (way ? [way] : []));
}

class LessonView {
  #build;
  #lesson;
  #index;
  /** @type {ExerciseHandle | undefined} */
  #exercise;
  #task = h("p", { class: "task", role: "status" });
  #left = h("b");
  #buttons = h("div", { class: "row" });

  /**
   * @param {FullBuild} build
   * @param {Lesson} lesson
   * @param {AbortSignal} signal
   */
  constructor(build, lesson, signal) {
    this.#build = build;
    this.#lesson = lesson;
    this.#index = boardToResume(lesson);
    this.view = new PositionView(build, signal, { keysHelp: text("board_keys"), onOutcome: this.#hear });
    this.element = createDesk(this.#task, this.view, this.#buttons);
    bindLetterKeys({ h: () => this.view.pressHintButton() }, signal);
    signal.addEventListener("abort", () => this.#exercise?.free());
  }

  get #board() {
    return this.#lesson.boards[this.#index];
  }

  setUp() {
    const { rows, task, counts = false, boxed = [] } = this.#board;
    const { id, boards } = this.#lesson;
    const { view } = this;
    this.#exercise?.free();
    this.#exercise = new this.#build.rust.ExerciseHandle(rows, task, counts);
    view.controller.teach(this.#exercise, counts);
    view.showOdds(false);
    this.#show();
    const place = h("b", {}, text("place", { place: this.#index + 1, count: boards.length }));
    const unseen = spellCells(view.state, text("boxed_are"), boxed);
    const wording = text(/** @type {Key} */ (`lesson_${id}_${this.#index + 1}`));
    fill(this.#task, place, " ", wording, " ", this.#left, unseen);
    // A hint could box another number than the one that the task speaks of.
    const hasHint = boxed.length !== 1 && Boolean(this.#exercise.hint());
    fill(this.#buttons, task === "guess" && view.oddsButton, hasHint && view.hintButton);
    view.board.focus();
  }

  /**
   * @param {string} [said]
   * @param {Coordinates} [picked]
   */
  #show(said = "", picked = undefined, isDone = false) {
    const { counts, task, boxed = [] } = this.#board;
    const { mines, flags } = this.view.state;
    const cells = isDone && task === "clear" && this.#exercise?.cells();
    setText(this.#left, counts && mines !== null ? describeMinesLeft(cells ? 0 : mines - flags) : "");
    this.view.words.classList.toggle("done", isDone);
    if (cells) this.view.controller.show({ ...this.view.state, status: "won", cells });
    this.view.show({
      said,
      marks: [
        ["clue", boxed],
        ["goal", picked ? [picked] : []],
      ],
    });
  }

  /** @param {import("../../board/position-controller.js").Outcome} outcome */
  #hear = (outcome) => {
    // An unproven move is explained on the board.
    if (outcome.type !== "reply" || outcome.reply === "unproven") return;
    const { reply, cell } = outcome;
    if (reply === "done") return this.#finish(cell);
    if (reply === "riskier") this.view.showOdds(true);
    this.#show(text(/** @type {Key} */ (`reply_${reply}`)), reply === "riskier" ? cell : undefined);
  };

  /** @param {Coordinates} cell */
  #finish(cell) {
    const { task } = this.#board;
    const isLast = this.#index + 1 === this.#lesson.boards.length;
    noteLesson(this.#lesson.id, this.#index + 1);
    if (task === "guess") this.view.showOdds(true);
    const said = joinSentences([text(`done_${task}`), isLast && text("lesson_over")]);
    this.#show(said, task === "guess" || task === "open" ? cell : undefined, true);
    const onwards = () => {
      this.#index++;
      this.setUp();
    };
    const choices = isLast ? waysOn(this.#build, this.#lesson) : [/** @type {const} */ (["continue", onwards])];
    const buttons = choices.map(([key, onclick], index) =>
      h("button", { class: index === 0 && "primary", onclick }, text(key)),
    );
    fill(this.#buttons, ...buttons);
    buttons[0].focus();
  }
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit Without a lesson's id, the first that is not done.
 * @returns {import("../shell/router.js").View}
 */
export function showLesson(build, { path: [, id], signal }) {
  const onSpeed = SPEED_LESSONS.find((lesson) => lesson.id === id);
  if (onSpeed) return showSpeedLesson(build, onSpeed, signal);
  const lesson = LESSONS.find((lesson) => lesson.id === id) ?? nextLesson(readProgress()) ?? LESSONS[0];
  const view = new LessonView(build, lesson, signal);
  const title = `${LESSONS.indexOf(lesson) + 1}. ${nameLesson(lesson.id)}`;
  const onShown = () => {
    remember({}, `#learn/lesson/${lesson.id}`);
    view.setUp();
  };
  return { title, parent: toLearn(), className: "at-desk", content: [view.element], onShown };
}
