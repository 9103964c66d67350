// Says hints in plain words. Cells are named by row and column, so that they make sense read aloud.

import { joinSentences, percent } from "../common/translator.js";
import { nameCell } from "./cell-words.js";

/**
 * @import { BoardState, Coordinates, Step } from "../engine/types.js"
 * @import { HintSteps } from "./hint-steps.js"
 * @import { Words } from "./cell-words.js"
 */

/** A longer list is harder to follow than the marks on the board. */
const MOST_NAMED = 3;

/** @param {string} sentence */
const capitalised = (sentence) => sentence[0].toUpperCase() + sentence.slice(1);

export class HintWords {
  #words;
  #state;

  /**
   * @param {Words} words
   * @param {BoardState} state
   */
  constructor(words, state) {
    this.#words = words;
    this.#state = state;
  }

  /** @param {HintSteps} hintSteps */
  describe(hintSteps) {
    const { hint, steps, step, stage, clues, isAtEnd } = hintSteps;
    const { text } = this.#words;
    const cell = this.#cell([hint.row, hint.col]);
    const isFlagged = this.#state.cells[hint.row][hint.col] === "F";
    if (!hint.steps.length) {
      const advice = text(hint.kind === "guess" ? "hint_guess" : "hint_start", {
        cell,
        percent: percent(hint.probability),
      });
      return isFlagged ? joinSentences([advice, text("hint_unflag")]) : advice;
    }
    if (!step) {
      if (!clues.length) return text("hint_count");
      const counts = steps.some(({ uses_total }) => uses_total);
      return text(counts ? "hint_look_and_count" : "hint_look", { clues: this.#clues(clues) });
    }
    const sentences = [
      steps.length > 1 && text("hint_step", { step: stage, steps: steps.length }),
      this.#conclusion("hint_doubted", hintSteps.doubtedFlags(this.#state)),
      ...this.#reasons(step),
      this.#conclusion("hint_mines", step.mines),
      isAtEnd ? text(isFlagged ? "hint_wrong_flag" : "hint_open", { cell }) : this.#conclusion("hint_safe", step.safe),
    ];
    return joinSentences(/** @type {string[]} */ (sentences.filter(Boolean)).map(capitalised));
  }

  /** @param {Step} step */
  #reasons({ rule, clues, needs, safe, mines }) {
    const { text } = this.#words;
    const [clue, other] = clues.slice(0, 2).map((at) => this.#clue(at));
    switch (rule) {
      case "clue_satisfied": {
        const count = this.#number(clues[0]);
        return [text(count ? "rule_satisfied" : "rule_blank", { clue, count })];
      }
      case "clue_needs_all":
        return [text("rule_needs_all", { clue, count: needs[0] })];
      case "pair":
        return [
          text("rule_pair", { clue: other, count: needs[1] }),
          text(mines.length ? "rule_pair_at_most" : "rule_pair_at_least", { clue, count: needs[0] }),
          safe.length > 0 && text("rule_pair_rest", { number: this.#number(clues[0]) }),
        ];
      default: {
        const values = { clues: this.#clues(clues), count: this.#state.mines };
        return [text(rule === "set" ? "rule_set" : clues.length ? "rule_total" : "rule_total_alone", values)];
      }
    }
  }

  /**
   * @param {"hint_doubted" | "hint_mines" | "hint_safe"} key
   * @param {Coordinates[]} cells
   */
  #conclusion(key, cells) {
    const names = cells.map((at) => this.#cell(at));
    return cells.length > 0 && this.#words.text(key, { count: cells.length, cells: this.#list(names, "many_cells") });
  }

  /** @param {Coordinates[]} clues */
  #clues(clues) {
    const names = clues.map((at) => this.#clue(at));
    return this.#list(names, "many_clues");
  }

  /**
   * @param {string[]} names
   * @param {"many_cells" | "many_clues"} tooMany
   */
  #list(names, tooMany) {
    const { text, language } = this.#words;
    if (names.length > MOST_NAMED) return text(tooMany, { count: names.length, first: names[0] });
    // Commas between the names would be lost among those within them.
    return new Intl.ListFormat(language).format(names.length > 2 ? names.map((name) => name.replace(",", "")) : names);
  }

  /** @param {Coordinates} at */
  #clue(at) {
    return this.#words.text("clue", { number: this.#number(at), cell: this.#cell(at) });
  }

  /** @param {Coordinates} at */
  #cell(at) {
    return nameCell(this.#words, this.#state, at);
  }

  /** @param {Coordinates} at */
  #number([row, col]) {
    return Number(this.#state.cells[row][col]);
  }
}
