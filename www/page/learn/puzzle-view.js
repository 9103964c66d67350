// "Find a safe cell", without end.

import { fill, h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { addScore, readProgress } from "../data/progress.js";
import { createSelect, nameEach } from "../shell/fields.js";
import { notice, withdrawPassing } from "../shell/notice.js";
import { remember } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { PositionView } from "../study/position-view.js";
import { createDesk } from "./desk.js";
import { PATTERNS } from "./lessons.js";
import { bindLetterKeys } from "./letter-keys.js";
import { PuzzleClock } from "./puzzle-clock.js";
import { PuzzleStock } from "./puzzle-stock.js";
import { describeMinesLeft, namePattern, text, toLearn } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Pattern, Puzzle } from "../../engine/types.js"
 * @typedef {Puzzle & { level?: number }} Posed Only a mixed puzzle has a level.
 */

/** Whoever takes longer has been away, which must not spoil their speed for good. */
const LONGEST_MS = 120_000;

class PuzzleView {
  #build;
  #signal;
  #stock;
  #clock;
  /** @type {Posed | undefined} */
  #puzzle;
  /** Whether that is on show, and has not been scored. */
  #awaitsAnswer = false;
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
      onOutcome: (outcome) => (outcome.type === "answer" ? this.#score(outcome.answer.correct) : this.#writeTask()),
    });
    const scores = h("a", { class: "button", href: "#learn/scores" }, text("scores"));
    const head = h("div", { class: "task" }, h("div", { class: "row" }, this.#choice, scores), this.#task);
    this.element = createDesk(head, this.view, this.view.hintButton, this.#onwards);
    this.view.hintButton.addEventListener("click", () => this.#score(false));
    bindLetterKeys({ n: () => this.#goOn(), h: () => this.view.pressHintButton() }, signal);
  }

  async #goOn() {
    await this.next();
    this.view.board.focus();
  }

  /** @param {Posed} [unanswered] One that a reload or Back has come back to. */
  async next(unanswered) {
    const asked = ++this.#asked;
    const { level } = readProgress();
    const pattern = /** @type {Pattern | ""} */ (this.#choice.value);
    this.#awaitsAnswer = false;
    withdrawPassing();
    fill(this.#task, text("puzzle_finding"));
    const found =
      unanswered ?? (await this.#stock.take(pattern || level).catch((error) => void notice(describeFailure(error))));
    if (!found || asked !== this.#asked || this.#signal.aborted) return;
    this.#puzzle = unanswered ?? { ...found, level: pattern ? undefined : level };
    this.#awaitsAnswer = true;
    this.#clock.start(found.cells, Boolean(unanswered));
    this.#remember(this.#puzzle);
    this.#onwards.classList.remove("primary");
    this.view.controller.pose({ cells: found.cells, mines: found.mines ?? null });
    this.view.show();
    this.#writeTask();
    const after = pattern ? [pattern] : [true, false].map((isRight) => this.#build.rust.level_after(level, isRight));
    for (const wish of after) this.#stock.order(wish);
  }

  /** @param {Posed} [puzzle] */
  #remember(puzzle) {
    const { value } = this.#choice;
    if (location.hash.startsWith("#learn/puzzles")) remember({ puzzle }, `#learn/puzzles${value && `/${value}`}`);
  }

  #writeTask() {
    const level = this.#puzzle?.level;
    const { mines, flags } = this.view.state;
    const task = [text("puzzle_open"), mines !== null && describeMinesLeft(mines - flags)];
    fill(
      this.#task,
      level !== undefined && h("b", {}, text("puzzle_level", { level: level + 1 }), " "),
      joinSentences(task),
    );
  }

  /** @param {boolean} isRight Only the first answer counts, and a hint is one. */
  #score(isRight) {
    if (!this.#awaitsAnswer || !this.#puzzle) return;
    const solved_ms = isRight ? Math.round(Math.min(this.#clock.spentMs, LONGEST_MS)) : 0;
    const isMixed = this.#puzzle.level !== undefined;
    const changeLevel = (/** @type {number} */ level) =>
      isMixed ? this.#build.rust.level_after(level, isRight) : level;
    addScore(this.#puzzle.pattern, { tried: 1, solved: Number(isRight), solved_ms }, changeLevel);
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
  return { title: text("puzzles"), parent: toLearn(), className: "at-desk", content: [puzzles.element], onShown };
}
