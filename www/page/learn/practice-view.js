// Goes back to each mistake, needless guess and long pause of a game for a second try, and then says what they cost.

import { describeCell } from "../../board/cell-words.js";
import { fill, h } from "../../common/dom.js";
import { stateOf, withFlagToggled } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { boardWords, describeFailure } from "../replays/study-words.js";
import { verdictOf } from "../study/analysis.js";
import { isCovered, Tutor } from "../study/tutor.js";
import { build, createDesk, namePattern, openLearnDialog, text, words } from "./frame.js";
import { lessonOn } from "./lessons.js";

/**
 * @import { Account, Coordinates, Cost, Moment, Practice } from "../../engine/types.js"
 * @import { Ways } from "./views.js"
 */

/**
 * @param {Ways} ways
 * @param {Cost} cost
 */
function createCost(ways, { pattern, mistakes, guesses, pause_ms }) {
  const parts = [
    mistakes > 0 && text("cost_mistakes", { count: mistakes }),
    guesses > 0 && text("cost_guesses", { count: guesses }),
    pause_ms > 0 && text("cost_pauses", { count: Math.round(pause_ms / 1000) }),
  ].flatMap((part) => part || []);
  const [name, list] = [namePattern(pattern), new Intl.ListFormat(words.language, { type: "unit" }).format(parts)];
  /** @type {(key: "lesson" | "puzzles", onclick: () => void) => HTMLElement} */
  const link = (key, onclick) => h("button", { onclick, "aria-label": text(`${key}_on`, { name }) }, text(key));
  return h(
    "li",
    {},
    h("span", {}, h("b", {}, name), " ", h("small", {}, list)),
    link("lesson", () => ways.lesson(lessonOn(pattern).id)),
    link("puzzles", () => ways.puzzles(pattern)),
  );
}

/**
 * A guess is right only where there was nothing better.
 * @param {Account} account
 */
function leadOf(account) {
  if (account.finding === "safe") return text("right");
  return account.finding === "guess" ? text("fair_guess") : joinSentences([text("no"), verdictOf(account)]);
}

class PracticeView {
  #ways;
  #life = new AbortController();
  /** @type {Practice} */
  #practice = { moments: [], costs: [] };
  #index = 0;
  #task = h("p", { class: "task", role: "status" });
  #onwards = h("button", { onclick: () => this.#goTo(this.#index + 1) }, text("continue"));
  #tutor = new Tutor(build, this.#life.signal, {
    keysHelp: text("board_keys"),
    onPress: (cell, flags) => this.#press(cell, flags),
  });
  #desk = createDesk(
    this.#task,
    this.#tutor,
    h("button", { onclick: () => this.#explain(this.#moment.subject, verdictOf) }, text("show_proof")),
    this.#onwards,
  );
  #summary = h("div", { class: "costs", tabindex: -1 }, h("p", { role: "status" }, text("practice_finding")));

  /**
   * @param {Ways} ways
   * @param {Uint8Array} save
   */
  constructor(ways, save) {
    this.#ways = ways;
    this.#desk.hidden = true;
    const dialog = openLearnDialog(ways.game, text("practice"), this.#life, this.#desk, this.#summary);
    const begin = (/** @type {Practice} */ practice) => {
      this.#practice = practice;
      dialog.style.setProperty("--board-cols", `${practice.moments[0]?.cells[0].length ?? 0}`);
      this.#goTo(0);
    };
    solve(build, "practice_job", [save], this.#life.signal, begin)?.catch((error) =>
      fill(this.#summary, h("p", { role: "alert" }, describeFailure(error))),
    );
  }

  /** @returns {Moment} */
  get #moment() {
    return this.#practice.moments[this.#index];
  }

  /** @param {number} index Past the last moment comes the summary. */
  #goTo(index) {
    const { length } = this.#practice.moments;
    [this.#index, this.#desk.hidden, this.#summary.hidden] = [index, index >= length, index < length];
    if (index >= length) return this.#sumUp();
    const { lapse, turn, wait_ms, played } = this.#moment;
    this.#show(stateOf(this.#moment));
    this.#writeTask(
      text(`lapse_${lapse}`, { move: turn + 1, count: Math.round(wait_ms / 1000) }),
      h("span", { class: "unseen" }, " ", lapse !== "pause" && describeCell(boardWords, this.#tutor.state, played)),
    );
    this.#onwards.classList.remove("primary");
    this.#tutor.board.placeCursor(played);
    this.#tutor.board.focus();
  }

  /** @param {import("../../engine/types.js").BoardState} state */
  #show(state) {
    const { lapse, played } = this.#moment;
    const said = text("mines_left", { count: state.mines - state.flags });
    // After a pause, the cell that was played is the answer.
    this.#tutor.show(state, { said, marks: lapse === "pause" ? [] : [["goal", [played]]] });
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #press(cell, flags) {
    const { state } = this.#tutor;
    if (!isCovered(state, cell)) return;
    if (flags) return this.#show(withFlagToggled(state, cell));
    this.#explain(cell, leadOf);
  }

  /**
   * @param {Coordinates} cell
   * @param {(account: Account) => string} lead
   */
  #explain(cell, lead) {
    this.#tutor.analysis.why(cell, lead);
    // The brackets have moved, so the task must no longer speak of them.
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
      this.#summary,
      h("p", { role: "status" }, text(moments.length ? (costs.length ? "costs" : "costs_none") : "practice_none")),
      costs.length > 0 && h("ol", {}, ...costs.map((cost) => createCost(this.#ways, cost))),
      moments.length > 0
        ? h("button", { onclick: () => this.#goTo(0) }, text("practice_again"))
        : h("button", { onclick: () => this.#ways.puzzles() }, text("puzzles")),
    );
    this.#summary.focus();
  }
}

/**
 * @param {Ways} ways
 * @param {Uint8Array} save
 */
export function showPractice(ways, save) {
  new PracticeView(ways, save);
}
