// "Find a safe cell", without end.

import { fill, h } from "../../common/dom.js";
import { addScore, answersOf, readProgress } from "../data/progress.js";
import { createSelect, nameEach } from "../shell/fields.js";
import { notice, withdrawPassing } from "../shell/notice.js";
import { remember } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { bindLetterKeys } from "../study/letter-keys.js";
import { PositionView } from "../study/position-view.js";
import { createDesk } from "./desk.js";
import { PATTERNS } from "./lessons.js";
import { PuzzleClock } from "./puzzle-clock.js";
import { PuzzleStock } from "./puzzle-stock.js";
import { describePuzzle, namePattern, text, toLearn } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Pattern, Puzzle } from "../../engine/types.js"
 * @import { Progress } from "../data/progress-format.js"
 * @import { Wish } from "./puzzle-stock.js"
 * @typedef {Puzzle & { isRated: boolean }} Posed Only a mixed puzzle is rated.
 */

/** Whoever takes longer has been away, which must not spoil their speed for good. */
const LONGEST_MS = 120_000;

/** @type {(rating: number) => Wish} Ratings that are nearly equal share the puzzles that were found ahead. */
const wishAt = (rating) => ["rated_puzzle_job", rating - (rating % 20)];

class PuzzleView {
  #build;
  #signal;
  #stock;
  #clock;
  /** @type {Posed | undefined} */
  #puzzle;
  /** Whether that is on show, and has not been scored. */
  #awaitsAnswer = false;
  /** @type {number | undefined} What its answer did to the rating. */
  #gain;
  /** Counts the requests for a puzzle, of which only the latest is shown. */
  #asked = 0;
  #task = h("p", { role: "status" });
  #choice = createSelect({ "aria-label": text("puzzle_kind"), onchange: () => this.next() }, [
    ["", text("mixed")],
    ...nameEach(PATTERNS, namePattern),
  ]);
  #onwards = h("button", { onclick: () => this.#goOn() }, text("puzzle_next"));

  /**
   * @param {FullBuild} build
   * @param {Pattern | undefined} pattern
   * @param {AbortSignal} signal
   */
  constructor(build, pattern, signal) {
    this.#build = build;
    this.#signal = signal;
    this.#stock = new PuzzleStock(build, signal);
    this.#clock = new PuzzleClock(signal);
    this.#choice.value = pattern ?? "";
    this.view = new PositionView(build, signal, {
      keysHelp: text("board_keys"),
      pencil: true,
      onHint: () => this.#score(false),
      onOutcome: (outcome) => (outcome.type === "answer" ? this.#score(outcome.answer.correct) : this.#writeTask()),
    });
    const scores = h("a", { class: "button", href: "#learn/scores" }, text("scores"));
    this.choices = h("div", { class: "row puzzle-choice" }, this.#choice, scores);
    this.element = createDesk(h("div", { class: "task" }, this.#task), this.view, this.view.hintButton, this.#onwards);
    bindLetterKeys({ n: () => this.#goOn(), h: () => this.view.pressHintButton() }, signal);
  }

  async #goOn() {
    await this.next();
    this.view.board.focus();
  }

  /** @param {Posed} [unanswered] One that a reload or Back has come back to. */
  async next(unanswered) {
    const asked = ++this.#asked;
    const pattern = /** @type {Pattern | ""} */ (this.#choice.value);
    /** @type {Wish} */
    const wish = pattern ? ["pattern_puzzle_job", pattern] : wishAt(readProgress().rating);
    this.#awaitsAnswer = false;
    withdrawPassing();
    fill(this.#task, text("puzzle_finding"));
    const found = unanswered ?? (await this.#stock.take(wish).catch((error) => void notice(describeFailure(error))));
    if (!found || asked !== this.#asked || this.#signal.aborted) return;
    this.#puzzle = unanswered ?? { ...found, isRated: !pattern };
    this.#gain = undefined;
    this.#awaitsAnswer = true;
    this.#clock.start(found.cells, Boolean(unanswered));
    this.#remember(this.#puzzle);
    this.#onwards.classList.remove("primary");
    this.view.controller.pose({ cells: found.cells, mines: found.mines ?? null });
    this.view.show({ said: this.#puzzle.isRated ? text("puzzle_hint_costs") : "" });
    this.#writeTask();
    if (pattern) return void this.#stock.order(wish);
    for (const isRight of [true, false]) this.#stock.order(wishAt(this.#ratingAfter(readProgress(), isRight)));
  }

  /**
   * @param {Progress} progress
   * @param {boolean} isRight
   */
  #ratingAfter(progress, isRight) {
    if (!this.#puzzle?.isRated) return progress.rating;
    return this.#build.rust.rating_after(progress.rating, this.#puzzle.difficulty, isRight, answersOf(progress));
  }

  /** @param {Posed} [puzzle] */
  #remember(puzzle) {
    const { value } = this.#choice;
    if (location.hash.startsWith("#learn/puzzles")) remember({ puzzle }, `#learn/puzzles${value && `/${value}`}`);
  }

  #writeTask() {
    if (!this.#puzzle) return;
    const { isRated, difficulty } = this.#puzzle;
    const rating = text("puzzle_rating", { rating: `${readProgress().rating}` });
    const gain = this.#gain ? ` (${this.#gain > 0 ? "+" : "−"}${Math.abs(this.#gain)})` : "";
    const isAnswered = this.#gain !== undefined;
    fill(
      this.#task,
      isRated && h("b", {}, rating, gain),
      " ",
      describePuzzle(this.view.state, isAnswered),
      isAnswered && ` ${text("puzzle_difficulty", { difficulty: `${difficulty}` })}`,
    );
  }

  /** @param {boolean} isRight Only the first answer counts, and a hint is one. */
  #score(isRight) {
    if (!this.#awaitsAnswer || !this.#puzzle) return;
    const solved_ms = isRight ? Math.round(Math.min(this.#clock.spentMs, LONGEST_MS)) : 0;
    const before = readProgress();
    const rating = this.#ratingAfter(before, isRight);
    addScore(this.#puzzle.pattern, { tried: 1, solved: Number(isRight), solved_ms }, rating);
    this.#gain = rating - before.rating;
    this.#writeTask();
    this.#awaitsAnswer = false;
    this.#remember();
    this.#onwards.classList.add("primary");
  }
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit Without a pattern they are mixed.
 * @returns {import("../shell/router.js").View}
 */
export function showPuzzles(build, { path: [, name], state, signal }) {
  const pattern = PATTERNS.find((pattern) => pattern === name);
  const puzzles = new PuzzleView(build, pattern, signal);
  const onShown = () => puzzles.next(state?.puzzle).then(() => puzzles.view.board.focus());
  return {
    title: text("puzzles"),
    parent: toLearn(),
    tabs: puzzles.choices,
    className: "at-desk large-board puzzles",
    content: [puzzles.element],
    onShown,
  };
}
