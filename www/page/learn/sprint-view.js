// Plays a lesson on speed, board by board. What a click is worth is decided in src/teach/sprint.rs.

import { speed } from "words:speed";
import { StudyBoard } from "../../board/study-board.js";
import { fill, h, setText } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { boardToResume, noteLesson } from "../data/progress.js";
import { chosenHands } from "../data/settings.js";
import { go } from "../shell/router.js";
import { words } from "../shell/words.js";
import { bindLetterKeys } from "../study/letter-keys.js";
import { createDesk } from "./desk.js";
import { nameLesson, SPEED_LESSONS } from "./lessons.js";
import { spellCells } from "./spell-cells.js";
import { withRawMouse } from "./sprint-input.js";
import { text, toLearn } from "./words.js";

words.adding(speed);

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Coordinates, SprintHandle, SprintHint, SprintRemark, SprintState } from "../../engine/types.js"
 * @import { SpeedLesson } from "./lessons.js"
 * @import { Key } from "./words.js"
 */

/** @type {(key: keyof typeof speed, values?: Parameters<typeof text>[1]) => string} */
const say = (key, values) => text(/** @type {Key} */ (key), values);

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
const mainButton = (label, onclick) => h("button", { class: "primary", onclick }, label);

class SprintView {
  #build;
  #lesson;
  #index;
  /** @type {SprintHandle | undefined} */
  #sprint;
  /** @type {SprintHint | undefined} */
  #hint;
  #board = new StudyBoard(words, document.documentElement.dataset.theme, text("board_keys"));
  #task = h("p", { class: "task", role: "status" });
  #count = h("p", { class: "sprint-count" });
  #caption = h("p", { class: "caption", role: "status" });
  #words = h("div", { class: "words" }, this.#count, this.#caption);
  #hintButton = h("button", { onclick: () => this.#showHint() }, text("hint"));
  #againButton = h("button", { onclick: () => this.setUp() }, say("sprint_again"));
  #buttons = h("div", { class: "row" });

  /**
   * @param {FullBuild} build
   * @param {SpeedLesson} lesson
   * @param {AbortSignal} signal
   */
  constructor(build, lesson, signal) {
    this.#build = build;
    this.#lesson = lesson;
    this.#index = boardToResume(lesson);
    /** @type {import("../../board/presses.js").OnPress} */
    const onPress = (cell, flags) => this.#hear(this.#sprint?.tap(flags ? "flag" : "reveal", ...cell), cell);
    const bindPointer = withRawMouse((action, cell) =>
      this.#hear(this.#sprint?.mouse(action, cell?.[0], cell?.[1]), cell),
    );
    const letters = { h: () => this.#hintButton.isConnected && this.#showHint(), r: () => this.setUp() };
    signal.addEventListener("abort", () => this.#free());
    const keys = { " ": (/** @type {Coordinates} */ cell) => onPress(cell, false) };
    this.#board.connect(signal, { onPress, bindPointer, keys, hands: chosenHands() });
    bindLetterKeys(letters, signal);
    this.element = createDesk(this.#task, { board: this.#board, words: this.#words }, this.#buttons);
  }

  #free() {
    this.#sprint?.free();
    this.#sprint = undefined;
  }

  get #state() {
    return /** @type {SprintHandle} */ (this.#sprint).state();
  }

  /** @param {SprintState} state */
  #shown({ cells, is_cleared }) {
    const count = (/** @type {RegExp} */ symbols) => cells.join("").match(symbols)?.length ?? 0;
    const status = is_cleared ? /** @type {const} */ ("won") : /** @type {const} */ ("playing");
    return {
      rows: cells.length,
      cols: cells[0].length,
      mines: null,
      flags: count(/F/g),
      opened: count(/\d/g),
      status,
      cells,
      generator: null,
    };
  }

  /**
   * @param {string} lead
   * @param {Coordinates[]} cells
   */
  #spell(lead, cells) {
    return spellCells(this.#shown(this.#state), lead, cells);
  }

  setUp() {
    const { id, goal, boards } = this.#lesson;
    const { rows, boxed = [], start } = boards[this.#index];
    const [row, col] = start ?? [0, 0];
    this.#free();
    this.#sprint = new this.#build.rust.SprintHandle(rows, goal, row * rows[0].length + col);
    this.#hint = undefined;
    const place = h("b", {}, text("place", { place: this.#index + 1, count: boards.length }));
    const task = text(/** @type {Key} */ (`lesson_${id}_${this.#index + 1}`));
    fill(this.#task, place, " ", task, this.#spell(text("boxed_are"), start ? [start] : boxed));
    const how =
      goal === "one_and_a_half" ? say("sprint_by_keys") : goal === "par" && this.#index === 0 && say("sprint_how");
    fill(this.#caption, how);
    fill(this.#buttons, goal !== "one_and_a_half" && this.#hintButton, this.#againButton);
    this.#draw();
    if (start) this.#board.placeCursor(start);
    this.#board.focus();
  }

  #draw() {
    const state = this.#state;
    const { pressed, last_cell, left_behind, clicks, par, is_cleared, is_spoilt } = state;
    const { boxed = [], start } = this.#lesson.boards[this.#index];
    this.#board.show({
      state: this.#shown(state),
      pressed,
      marks: [
        ["clue", is_cleared ? [] : start ? [last_cell] : boxed],
        ["goal", this.#hint ? [this.#hint.cell] : left_behind],
      ],
    });
    this.#count.hidden = par === null;
    setText(this.#count, par === null ? "" : say("sprint_count", { clicks, par }));
    this.#words.classList.toggle("done", is_cleared && !is_spoilt);
    this.#againButton.classList.toggle("primary", is_spoilt);
  }

  #showHint() {
    this.#hint = this.#sprint?.hint();
    if (!this.#hint) return;
    fill(this.#caption, say(`sprint_hint_${this.#hint.kind}`), this.#spell("", [this.#hint.cell]));
    this.#draw();
  }

  /**
   * @param {SprintRemark | undefined} remark Nothing if only the buttons or the pointer moved.
   * @param {Coordinates | null} cell
   */
  #hear(remark, cell) {
    if (!this.#sprint) return;
    if (remark) this.#hint = undefined;
    if (remark && cell) this.#board.placeCursor(cell);
    this.#draw();
    if (!remark) return;
    const { is_cleared, is_spoilt, left_behind } = this.#state;
    if (is_cleared && !is_spoilt) return this.#finish();
    const said = joinSentences([
      remark === "mine" ? text("reply_wants_flag") : remark !== "played" && say(`sprint_${remark}`),
      is_spoilt && say(is_cleared ? "sprint_missed" : "sprint_spoilt"),
    ]);
    const unseen = remark === "played" && cell ? this.#spell("", [cell]) : this.#spell("", left_behind);
    fill(this.#caption, said, unseen);
    if (!is_cleared) return;
    this.#hintButton.remove();
    this.#againButton.focus();
  }

  #finish() {
    const { id, goal, boards } = this.#lesson;
    const isLast = this.#index + 1 === boards.length;
    noteLesson(id, this.#index + 1);
    fill(this.#caption, joinSentences([say(`sprint_done_${goal}`), isLast && text("lesson_over")]));
    const next = SPEED_LESSONS[SPEED_LESSONS.indexOf(this.#lesson) + 1];
    const onwards = () => {
      this.#index++;
      this.setUp();
    };
    if (!isLast) fill(this.#buttons, mainButton(text("continue"), onwards));
    else if (next)
      fill(
        this.#buttons,
        mainButton(text("lesson_next"), () => go(`#learn/lesson/${next.id}`)),
      );
    else
      fill(
        this.#buttons,
        mainButton(text("play_a_game"), () => go("")),
      );
    this.#buttons.querySelector("button")?.focus();
  }
}

/**
 * @param {FullBuild} build
 * @param {SpeedLesson} lesson
 * @param {AbortSignal} signal
 * @returns {import("../shell/router.js").View}
 */
export function showSpeedLesson(build, lesson, signal) {
  const view = new SprintView(build, lesson, signal);
  const title = nameLesson(lesson.id);
  return { title, parent: toLearn(), className: "at-desk", content: [view.element], onShown: () => view.setUp() };
}
