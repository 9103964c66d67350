// One stage of a hint as a reader meets it: what is known by then, what is new, and the marks that show both.

import { touches } from "../common/board-state.js";

/**
 * @import { ShownState } from "../common/board-state.js"
 * @import { Account, Coordinates, Inference, Screen, Side } from "../engine/types.js"
 * @import { Mark } from "./marks.js"
 * @typedef {{ cell: Coordinates, isMine: boolean, depth: number }} Fact It rests on `depth` suppositions.
 */

/** Suppositions take their letters from the other end of the alphabet. */
const GROUP_LETTERS = "ABCDEFGHJKLMNPQR";
const SUPPOSED_LETTERS = "XYZWVUTS";

/** @param {number} index */
const groupLetter = (index) => GROUP_LETTERS[index % GROUP_LETTERS.length];

/** @param {Coordinates[]} cells */
export const distinct = (cells) => [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];

/** @param {Screen} screen */
const inferencesOf = (screen) => ("inferences" in screen ? screen.inferences : []);

/** @param {Inference} inference */
export const cluesOf = ({ number, groups }) => [...groups.map(({ clue }) => clue), ...(number ? [number] : [])];

/**
 * @param {Pick<Inference, "safe" | "mines">} inference
 * @param {number} depth
 * @returns {Fact[]}
 */
const factsOf = ({ safe, mines }, depth) => [
  ...safe.map((cell) => ({ cell, isMine: false, depth })),
  ...mines.map((cell) => ({ cell, isMine: true, depth })),
];

/**
 * An argument may go through cells beyond a cut side. They are counted and told of, but cannot be marked.
 * @param {Pick<ShownState, "rows" | "cols">} size
 * @param {Coordinates} cell
 */
export function isInView({ rows, cols }, [row, col]) {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export class Reading {
  #account;
  #state;
  #cells;
  #isLast;
  /** @type {Fact[]} What earlier screens have shown, and still holds. */
  known = [];
  /** @type {(Fact & { letter: string })[]} The suppositions that are open, with one that this screen makes or ends. */
  supposed = [];
  /** @type {Fact[]} What this screen deduces. */
  found = [];
  /** @type {Inference[]} This screen's, but for a supposition. */
  inferences = [];
  /** Whether this screen begins with a supposition. */
  supposes = false;

  /**
   * @param {Account} account
   * @param {ShownState} state
   * @param {number} stage 0 comes before the first screen.
   */
  constructor(account, state, stage) {
    this.#account = account;
    this.#state = state;
    this.#cells = state.cells;
    this.#isLast = stage === account.screens.length;
    /** @type {Screen | undefined} */
    this.screen = account.screens[stage - 1];
    for (const screen of account.screens.slice(0, stage)) {
      this.#turnPage();
      for (const inference of inferencesOf(screen)) this.#read(inference);
    }
  }

  /** @param {Inference} inference */
  #read(inference) {
    const depth = this.supposed.length;
    if (inference.kind === "suppose") {
      this.supposed.push({ ...factsOf(inference, depth + 1)[0], letter: SUPPOSED_LETTERS[depth] });
      this.supposes = true;
    } else this.inferences.push(inference);
    if (inference.kind === "deduce") this.found.push(...factsOf(inference, depth));
  }

  #turnPage() {
    const clash = this.inferences.find(({ kind }) => kind === "clash");
    if (clash) this.supposed.pop();
    const depth = this.supposed.length;
    this.known = this.known.concat(clash ? factsOf(clash, depth) : this.found).filter((fact) => fact.depth <= depth);
    this.found = [];
    this.inferences = [];
    this.supposes = false;
  }

  /** Whether the mine total is compared here or, at stage 0, anywhere. */
  get usesTotal() {
    const counts = (/** @type {Screen} */ screen) =>
      screen.type === "counted"
        ? screen.uses_total
        : inferencesOf(screen).some(({ kind, number }) => kind !== "suppose" && !number);
    return (this.screen ? [this.screen] : this.#account.screens).some(counts);
  }

  /** The numbers that are boxed. At stage 0, all that matter but those of the obvious mines. */
  get clues() {
    const { screen } = this;
    if (screen)
      return "clues" in screen ? screen.clues : this.inferences.flatMap(({ number }) => (number ? [number] : []));
    const all = this.#account.screens.map((screen) =>
      "clues" in screen ? screen.clues : screen.inferences.flatMap(cluesOf),
    );
    const [first] = this.#account.screens.flatMap(inferencesOf);
    const opensWithMines =
      all.length > 1 && first.kind === "deduce" && first.number && !first.groups.length && !first.safe.length;
    return distinct(all.slice(opensWithMines && this.#account.pattern !== "basic" ? 1 : 0).flat());
  }

  /** The groups on show, each with its letter. One alone, beside a number, is dotted instead. */
  get groups() {
    const { groups = [], number } = this.inferences[0] ?? {};
    return groups.map((group, index) => ({
      ...group,
      letter: number && groups.length === 1 ? "" : groupLetter(index),
    }));
  }

  /** @param {Coordinates} clue How many of its neighbours are undecided as this screen begins. */
  undecidedAround([row, col]) {
    const decided = [...this.#account.proven_flags, ...[...this.known, ...this.supposed].map(({ cell }) => cell)];
    const near = (/** @type {number} */ down) => this.#cells[row + down]?.substring(col - 1, col + 2) ?? "";
    const covered = (near(-1) + near(0) + near(1)).replace(/\d/g, "").length;
    return covered + this.#outOfViewAround([row, col]) - decided.filter((cell) => touches(cell, [row, col])).length;
  }

  /** @param {Coordinates} clue How many of its neighbours lie beyond the cut sides. */
  #outOfViewAround([row, col]) {
    const { rows, cols, cut = [] } = this.#state;
    const isOn = { top: row === 0, right: col === cols - 1, bottom: row === rows - 1, left: col === 0 };
    /** @type {(sides: Side[], isLost: (side: Side) => boolean) => number} */
    const span = (sides, isLost) => 3 - sides.filter(isLost).length;
    /** @type {(isLost: (side: Side) => boolean) => number} */
    const area = (isLost) => span(["top", "bottom"], isLost) * span(["left", "right"], isLost);
    return area((side) => isOn[side] && !cut.includes(side)) - area((side) => isOn[side]);
  }

  /** Whether a number that this screen reads touches cells out of view. */
  get reachesOutOfView() {
    const clues = [...this.clues, ...this.groups.map(({ clue }) => clue)];
    return clues.some((clue) => this.#outOfViewAround(clue) > 0);
  }

  /** Whether such a number touches a cell out of view that an earlier screen decided. */
  get recallsOutOfView() {
    const clues = this.inferences.flatMap(cluesOf);
    return this.known.some(({ cell }) => !isInView(this.#state, cell) && clues.some((clue) => touches(clue, cell)));
  }

  /** Whether the marks show a mine that has no flag, and so is still on the counter. */
  get hasUnflaggedMines() {
    return [...this.known, ...this.supposed].some(
      ({ cell: [row, col], isMine }) => isMine && this.#cells[row]?.[col] !== "F",
    );
  }

  /**
   * The flags in sight of this screen that it does not count as mines.
   * @returns {Coordinates[]}
   */
  get doubtedFlags() {
    if (!this.inferences.length) return [];
    const facts = [...this.known, ...this.supposed, ...this.found].map(({ cell }) => cell);
    const settled = new Set([...this.#account.proven_flags, ...facts].map(String));
    const clues = this.inferences.flatMap(cluesOf);
    const { usesTotal } = this;
    /** @type {(flag: Coordinates) => boolean} */
    const isInSight = (flag) => usesTotal || clues.some((clue) => touches(clue, flag));
    const flags = this.#cells.flatMap((line, row) =>
      [...line.matchAll(/F/g)].map(({ index }) => /** @type {Coordinates} */ ([row, index])),
    );
    return flags.filter((flag) => !settled.has(`${flag}`) && isInSight(flag));
  }

  /** @returns {[Mark, Coordinates[]][]} */
  get marks() {
    return this.#allMarks.map(([mark, cells]) => [mark, cells.filter((cell) => isInView(this.#state, cell))]);
  }

  /** @returns {[Mark, Coordinates[]][]} */
  get #allMarks() {
    const { screen } = this;
    const { cell, finding, screens } = this.#account;
    if (!screens.length)
      return [
        [finding === "safe" ? "safe" : "guess", [cell]],
        ["goal", [cell]],
      ];
    if (!screen) return [["clue", this.clues]];
    /** @type {(facts: Fact[], style?: "" | ":before" | ":corner") => [Mark, Coordinates[]][]} */
    const ofFacts = (facts, style = "") =>
      facts.map(({ cell, isMine, depth }) => [`${depth ? "maybe_" : ""}${isMine ? "mine" : "safe"}${style}`, [cell]]);
    const isClash = this.inferences[0]?.kind === "clash";
    const verdict = screen.type === "counted" ? [{ cell, isMine: finding === "mine", depth: 0 }] : [];
    return [
      ["doubted", this.doubtedFlags],
      ...this.groups.flatMap(
        ({ clue, cells, letter }) =>
          /** @type {[Mark, Coordinates[]][]} */ ([
            [letter ? `group:${letter}` : "shared", cells],
            [`ring:${letter}`, [clue]],
          ]),
      ),
      [isClash ? "broken" : "clue", this.clues],
      ...ofFacts(this.known, ":before"),
      ...ofFacts(screen.type === "example" ? factsOf(screen, 1) : [...this.found, ...verdict]),
      ...this.supposed.map(
        ({ cell, isMine, letter }) =>
          /** @type {[Mark, Coordinates[]]} */ ([`supposed_${isMine ? "mine" : "safe"}:${letter}`, [cell]]),
      ),
      ["goal", [cell]],
      ...ofFacts(isClash ? factsOf(this.inferences[0], this.supposed.length - 1) : [], ":corner"),
    ];
  }

  /** The most important last. */
  get focus() {
    const groups = this.groups.flatMap(({ clue, cells }) => [clue, ...cells]);
    const supposed = this.supposes || this.inferences[0]?.kind === "clash" ? this.supposed.slice(-1) : [];
    const subject = this.#isLast || this.screen?.type === "example" ? [this.#account.cell] : [];
    const facts = [...supposed, ...this.found].map(({ cell }) => cell);
    // A count may decide half the board, and its groups matter more than that.
    const cells =
      this.usesTotal && this.screen ? [...subject, ...groups] : [...groups, ...this.clues, ...facts, ...subject];
    return cells.filter((cell) => isInView(this.#state, cell));
  }
}
