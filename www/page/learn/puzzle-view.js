// "Find a safe cell", without end.

import { fill, h } from "../../common/dom.js";
import { stateOf, withFlagToggled } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { notice } from "../notice.js";
import { describeFailure } from "../replays/study-words.js";
import { verdictOf } from "../study/analysis.js";
import { isCovered, Tutor } from "../study/tutor.js";
import { build, createDesk, namePattern, openLearnDialog, text } from "./frame.js";
import { PATTERNS } from "./lessons.js";
import { changeProgress, readProgress } from "./progress.js";
import { PuzzleStock } from "./puzzle-stock.js";
import { showScores } from "./scores-view.js";

/** @import { Account, Coordinates, Pattern, Puzzle } from "../../engine/types.js" */

/** Whoever takes longer has been away, which must not spoil their speed for good. */
const LONGEST_MS = 120_000;

/**
 * @param {Pattern} pattern
 * @param {number | undefined} ms Nothing if it was not solved unaided.
 * @param {boolean} isMixed
 */
function score(pattern, ms, isMixed) {
  changeProgress((old) => {
    const { tried = 0, solved = 0, solved_ms = 0 } = old.puzzles[pattern] ?? {};
    const isRight = ms !== undefined;
    const now = {
      tried: tried + 1,
      solved: solved + Number(isRight),
      solved_ms: solved_ms + Math.round(Math.min(ms ?? 0, LONGEST_MS)),
    };
    return {
      ...old,
      puzzles: { ...old.puzzles, [pattern]: now },
      level: isMixed ? build.rust.level_after(old.level, isRight) : old.level,
    };
  });
}

class PuzzleView {
  #life = new AbortController();
  #stock = new PuzzleStock(build, this.#life.signal);
  /** @type {{ pattern: Pattern, isMixed: boolean, shownAt: number } | undefined} The puzzle on show, until it is scored. */
  #open;
  /** Counts the requests for a puzzle, of which only the latest is shown. */
  #asked = 0;
  /** @type {number | undefined} That of the mixed puzzle on show. */
  #level;
  #task = h("p", { role: "status" });
  #choice = h(
    "select",
    { "aria-label": text("puzzle_kind"), onchange: () => this.#next() },
    h("option", { value: "" }, text("mixed")),
    ...PATTERNS.map((pattern) => h("option", { value: pattern }, namePattern(pattern))),
  );
  #onwards = h("button", { onclick: () => this.#next().then(() => this.#tutor.board.focus()) }, text("puzzle_next"));
  #tutor = new Tutor(build, this.#life.signal, {
    keysHelp: text("board_keys"),
    onPress: (cell, flags) => this.#press(cell, flags),
    keys: { n: () => this.#next() },
  });

  /**
   * @param {import("./views.js").Ways} ways
   * @param {Pattern} [pattern]
   */
  constructor(ways, pattern) {
    const { hintButton } = this.#tutor.analysis;
    const choose = (/** @type {Pattern} */ chosen) => {
      this.#choice.value = chosen;
      this.#next();
    };
    const scores = h("button", { onclick: () => showScores(choose) }, text("scores"));
    const head = h("div", { class: "task" }, h("div", { class: "row" }, this.#choice, scores), this.#task);
    openLearnDialog(ways.game, text("puzzles"), this.#life, createDesk(head, this.#tutor, hintButton, this.#onwards));
    hintButton.addEventListener("click", () => this.#settle(false));
    this.#choice.value = pattern ?? "";
    this.#next().then(() => this.#tutor.board.focus());
  }

  async #next() {
    const [asked, { level }] = [++this.#asked, readProgress()];
    const pattern = /** @type {Pattern | ""} */ (this.#choice.value);
    this.#open = undefined;
    fill(this.#task, text("puzzle_finding"));
    const puzzle = await this.#stock.take(pattern || level).catch((error) => void notice(describeFailure(error)));
    if (!puzzle || asked !== this.#asked) return;
    this.#show(puzzle, pattern ? undefined : level);
    const after = pattern ? [pattern] : [true, false].map((isRight) => build.rust.level_after(level, isRight));
    for (const wish of after) this.#stock.order(wish);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} [level]
   */
  #show({ cells, mines, pattern }, level) {
    const state = stateOf({ cells, mines: mines ?? NaN });
    this.#open = { pattern, isMixed: level !== undefined, shownAt: performance.now() };
    this.#onwards.classList.remove("primary");
    this.#tutor.show(state);
    this.#level = level;
    this.#writeTask();
  }

  #writeTask() {
    const level = this.#level;
    const { mines, flags } = this.#tutor.state;
    const task = [text("find_safe"), Number.isNaN(mines) ? "" : text("mines_left", { count: mines - flags })];
    fill(this.#task, level !== undefined && h("b", {}, text("level", { level: level + 1 }), " "), joinSentences(task));
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  async #press(cell, flags) {
    const { state, analysis } = this.#tutor;
    if (!state || !isCovered(state, cell)) return;
    if (flags) {
      this.#tutor.show(withFlagToggled(state, cell));
      return this.#writeTask();
    }
    // As in a game, a flag keeps a slip off its cell. Once the puzzle is over, it can be asked about too.
    const isAnswer = Boolean(this.#open);
    if (isAnswer && state.cells[cell[0]][cell[1]] === "F") return;
    const lead = (/** @type {Account} */ account) =>
      !isAnswer
        ? verdictOf(account)
        : account.finding === "safe"
          ? text("right")
          : joinSentences([text("no"), verdictOf(account)]);
    const account = await analysis.why(cell, lead);
    if (account) this.#settle(account.finding === "safe");
  }

  /** @param {boolean} isRight Only the first answer counts, and a hint is one. */
  #settle(isRight) {
    if (!this.#open) return;
    const { pattern, isMixed, shownAt } = this.#open;
    this.#open = undefined;
    score(pattern, isRight ? performance.now() - shownAt : undefined, isMixed);
    this.#onwards.classList.add("primary");
  }
}

/**
 * @param {import("./views.js").Ways} ways
 * @param {Pattern} [pattern] Without it they are mixed.
 */
export function showPuzzles(ways, pattern) {
  new PuzzleView(ways, pattern);
}
