// Plays one board of a pack, and keeps it as it goes. What a move is worth is decided in src/teach/exercise.rs.

import { describeCell } from "../../board/cell-words.js";
import { cluesOf, distinct } from "../../board/reading.js";
import { fill, h, icon } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { notePackBoard, onProgress, readProgress } from "../data/progress.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { STAR } from "../shell/icons.js";
import { go } from "../shell/router.js";
import { words } from "../shell/words.js";
import { bindLetterKeys } from "../study/letter-keys.js";
import { PositionView } from "../study/position-view.js";
import { createDesk } from "./desk.js";
import { addressOf, describeIdea, nameBoard, namePack, nextBoard, standingOn, TEACHING_BOARDS } from "./packs.js";
import { createBoardLinks } from "./pack-view.js";
import { spellCells } from "./spell-cells.js";
import { describeMinesLeft, text } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Account, ExerciseHandle, Idea } from "../../engine/types.js"
 * @import { Attempt } from "../data/progress-format.js"
 * @import { Board } from "./packs.js"
 */

const AGAIN = "M4 4v5h5M4.6 9A8 8 0 1 1 4 13";

/** More boxes than this point nowhere. */
const MOST_BOXED = 4;

/** @param {Account} hint The numbers that it reads, less those of its obvious steps if there are many. */
function numbersOf({ screens }) {
  const steps = screens.flatMap((screen) => (screen.type === "reasons" ? screen.inferences : []));
  const all = distinct(steps.flatMap(cluesOf));
  return all.length <= MOST_BOXED ? all : distinct(steps.filter(({ pattern }) => pattern !== "basic").flatMap(cluesOf));
}

/**
 * @param {Board} cleared
 * @param {Board | undefined} next
 * @returns {[label: import("./words.js").Key, address: string]}
 */
function wayOn(cleared, next) {
  if (!next) return ["continue", "#learn"];
  return next.pack === cleared.pack ? ["board_next", addressOf(next)] : ["pack_next", `#learn/pack/${next.pack}`];
}

class PackBoardView {
  #build;
  #board;
  /** @type {ExerciseHandle | undefined} */
  #exercise;
  #hadHelp = false;
  #isCleared = false;
  /** The cells as they start, as text. */
  #start = "";
  /** The attempt that is on show, as text. */
  #shown = "";
  #status = h("p", { class: "task pack-status" });
  #others = h("div", { class: "pack-others" });
  #buttons = h("div", { class: "row" });
  #again = h("button", { class: "again", onclick: () => this.#askToRestart() }, icon(AGAIN));

  /**
   * @param {FullBuild} build
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  constructor(build, board, signal) {
    this.#build = build;
    this.#board = board;
    this.view = new PositionView(build, signal, {
      keysHelp: text("board_keys"),
      pencil: `pack ${board.name}`,
      onOutcome: this.#hear,
      onHint: () => this.#noteHelp(),
    });
    this.#again.ariaLabel = this.#again.title = text("puzzle_again");
    this.element = createDesk(this.#status, this.view, this.#buttons);
    this.view.words.after(this.#others);
    bindLetterKeys({ h: () => this.view.pressHintButton(), r: () => this.#askToRestart() }, signal);
    onProgress(() => this.#followOtherTab(), signal);
    signal.addEventListener("abort", () => this.#exercise?.free());
  }

  get #standing() {
    return standingOn(readProgress(), this.#board);
  }

  /** Takes up the stored attempt, or starts one. */
  setUp() {
    const { attempt } = this.#standing;
    const { view } = this;
    this.#exercise?.free();
    const exercise = new this.#build.rust.ExerciseHandle(this.#board.rows, "solve", true);
    this.#exercise = exercise;
    this.#start = `${exercise.cells()}`;
    this.#shown = JSON.stringify(attempt) ?? "";
    this.#hadHelp = attempt?.had_help ?? false;
    this.#isCleared = false;
    const isDamaged = attempt && !resumes(exercise, attempt);
    view.controller.teach(exercise, true, "why");
    fill(this.#buttons, view.hintButton, this.#again);
    fill(this.#others, ...createBoardLinks(this.#board));
    this.#show(isDamaged ? text("board_damaged") : undefined);
  }

  #followOtherTab() {
    if ((JSON.stringify(this.#standing.attempt) ?? "") !== this.#shown) this.setUp();
  }

  get #isUntouched() {
    return `${this.view.state.cells}` === this.#start;
  }

  /** Whether no cell has been opened, whatever the flags. */
  get #isAtFirstMove() {
    return `${this.view.state.cells}`.replaceAll("F", "#") === this.#start;
  }

  /** On a board that teaches: the numbers to look at, where the next move needs the pack's idea. */
  #findExample() {
    const { pack, number } = this.#board;
    const hint = number <= TEACHING_BOARDS && !this.#isCleared && this.#exercise?.hint_with(/** @type {Idea} */ (pack));
    return hint ? numbersOf(hint) : [];
  }

  /** @param {string} [said] */
  #show(said) {
    const { mines, flags } = this.view.state;
    const boxed = this.#findExample();
    const star = this.#standing.best === "starred" ? "won" : this.#hadHelp ? "lost" : "open";
    fill(
      this.#status,
      h("b", {}, this.#isCleared ? text("board_cleared") : describeMinesLeft(Number(mines) - flags)),
      " ",
      h("span", { "data-star": star }, icon(STAR), text(`star_${star}`)),
      spellCells(this.view.state, text("boxed_are"), boxed),
    );
    this.#again.ariaDisabled = `${this.#isUntouched && !this.#hadHelp}`;
    this.view.words.classList.toggle("done", this.#isCleared);
    const lesson = boxed.length > 0 && joinSentences([describeIdea(this.#board.pack), text("board_start_here")]);
    const task = this.#isAtFirstMove ? text("board_task") : "";
    this.view.show({ said: said ?? (lesson || task), marks: [["clue", boxed]] });
  }

  /**
   * @param {"none" | "cleared" | "starred"} result
   * @param {Attempt} [attempt]
   */
  #store(result, attempt) {
    this.#shown = JSON.stringify(attempt) ?? "";
    notePackBoard(this.#board.name, result, attempt);
  }

  #keep() {
    const isFresh = this.#isUntouched && !this.#hadHelp;
    this.#store("none", isFresh ? undefined : { cells: this.view.state.cells, had_help: this.#hadHelp });
  }

  #noteHelp() {
    if (this.#isCleared) return;
    this.#hadHelp = true;
    this.#keep();
    this.#show();
  }

  /** @param {import("../../board/position-controller.js").Outcome} outcome */
  #hear = (outcome) => {
    if (outcome.type !== "reply") return;
    const { reply, cell } = outcome;
    if (reply === "done") return this.#finish();
    if (reply === "unproven") return this.#noteHelp();
    if (reply === "lacks_flags") return this.#show(text("reply_lacks_flags"));
    this.#keep();
    this.#show();
    this.view.board.announce(describeCell(words, this.view.state, cell));
  };

  #finish() {
    const { view } = this;
    const result = this.#hadHelp ? "cleared" : "starred";
    this.#isCleared = true;
    this.#store(result);
    view.pencil?.reset();
    view.controller.show({ ...view.state, status: "won", cells: this.#exercise?.cells() ?? [] });
    const next = nextBoard(readProgress(), this.#board);
    const [label, address] = wayOn(this.#board, next);
    const onwards = h("button", { class: "primary", onclick: () => go(address) }, text(label));
    fill(this.#buttons, onwards, this.#again);
    fill(this.#others, ...createBoardLinks(this.#board));
    this.#show(joinSentences([text(`done_${result}`), !next && text("packs_over")]));
    onwards.focus();
  }

  #askToRestart() {
    if (this.#isCleared || this.#isAtFirstMove) return this.#restart();
    const confirm = () => {
      closeDialog();
      this.#restart();
    };
    const buttons = [
      h("button", { class: "primary", onclick: confirm }, text("puzzle_again")),
      h("button", { onclick: closeDialog }, text("continue")),
    ];
    openDialog(text("puzzle_again"), "", h("p", {}, text("board_restart")), h("div", { class: "row" }, ...buttons));
  }

  #restart() {
    this.#store("none");
    this.view.pencil?.reset();
    this.setUp();
    this.view.board.focus();
  }
}

/**
 * @param {ExerciseHandle} exercise
 * @param {Attempt} attempt
 * @returns {boolean} False if it is no state of that board.
 */
function resumes(exercise, { cells }) {
  try {
    exercise.resume(cells);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {FullBuild} build
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {import("../shell/router.js").View}
 */
export function showPackBoard(build, board, signal) {
  const own = new PackBoardView(build, board, signal);
  const onShown = () => {
    own.setUp();
    own.view.board.focus();
  };
  const parent = { href: `#learn/pack/${board.pack}`, label: namePack(board.pack) };
  return { title: nameBoard(board), parent, className: "at-desk large-board", content: [own.element], onShown };
}
