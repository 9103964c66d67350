// Goes through a list of drills, which are those of one game or those that are due across many.

import { fill, h } from "../../common/dom.js";
import { codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";
import { boardOf } from "../data/board-key.js";
import { noteTry } from "../data/drills.js";
import { nameBoard } from "../shell/board-names.js";
import { dayAndTime } from "../shell/numbers.js";
import { describeFailure } from "../shell/words.js";
import { createDesk } from "./desk.js";
import { DrillBoard } from "./drill-board.js";
import { text, toLearn } from "./words.js";

/**
 * @import { Child } from "../../common/dom.js"
 * @import { Drill } from "../../engine/types.js"
 * @import { Item } from "../data/drill-queue.js"
 * @import { Play } from "../data/play.js"
 */

/**
 * @typedef {object} Course
 * @property {Item[]} items Those that cannot be set up are taken out as they are met.
 * @property {(item: Item) => Promise<{ bytes: Uint8Array, play?: Play } | undefined>} gameOf Nothing if it has gone.
 * @property {() => Child[]} sumUp What shows after the last.
 * @property {(index: number) => void} [onTurn] Called with the index of each drill, and with that past the last.
 * @property {(index: number) => void} [onFailed]
 */

/**
 * @param {Play} play
 * @param {number} turn
 */
function createGameLink({ id, ending, recording }, turn) {
  const board = ending && nameBoard(boardOf(ending.result));
  const playedAt = ending?.result.ended_at ?? recording?.played_at;
  const name = [board, playedAt && dayAndTime(playedAt)].filter(Boolean).join(" · ");
  return h("a", { href: `#analyse/game/${id}?move=${turn}` }, name || text("review"));
}

export class DrillView {
  #build;
  #signal;
  #board;
  /** @type {Course} */
  #course = { items: [], gameOf: async () => undefined, sumUp: () => [] };
  #index = 0;
  #isLoading = false;
  #origin = h("p", { class: "origin" });
  #task = h("p", { role: "status" });
  #onwards = h("button", { onclick: () => this.goTo(this.#index + 1) }, text("continue"));
  #desk;
  #summary = h("div", { class: "costs", tabindex: -1 });

  /**
   * @param {import("../../engine/full.js").FullBuild} build
   * @param {AbortSignal} signal
   * @param {string} waiting What it says until the first drill is found.
   */
  constructor(build, signal, waiting) {
    fill(this.#summary, h("p", { role: "status" }, waiting));
    this.#build = build;
    this.#signal = signal;
    this.#board = new DrillBoard(build, signal, (isSolved) => this.#noteAnswer(isSolved));
    const proofButton = h("button", { onclick: () => this.#board.showProof() }, text("show_proof"));
    const head = h("div", { class: "task" }, this.#origin, this.#task);
    this.#desk = createDesk(head, this.#board.view, proofButton, this.#onwards);
    this.#desk.classList.add("drill");
    this.#desk.hidden = true;
  }

  /**
   * @param {string} title
   * @param {() => Promise<Course | undefined>} findCourse
   * @param {number} [first] The index to start at.
   * @returns {import("../shell/router.js").View}
   */
  toView(title, findCourse, first = 0) {
    const begin = async () => {
      const course = await findCourse();
      if (!course || this.#signal.aborted) return;
      this.#course = course;
      await this.goTo(first);
    };
    const onShown = () => begin().catch((error) => this.#showFailure(error));
    return { title, parent: toLearn(), className: "at-desk", content: [this.#desk, this.#summary], onShown };
  }

  /** @param {number} index Past the last drill comes the summary. */
  async goTo(index) {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      const found = await this.#setUpFrom(index);
      if (this.#signal.aborted) return;
      this.#index = index;
      this.#course.onTurn?.(index);
      if (found) this.#pose(found.drill, found.play);
      else this.#showSummary(...this.#course.sumUp());
    } catch (error) {
      this.#showFailure(error);
    } finally {
      this.#isLoading = false;
    }
  }

  /** @param {number} index */
  async #setUpFrom(index) {
    const { items, gameOf } = this.#course;
    while (index < items.length && !this.#signal.aborted) {
      const game = await gameOf(items[index]);
      const drill = game && (await this.#setUp(game.bytes, items[index].lapse));
      if (drill) return { drill, play: game.play };
      items.splice(index, 1);
    }
  }

  /**
   * @param {Uint8Array} save
   * @param {Item["lapse"]} lapse
   */
  async #setUp(save, { turn, kind }) {
    let drill = /** @type {Drill | null} */ (null);
    try {
      const wasSlow = kind === "slow_find";
      await solve(this.#build, "drill_job", [save, turn, wasSlow], this.#signal, (answer) => (drill = answer));
    } catch (error) {
      if (codeOf(error) !== "too_hard") throw error;
    }
    return drill;
  }

  /**
   * @param {Drill} drill
   * @param {Play} [play]
   */
  #pose(drill, play) {
    const { items } = this.#course;
    const { lapse } = items[this.#index];
    // The pattern that would have spared a guess is found only with its drill.
    lapse.pattern ??= drill.pattern;
    this.#desk.hidden = false;
    this.#summary.hidden = true;
    const place = text("place", { place: this.#index + 1, count: items.length });
    fill(this.#origin, h("b", {}, place), " ", play && createGameLink(play, lapse.turn));
    this.#task.style.minHeight = "";
    fill(this.#task, ...this.#board.pose(drill, lapse));
    this.#onwards.classList.remove("primary");
  }

  /** @param {boolean} isSolved */
  #noteAnswer(isSolved) {
    const item = this.#course.items[this.#index];
    if (item.id) noteTry(item, isSolved);
    if (!isSolved) this.#course.onFailed?.(this.#index);
    // Shorter words must not move the board under the finger.
    this.#task.style.minHeight = `${this.#task.offsetHeight}px`;
    // The brackets have moved, so the task must no longer speak of them.
    fill(this.#task, text(item.id && !isSolved ? "drill_comes_back" : "practice_more"));
    this.#onwards.classList.add("primary");
  }

  /** @param {unknown} error */
  #showFailure(error) {
    this.#showSummary(h("p", { role: "alert" }, describeFailure(error)));
  }

  /** @param {Child[]} content */
  #showSummary(...content) {
    this.#desk.hidden = true;
    this.#summary.hidden = false;
    fill(this.#summary, ...content);
    this.#summary.focus();
  }
}
