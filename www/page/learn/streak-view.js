// A run of ever harder puzzles, which one miss ends.

import { fill, h, setText } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { noteStreak, readProgress } from "../data/progress.js";
import { keepRun, readRun, storedRun } from "../data/streak-run.js";
import { notice } from "../shell/notice.js";
import { describeFailure } from "../shell/words.js";
import { bindLetterKeys } from "../study/letter-keys.js";
import { PositionView } from "../study/position-view.js";
import { createDesk } from "./desk.js";
import { PuzzleStock } from "./puzzle-stock.js";
import { describePuzzle, text, toLearn } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Run } from "../data/streak-run.js"
 */

/** @returns {Run} */
const newRun = () => ({ length: 0, difficulty: 0, to_beat: readProgress().best_streak });

/** @param {Run | undefined} run */
const stepOf = (run) => run && `${run.length} ${run.puzzle?.cells}`;

class StreakView {
  #signal;
  #stock;
  #run;
  /** @type {"finding" | "posed" | "solved" | "over"} */
  #stage = "solved";
  /** Whether the puzzle on show got its answer in another tab. */
  #isAnsweredElsewhere = false;
  #task = h("p", { class: "task", role: "status" });
  #onwards = h("button", { class: "primary", onclick: () => this.goOn() });

  /**
   * @param {FullBuild} build
   * @param {Run} run
   * @param {AbortSignal} signal
   */
  constructor(build, run, signal) {
    this.#signal = signal;
    this.#stock = new PuzzleStock(build, signal);
    this.#run = run;
    this.view = new PositionView(build, signal, {
      keysHelp: text("board_keys"),
      pencil: true,
      onOutcome: (outcome) => (outcome.type === "answer" ? this.#judge(outcome.answer.correct) : this.#write()),
    });
    this.element = createDesk(this.#task, this.view, this.#onwards);
    bindLetterKeys({ n: () => this.goOn() }, signal);
    storedRun.addEventListener("change", () => this.#followOtherTab(), { signal });
  }

  /** All tabs play one run, so that none takes back another's miss or loses its answers. */
  #followOtherTab() {
    const run = readRun();
    const own = this.#stage === "over" ? undefined : this.#run;
    if (stepOf(run) === stepOf(own)) return;
    this.#run = run ?? this.#run;
    this.#stage = run ? "solved" : "over";
    this.#isAnsweredElsewhere = true;
    if (run?.puzzle) this.#pose(run.puzzle);
    this.#write();
  }

  /** To the next puzzle, or to a new run. No puzzle can be skipped. */
  async goOn() {
    if (this.#stage === "finding" || this.#stage === "posed") return;
    if (this.#stage === "over") this.#run = newRun();
    this.#stage = "finding";
    this.#write();
    const run = this.#run;
    const finding = run.puzzle ?? this.#stock.take(["streak_puzzle_job", run.difficulty]);
    const puzzle = await Promise.resolve(finding).catch((error) => void notice(describeFailure(error)));
    const hasMovedOn = run !== this.#run || this.#stage !== "finding";
    if (this.#signal.aborted || hasMovedOn) return;
    this.#stage = "solved";
    if (puzzle) {
      this.#run = { ...run, puzzle };
      keepRun(this.#run);
      this.#pose(puzzle);
      this.view.board.focus();
    }
    this.#write();
  }

  /** @param {NonNullable<Run["puzzle"]>} puzzle */
  #pose(puzzle) {
    this.#stage = "posed";
    this.#isAnsweredElsewhere = false;
    this.view.controller.pose({ cells: puzzle.cells, mines: puzzle.mines ?? null });
    this.view.show({ said: this.#run.length === 0 ? text("streak_rules") : "" });
    this.#stock.order(["streak_puzzle_job", puzzle.difficulty]);
  }

  /** @param {boolean} isRight */
  #judge(isRight) {
    const { length, to_beat, puzzle } = this.#run;
    if (this.#stage !== "posed" || !puzzle) return;
    this.#stage = isRight ? "solved" : "over";
    if (isRight) {
      this.#run = { length: length + 1, difficulty: puzzle.difficulty, to_beat };
      noteStreak(length + 1);
    }
    keepRun(isRight ? this.#run : undefined);
    this.#write();
  }

  #describeStage() {
    if (this.#stage === "finding") return text("puzzle_finding");
    if (this.#isAnsweredElsewhere) return text("streak_elsewhere");
    return this.view.state && describePuzzle(this.view.state, this.#stage !== "posed");
  }

  #write() {
    const { length, to_beat } = this.#run;
    const isOver = this.#stage === "over";
    const best = length > to_beat ? text("streak_record") : to_beat > 0 && text("streak_to_beat", { best: to_beat });
    const count = h("b", {}, text(isOver ? "streak_over" : "streak_length", { length }));
    fill(this.#task, count, " ", joinSentences([best, this.#describeStage()]));
    setText(this.#onwards, text(isOver ? "streak_again" : "puzzle_next"));
    this.#onwards.ariaDisabled = `${this.#stage === "finding" || this.#stage === "posed"}`;
  }
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit
 * @returns {import("../shell/router.js").View}
 */
export function showStreak(build, { signal }) {
  const streak = new StreakView(build, readRun() ?? newRun(), signal);
  return {
    title: text("puzzle_streak"),
    parent: toLearn(),
    className: "at-desk large-board puzzles",
    content: [streak.element],
    onShown: () => streak.goOn(),
  };
}
