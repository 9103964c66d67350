// Goes back to each mistake, needless guess and long pause of a game for a second try, and then says what they cost.

import { describeCell } from "../../board/cell-words.js";
import { fill, h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { remember } from "../shell/router.js";
import { describeFailure, words } from "../shell/words.js";
import { PositionView } from "../study/position-view.js";
import { readSource } from "../study/source.js";
import { createDesk } from "./desk.js";
import { lessonOn } from "./lessons.js";
import { describeMinesLeft, namePattern, text, toLearn } from "./words.js";

/**
 * @import { Mark } from "../../board/marks.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Coordinates, Cost, Practice } from "../../engine/types.js"
 * @typedef {Practice["moments"][number]} Moment
 */

/** @param {Cost} cost */
function createCost({ pattern, mistakes, guesses, pause_ms }) {
  const parts = [
    mistakes > 0 && text("cost_mistakes", { count: mistakes }),
    guesses > 0 && text("cost_guesses", { count: guesses }),
    pause_ms > 0 && text("cost_pauses", { count: Math.round(pause_ms / 1000) }),
  ].flatMap((part) => part || []);
  const name = namePattern(pattern);
  const list = new Intl.ListFormat(words.language, { type: "unit" }).format(parts);
  /** @type {(key: "lesson" | "puzzles", id: string) => HTMLElement} */
  const link = (key, id) =>
    h("a", { class: "button", href: `#learn/${key}/${id}`, "aria-label": text(`${key}_on`, { name }) }, text(key));
  const about = h("span", {}, h("b", {}, name), " ", h("small", {}, list));
  return h("li", {}, about, link("lesson", lessonOn(pattern).id), link("puzzles", pattern));
}

/** @param {Moment} moment */
function describeLapse({ lapse, turn, wait_ms, blamed_flags, were_flags_wrong }) {
  const move = turn + 1;
  if (blamed_flags.length === 0) return text(`lapse_${lapse}`, { move, count: Math.round(wait_ms / 1000) });
  return text(were_flags_wrong ? "lapse_wrong_flag" : "lapse_unproven_flag", { move, count: blamed_flags.length });
}

/**
 * The cells that those words point at.
 * @param {Moment} moment
 * @returns {[Mark, Coordinates[]][]}
 */
function marksOf({ lapse, played, blamed_flags }) {
  // After a pause, the cell that was played is the answer.
  if (lapse === "pause") return [];
  if (blamed_flags.length === 0) return [["goal", [played]]];
  return [
    ["clue", [played]],
    ["goal", blamed_flags],
  ];
}

class PracticeView {
  /** @type {Practice} */
  #practice = { moments: [], costs: [] };
  #index = 0;
  #view;
  #task = h("p", { class: "task", role: "status" });
  #onwards = h("button", { onclick: () => this.#goTo(this.#index + 1) }, text("continue"));
  summary = h("div", { class: "costs", tabindex: -1 }, h("p", { role: "status" }, text("practice_finding")));

  /**
   * @param {FullBuild} build
   * @param {AbortSignal} signal
   */
  constructor(build, signal) {
    this.#view = new PositionView(build, signal, {
      keysHelp: text("board_keys"),
      onOutcome: ({ type }) => (type === "answer" ? this.#moveOn() : this.#show()),
    });
    const showProof = async () => {
      await this.#view.controller.ask(this.#moment.subject, "why");
      this.#moveOn();
      this.#view.render();
    };
    this.desk = createDesk(
      this.#task,
      this.#view,
      h("button", { onclick: showProof }, text("show_proof")),
      this.#onwards,
    );
    this.desk.hidden = true;
  }

  /**
   * @param {Practice} practice
   * @param {number} index
   */
  begin(practice, index) {
    this.#practice = practice;
    this.#goTo(index);
  }

  get #moment() {
    return this.#practice.moments[this.#index];
  }

  /** @param {number} index Past the last moment comes the summary. */
  #goTo(index) {
    const isOver = index >= this.#practice.moments.length;
    this.#index = index;
    this.desk.hidden = isOver;
    this.summary.hidden = !isOver;
    remember({ moment: index });
    if (isOver) return this.#sumUp();
    const moment = this.#moment;
    this.#view.controller.pose(moment, "retry");
    this.#show();
    const marked = marksOf(moment).flatMap(([, cells]) => cells);
    const named = marked.map((cell) => describeCell(words, this.#view.state, cell));
    this.#writeTask(describeLapse(moment), h("span", { class: "unseen" }, " ", joinSentences(named)));
    this.#onwards.classList.remove("primary");
    this.#view.board.placeCursor(moment.blamed_flags[0] ?? moment.played);
    this.#view.board.focus();
  }

  #show() {
    const { mines, flags } = this.#view.state;
    this.#view.show({ said: describeMinesLeft(Number(mines) - flags), marks: marksOf(this.#moment) });
  }

  /** The brackets have moved, so the task must no longer speak of them. */
  #moveOn() {
    this.#writeTask(text("practice_more"));
    this.#onwards.classList.add("primary");
  }

  /** @param {(string | Node)[]} content */
  #writeTask(...content) {
    const place = text("place", { place: this.#index + 1, count: this.#practice.moments.length });
    fill(this.#task, h("b", {}, place), " ", ...content);
  }

  #sumUp() {
    const { moments, costs } = this.#practice;
    fill(
      this.summary,
      h("p", { role: "status" }, text(moments.length ? (costs.length ? "costs" : "costs_none") : "practice_none")),
      costs.length > 0 && h("ol", { class: "list" }, ...costs.map(createCost)),
      moments.length > 0
        ? h("button", { onclick: () => this.#goTo(0) }, text("practice_again"))
        : h("a", { class: "button", href: "#learn/puzzles" }, text("puzzles")),
    );
    this.summary.focus();
  }
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<import("../shell/router.js").View>}
 */
export async function showPractice(build, visit) {
  const { bytes } = await readSource(build, visit);
  const view = new PracticeView(build, visit.signal);
  const begin = (/** @type {Practice} */ practice) => view.begin(practice, visit.state?.moment ?? 0);
  const onShown = () =>
    solve(build, "practice_job", [bytes], visit.signal, begin)?.catch((error) =>
      fill(view.summary, h("p", { role: "alert" }, describeFailure(error))),
    );
  return {
    title: text("practice"),
    parent: toLearn(),
    className: "at-desk",
    content: [view.desk, view.summary],
    onShown,
  };
}
