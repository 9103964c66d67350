// Says one stage of a hint. Seen, its sentences point at the marks; spoken, the same sentences name rows and columns.

import { proof } from "words:proof";
import { joinSentences } from "../common/translator.js";
import { Pointing } from "./pointing.js";
import { isInView } from "./reading.js";

/**
 * @import { Coordinates, Inference, Prospect } from "../engine/types.js"
 * @import { HintSteps } from "./hint-steps.js"
 * @import { Words } from "./cell-words.js"
 * @typedef {keyof typeof proof} Key
 * @typedef {(key: Key, values?: Record<string, string | number>) => string} Text
 */

/** A longer sum is read off the board. */
const MOST_TERMS = 6;

/** @param {string} sentence */
const capitalised = (sentence) => sentence[0].toUpperCase() + sentence.slice(1);

/** @param {(string | false | undefined)[]} sentences */
const join = (sentences) => joinSentences(sentences.map((sentence) => sentence && capitalised(sentence)));

/**
 * Where no cell is safe: what could change that, if anything.
 * @param {Words} words
 * @param {Prospect[]} prospects
 * @param {string[]} [cut] The position's. A count is of no use until there is none.
 */
export function describeProspects(words, prospects, cut = []) {
  if (prospects.length === 0) return "";
  const only = prospects[0] === "total" && cut.length > 0 ? "total_of_whole" : prospects[0];
  return words.adding(proof)(`could_change_${prospects.length > 1 ? "both" : only}`);
}

export class HintWords {
  #words;
  /** @type {Text} */
  #text;
  #point;
  #steps;
  #isSpoken;

  /**
   * @param {Words} words
   * @param {HintSteps} steps
   * @param {boolean} isSpoken
   */
  constructor(words, steps, isSpoken) {
    this.#words = words;
    this.#text = words.adding(proof);
    this.#point = new Pointing(words, this.#text, steps.state, isSpoken);
    this.#steps = steps;
    this.#isSpoken = isSpoken;
  }

  /** How far along it is. */
  place() {
    const { stage, length } = this.#steps;
    return length > 1 && stage > 0 ? this.#text(this.#isSpoken ? "step_spoken" : "step", { stage, length }) : "";
  }

  /** Whether an answer was right or the cell is undecided, and the pattern's name. */
  heading() {
    const { account, purpose, isAtStart, length, reading } = this.#steps;
    const finding = account.finding === "needless_guess" ? "guess" : account.finding;
    const verdict =
      purpose === "answer" || purpose === "retry"
        ? this.#text(purpose === "retry" && account.finding === "guess" ? "fair_guess" : `answer_${finding}`)
        : reading.screen?.type === "example" && this.#text("undecided");
    // The first step of a longer proof is about other cells, and would seem to contradict the verdict.
    const isDetour = purpose !== "hint" && length > 1 && reading.screen?.type === "reasons";
    return join([isAtStart && verdict, isAtStart && isDetour && this.#text("first"), this.#patternName()]);
  }

  text() {
    const { account, reading, state, isAtEnd, purpose } = this.#steps;
    const { cell, finding, probability, win_chance: winChance, startMatters } = account;
    const text = this.#text;
    const { screen } = reading;
    const isFlagged = state.cells[cell[0]][cell[1]] === "F";
    const values = { cell: this.#point.cells("goal", [cell]), percent: this.#words.percent(probability ?? 0) };
    if (!account.screens.length) {
      return join([
        text(finding === "safe" ? "start" : "guess", values),
        startMatters && text("start_by_corner"),
        winChance ? text("win_chance", { percent: this.#words.percent(winChance) }) : "",
        isFlagged && text("unflag"),
      ]);
    }
    if (!screen) {
      const { clues, usesTotal } = reading;
      const look = clues.length && text(usesTotal ? "look_and_count" : "look", { numbers: this.#point.boxed(clues) });
      return join([isFlagged && text("flag_is_wrong"), look || text("count")]);
    }
    if (screen.type === "example") return join(this.#example(screen, values));
    const end = isAtEnd && finding === "safe";
    return join([
      reading.doubtedFlags.length > 0 && this.#about("doubted", "faded", reading.doubtedFlags),
      this.#outOfView(),
      ...(screen.type === "counted" ? this.#counted(screen, values) : this.#reasons()),
      end && isFlagged && text("wrong_flag", values),
      end && !isFlagged && purpose === "hint" && this.#isSpoken && text("open", values),
    ]);
  }

  /** Without this, the marks would not seem to add up. A sentence that names the cells out of view needs no warning. */
  #outOfView() {
    const { reading, state } = this.#steps;
    if (reading.recallsOutOfView) return this.#text("out_of_view_known");
    const shared = reading.groups.flatMap(({ cells, letter }) => (letter ? [] : cells));
    const named = [...shared, ...reading.found.map(({ cell }) => cell)];
    return reading.reachesOutOfView && named.every((cell) => isInView(state, cell)) && this.#text("out_of_view");
  }

  #patternName() {
    const text = this.#text;
    const { account, reading } = this.#steps;
    if (reading.supposes) return reading.supposed.length === 1 && account.pattern === "chain" && text("named_chain");
    const [inference] = reading.screen?.type === "reasons" ? reading.inferences : [];
    if (!inference) return false;
    const { pattern, number, need, groups } = inference;
    if (!number) return text("named_counting");
    if (!pattern || pattern === "basic") return false;
    // A name that is made of numbers must not seem to disagree with those on the board.
    const needs = `${groups[0].mines}-${need}`;
    if (pattern === "reduction") return text("named_reduction", { needs });
    if ((pattern === "1-1" || pattern === "1-2") && needs !== pattern) return text("named_alike", { pattern });
    const corner = pattern === "1-3-1" || pattern === "2-2-2" ? [groups[0].clue, number, groups[1].clue] : [];
    const isReduced = corner.length > 0 && corner.map((clue) => this.#point.value(clue)).join("-") !== pattern;
    return isReduced ? text("named_reduction", { needs: pattern }) : text(`named_${pattern}`);
  }

  #reasons() {
    const { inferences, supposes, supposed, screen } = this.#steps.reading;
    const latest = supposed.at(-1);
    const [inference] = inferences;
    const cell = latest ? this.#point.supposed(latest) : "";
    const opening = supposes && this.#text(`suppose_${latest?.isMine ? "mine" : "safe"}`, { cell });
    if (!inference) return [opening];
    if (inference.kind === "clash")
      return [
        ...this.#clash(inference),
        this.#text(`refuted_${supposed.length > 1 ? "maybe_" : ""}${latest?.isMine ? "mine" : "safe"}`, { cell }),
      ];
    const reasons = screen?.type === "limits" ? this.#limits(inference) : this.#deduction(inferences);
    return [opening, ...reasons, ...this.#conclusions()];
  }

  /** @param {Inference[]} inferences More than one are single numbers of one kind. */
  #deduction(inferences) {
    const text = this.#text;
    const [inference] = inferences;
    const { clues } = this.#steps.reading;
    const { number, bound, groups, need, mines } = inference;
    if (inferences.length > 1) return [text(`each_${bound}`, { numbers: this.#point.boxed(clues) })];
    if (number && !groups.length) {
      const values = { number: this.#point.boxed([number]) };
      const count = this.#point.value(number);
      if (bound === "least") return [text(count ? "full" : "blank", { ...values, count })];
      return [text(need < count ? "just_enough_more" : "just_enough", { ...values, count: need })];
    }
    const leftOver = mines.length > 0 ? text("left_over", { count: mines.length }) : text("no_others");
    if (!groups.length) return [this.#need(inference), bound === "most" && text("places", { count: need })];
    // Where one number limits another, "so" says enough.
    const isPair = number && groups.length === 1;
    const rest = bound === "least" ? text(isPair ? "enough" : "none_over") : !isPair && leftOver;
    return [this.#need(inference), this.#groups(inference), rest];
  }

  /** @param {Inference} inference */
  #limits({ groups, bound, number }) {
    if (groups.length > 1 || !number) return [this.#text(`limits_${bound}`)];
    const [{ clue, cells, mines: count }] = groups;
    return [
      this.#text(`limit_${bound}`, {
        count,
        shared: this.#point.cells("shared", cells),
        other: this.#point.circled(clue),
      }),
    ];
  }

  /** @param {Inference} inference */
  #clash(inference) {
    const text = this.#text;
    const { number, bound, groups, need, room } = inference;
    const others = room - groups.reduce((sum, { cells }) => sum + cells.length, 0);
    if (need < 0 && number)
      return [text("too_many", { number: this.#point.boxed([number]), count: this.#point.value(number) - need })];
    if (need < 0) return [text("over_total")];
    const [some, none] = /** @type {Key[]} */ (groups.length ? ["short_beside", "no_others"] : ["short", "short_none"]);
    const rest = bound === "most" && text(others ? some : none, { count: others });
    return [this.#need(inference), groups.length > 0 && this.#groups(inference), rest];
  }

  /**
   * What the whole needs. That agrees with the flags, and with the counter once the marked mines are taken off.
   * @param {Inference} inference
   */
  #need({ number, need: count }) {
    if (number)
      return this.#text(count < this.#point.value(number) ? "needs_more" : "needs", {
        number: this.#point.boxed([number]),
        count,
      });
    const key = this.#steps.reading.hasUnflaggedMines ? "left_besides" : "left";
    return count ? this.#text(key, { count }) : this.#text(`${key}_none`);
  }

  /** @param {Inference} inference */
  #groups({ bound }) {
    const text = this.#text;
    const { groups } = this.#steps.reading;
    const each = groups.map(({ clue, cells, mines: count, letter }) => {
      const shared = letter && !this.#isSpoken ? text("group", { letter }) : this.#point.cells("shared", cells);
      // A number that has other cells may put more here.
      const isPartial = bound === "least" && this.#steps.reading.undecidedAround(clue) > cells.length;
      const more = count < this.#point.value(clue) ? "_more" : "";
      return text(isPartial ? "group_least_partly" : `group_${bound}${more}`, {
        count,
        shared,
        other: this.#point.circled(clue),
      });
    });
    if (groups.length === 1) return each[0];
    const terms = groups.map(({ mines }) => mines);
    const count = terms.reduce((sum, mines) => sum + mines);
    if (this.#isSpoken) return join([...each, text(`together_${bound}`, { count })]);
    if (groups.length > MOST_TERMS) return text(`many_groups_${bound}`, { groups: groups.length, count });
    const letters = new Intl.ListFormat(this.#words.language, { style: "narrow" }).format(
      groups.map(({ letter }) => letter),
    );
    return text(`groups_${bound}`, { letters, terms: terms.join("+"), count });
  }

  #conclusions() {
    const { found, supposed } = this.#steps.reading;
    const mood = supposed.length ? "maybe_" : "";
    return /** @type {const} */ (["mine", "safe"]).map((kind) => {
      const cells = found.filter(({ isMine }) => isMine === (kind === "mine")).map(({ cell }) => cell);
      return cells.length > 0 && this.#about(`so_${mood}${kind}`, kind === "mine" ? `${mood}mine` : kind, cells);
    });
  }

  /**
   * @param {{ clues: Coordinates[], uses_total: boolean }} screen
   * @param {{ cell: string }} values
   */
  #counted({ clues, uses_total }, values) {
    const kind = this.#steps.account.finding === "mine" ? "mine" : "safe";
    const numbers = this.#point.boxed(clues);
    return [this.#text(uses_total ? "counted_total" : "counted", { numbers }), this.#text(`counted_${kind}`, values)];
  }

  /**
   * @param {{ clues: Coordinates[], mines: Coordinates[] }} screen
   * @param {{ cell: string, percent: string }} values
   */
  #example({ clues, mines }, values) {
    const text = this.#text;
    const { isAtEnd, account, state } = this.#steps;
    const isAllMarked = !this.#isSpoken && mines.every((mine) => isInView(state, mine));
    const marked = !isAllMarked && mines.length > 0 && this.#about("example_mines", "maybe_mine", mines);
    const fits = clues.length ? text("example_fits", { numbers: this.#point.boxed(clues) }) : text("example_unseen");
    if (!isAtEnd) return [text("example_mine", values), marked, fits];
    return [
      text("example_safe", values),
      marked,
      clues.length > 0 && fits,
      text(account.probability === null ? "either" : "either_odds", values),
    ];
  }

  /**
   * A sentence about some cells.
   * @param {Key} key
   * @param {"mine" | "maybe_mine" | "safe" | "faded"} mark
   * @param {Coordinates[]} cells
   */
  #about(key, mark, cells) {
    return this.#text(key, { count: cells.length, cells: this.#point.cells(mark, cells) });
  }
}
