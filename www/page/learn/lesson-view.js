// Plays a lesson, board by board. What a move is worth is decided in src/teach/exercise.rs.

import { describeCell } from "../../board/cell-words.js";
import { fill, h, setText } from "../../common/dom.js";
import { stateOf } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { closeDialogs } from "../dialog.js";
import { boardWords } from "../replays/study-words.js";
import { verdictOf } from "../study/analysis.js";
import { Tutor } from "../study/tutor.js";
import { build, createDesk, openLearnDialog, text } from "./frame.js";
import { LESSONS, nextLesson } from "./lessons.js";
import { changeProgress, readProgress } from "./progress.js";

/**
 * @import { Coordinates, ExerciseHandle } from "../../engine/types.js"
 * @import { Key } from "./frame.js"
 * @import { Lesson } from "./lessons.js"
 * @import { Ways } from "./views.js"
 */

/**
 * What to do once a lesson is over. The first is the main one.
 * @param {Ways} ways
 * @param {Lesson} lesson
 * @returns {[Key, () => unknown][]}
 */
function waysOn(ways, lesson) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const play = async () => {
    // Single numbers clear an easy board, and they are all that has been taught.
    await ways.game.newGame({ level: "beginner", logic: "easy" });
    closeDialogs();
    ways.game.focus();
  };
  /** @type {([Key, () => unknown] | false | undefined)[]} */
  const all = [
    lesson.then_play && ["lesson_play", play],
    next && ["lesson_next", () => ways.lesson(next.id)],
    (!next || (lesson.patterns.length > 0 && lesson !== LESSONS[0])) && [
      "lesson_puzzles",
      () => ways.puzzles(lesson.patterns[0]),
    ],
  ];
  return all.flatMap((way) => (way ? [way] : []));
}

class LessonView {
  #ways;
  #lesson;
  #index;
  #life = new AbortController();
  /** @type {ExerciseHandle | undefined} */
  #exercise;
  #isDone = false;
  #task = h("p", { class: "task", role: "status" });
  #left = h("b");
  #buttons = h("div", { class: "row" });
  #tutor = new Tutor(build, this.#life.signal, {
    keysHelp: text("board_keys"),
    onPress: (cell, flags) => this.#answer(cell, flags),
  });
  #dialog;

  /**
   * @param {Ways} ways
   * @param {Lesson} lesson
   */
  constructor(ways, lesson) {
    this.#ways = ways;
    this.#lesson = lesson;
    const done = readProgress().lessons[lesson.id] ?? 0;
    this.#index = done < lesson.boards.length ? done : 0;
    const title = `${LESSONS.indexOf(lesson) + 1}. ${text(/** @type {Key} */ (`lesson_${lesson.id}`))}`;
    this.#dialog = openLearnDialog(ways.game, title, this.#life, createDesk(this.#task, this.#tutor, this.#buttons));
    this.#life.signal.addEventListener("abort", () => this.#exercise?.free());
    this.#setUp();
  }

  get #board() {
    return this.#lesson.boards[this.#index];
  }

  #setUp() {
    const [{ rows, task, counts = false, boxed = [] }, { id, boards }, { analysis }] = [
      this.#board,
      this.#lesson,
      this.#tutor,
    ];
    this.#exercise?.free();
    [this.#exercise, this.#isDone] = [new build.rust.ExerciseHandle(rows, task, counts), false];
    analysis.showOdds(false);
    this.#show();
    const place = text("place", { place: this.#index + 1, count: boards.length });
    const named = boxed.map((cell) => describeCell(boardWords, this.#tutor.state, cell));
    fill(
      this.#task,
      h("b", {}, place),
      " ",
      text(/** @type {Key} */ (`lesson_${id}_${this.#index + 1}`)),
      " ",
      this.#left,
      named.length > 0 && h("span", { class: "unseen" }, " ", joinSentences([text("boxed_are"), ...named])),
    );
    // A hint could name a guess that is not the safest, or box another number than the one that the task speaks of.
    fill(this.#buttons, task === "guess" ? analysis.oddsButton : boxed.length !== 1 && analysis.hintButton);
    this.#tutor.board.focus();
  }

  /**
   * @param {string} [said]
   * @param {Coordinates} [picked]
   */
  #show(said = "", picked = undefined) {
    const [exercise, { counts, boxed = [] }] = [/** @type {ExerciseHandle} */ (this.#exercise), this.#board];
    const isWon = this.#isDone && this.#board.task === "clear";
    // Another task may win its tiny board by the way, and the mines that this shows would look like a blunder.
    const cells = exercise.cells().map((row) => (isWon ? row : row.replaceAll("*", "#")));
    const state = stateOf({ cells, mines: counts ? exercise.mines() : NaN });
    setText(this.#left, counts ? text("mines_left", { count: isWon ? 0 : state.mines - state.flags }) : "");
    this.#tutor.analysis.words.classList.toggle("done", this.#isDone);
    this.#tutor.show(isWon ? { ...state, status: "won" } : state, {
      said,
      marks: [
        ["clue", boxed],
        ["goal", picked ? [picked] : []],
      ],
    });
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #answer(cell, flags) {
    const [reply, { analysis }] = [this.#exercise?.answer(flags ? "flag" : "reveal", ...cell), this.#tutor];
    if (reply === "unproven")
      return void analysis.why(cell, (account) => joinSentences([text("no"), verdictOf(account)]));
    if (reply === "riskier") analysis.showOdds(true);
    if (reply === "done") return this.#finish(cell);
    if (reply && reply !== "ignored") this.#show(text(`reply_${reply}`), reply === "riskier" ? cell : undefined);
  }

  /** @param {Coordinates} cell */
  #finish(cell) {
    const [{ id, boards }, done, { task }] = [this.#lesson, this.#index + 1, this.#board];
    changeProgress((old) => ({ ...old, lessons: { ...old.lessons, [id]: Math.max(done, old.lessons[id] ?? 0) } }));
    this.#isDone = true;
    const isLast = done === boards.length;
    if (task === "guess") this.#tutor.analysis.showOdds(true);
    this.#show(
      joinSentences([text(`done_${task}`), isLast ? text("lesson_over") : ""]),
      task === "guess" || task === "open" ? cell : undefined,
    );
    const onwards = () => {
      this.#index++;
      this.#setUp();
    };
    /** @type {(run: () => unknown) => () => unknown} */
    const leaving = (run) => () => (this.#dialog.close(), run());
    const choices = isLast
      ? waysOn(this.#ways, this.#lesson).map(([key, run]) => /** @type {const} */ ([key, leaving(run)]))
      : [/** @type {const} */ (["continue", onwards])];
    const buttons = choices.map(([key, onclick], index) =>
      h("button", { class: index === 0 && "primary", onclick }, text(key)),
    );
    fill(this.#buttons, ...buttons);
    buttons[0].focus();
  }
}

/**
 * @param {Ways} ways
 * @param {string} [id] Without it, the first that is not done.
 */
export function showLesson(ways, id) {
  new LessonView(ways, LESSONS.find((lesson) => lesson.id === id) ?? nextLesson(readProgress()) ?? LESSONS[0]);
}
