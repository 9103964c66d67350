// Two runs played back on one clock, each on a board of its own.

import { StudyBoard } from "../../board/study-board.js";
import { safeCellsOf } from "../../common/board-state.js";
import { h, setText } from "../../common/dom.js";
import { full } from "../../engine/full.js";
import { text } from "../data/contest.js";
import { chosenHands } from "../data/settings.js";
import { percentage } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { Transport } from "./transport.js";

/** @import { Contest, RunResult } from "../data/contest.js" */

class Lane {
  #share = h("span");
  #board;
  #replay;

  /**
   * @param {Contest} contest
   * @param {RunResult} result
   * @param {AbortSignal} signal
   */
  constructor(contest, result, signal) {
    this.#replay = full().watch_run(contest.runs, result.player);
    /** When its board changes. */
    this.times = this.#replay?.outline(0).turns.map(({ time_ms }) => time_ms) ?? [];
    this.#board = this.#replay && new StudyBoard(words, document.documentElement.dataset.theme, text("watch_keys"));
    this.#board?.hideLabels();
    this.#board?.connect(signal, { onPress: () => {}, hands: chosenHands() });
    signal.addEventListener("abort", () => this.#replay?.free());
    const caption = h("figcaption", {}, h("b", {}, contest.nameOf(result)), this.#share);
    this.element = h("figure", {}, caption, this.#board?.element ?? h("p", { class: "note" }, text("moves_left_out")));
  }

  /** @param {number} timeMs */
  show(timeMs) {
    if (!this.#replay) return;
    const { state, pointer } = this.#replay.seek_time(timeMs);
    this.#board?.show({ state }, pointer);
    setText(this.#share, percentage(state.opened / safeCellsOf(state)));
  }
}

export class SideBySide {
  /**
   * @param {Contest} contest
   * @param {RunResult[]} results
   * @param {AbortSignal} signal
   */
  constructor(contest, results, signal) {
    const lanes = results.map((result) => new Lane(contest, result, signal));
    this.element = h("div", { class: "side-by-side" }, ...lanes.map((lane) => lane.element));
    this.endMs = Math.max(...results.map(({ time_ms }) => time_ms));

    // A step goes to the next moment at which either board changes.
    const times = new Set([...lanes.flatMap((lane) => lane.times), this.endMs]);
    const turns = [...times].filter((ms) => ms > 0).sort((a, b) => a - b);
    const seek_time = (/** @type {number} */ time_ms) => ({
      turns_done: turns.findLastIndex((ms) => ms <= time_ms) + 1,
      figures: { time_ms },
    });
    const seek_turn = (/** @type {number} */ index) => seek_time(turns[Math.min(index, turns.length) - 1] ?? 0);
    const draw = () => lanes.forEach((lane) => lane.show(this.transport.frame.figures.time_ms));
    /** @type {Transport<ReturnType<typeof seek_time>>} */
    this.transport = new Transport({ seek_time, seek_turn }, { turns, figures: { time_ms: this.endMs } }, draw);
    signal.addEventListener("abort", () => this.transport.stop());
  }
}
