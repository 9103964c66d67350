// A position that a player asks about, with what is known of how it was read. Plain data, and no DOM.

import { countFlags, countOfTotal } from "./mine-count.js";

/**
 * @import { Coordinates } from "../../engine/types.js"
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 */

/**
 * @typedef {object} Sighting What only a picture has.
 * @property {Box} box Where its cells are.
 * @property {number[]} groups One number a cell, row by row. Cells that look alike share one.
 * @property {Coordinates[]} doubtful
 * @property {number | null} counter As it was read.
 */

/** @typedef {import("./mine-count.js").Counted & { sighting?: Sighting, unsure?: Coordinates[] }} Question A link has only `unsure` of a picture: its doubtful cells. */

/**
 * @param {Pick<Question, "cells"> & Partial<Pick<Question, "cut">> & { mines: number | string | null }} position
 * @returns {Question}
 */
export const questionOf = ({ cells, mines, cut = [] }) => ({ cells, count: countOfTotal(mines), cut });

/**
 * Some games' counters show the total, whatever is flagged. One that shows just a standard level's is taken for such.
 * @param {string[]} cells
 * @param {number | null} counter
 */
function showsTotal(cells, counter) {
  const size = `${[cells.length, cells[0].length]}`;
  const level = Object.values(LEVELS).find(
    ({ rows, cols }) => size === `${[rows, cols]}` || size === `${[cols, rows]}`,
  );
  return counter === level?.mines && countFlags(cells) > 0;
}

/**
 * @param {Pick<Question, "cells" | "cut"> & Omit<Sighting, "groups"> & { groups: ArrayLike<number> }} reading
 * @returns {Question}
 */
export function questionOfReading({ cells, cut, box, groups, doubtful, counter }) {
  return {
    cells,
    count: { typed: `${counter ?? ""}`, of: showsTotal(cells, counter) ? "all" : "left" },
    cut,
    sighting: { box, groups: Array.from(groups), doubtful, counter },
  };
}

/** @param {Question} question */
export const doubtsOf = ({ sighting, unsure = [] }) => sighting?.doubtful ?? unsure;

/** @param {Question} question Whether its number of mines is the one that was read from the picture. */
export const usesCounter = ({ count, cut, sighting }) => cut.length === 0 && count.typed === `${sighting?.counter}`;

/**
 * The first cell that shows 1 to 8, or [0, 0] if none does.
 * @param {Question} question
 * @returns {Coordinates}
 */
export function firstNumber({ cells }) {
  const index = Math.max(cells.join("").search(/[1-8]/), 0);
  return [Math.floor(index / cells[0].length), index % cells[0].length];
}

/**
 * The cells that look like one, itself included. One that has been corrected by itself has left its group.
 * @param {Question} question
 * @param {Coordinates} cell
 * @returns {Coordinates[]}
 */
export function likeCells({ cells, sighting }, [row, col]) {
  const cols = cells[0].length;
  const groups = sighting?.groups ?? [];
  const symbols = cells.join("");
  const own = row * cols + col;
  const indexes = [...groups.keys()].filter((at) => groups[at] === groups[own] && symbols[at] === symbols[own]);
  return indexes.map((at) => [Math.floor(at / cols), at % cols]);
}

/**
 * @param {Question} question
 * @param {Coordinates[]} corrected They are doubtful no longer.
 * @param {string} symbol
 * @returns {Question}
 */
export function withCorrection(question, corrected, symbol) {
  const { cells, sighting } = question;
  const chosen = new Set(corrected.map(String));
  const correctRow = (/** @type {string} */ line, /** @type {number} */ row) =>
    line.replace(/./g, (former, col) => (chosen.has(`${[row, col]}`) ? symbol : former));
  return {
    ...question,
    cells: cells.map(correctRow),
    sighting: sighting && { ...sighting, doubtful: sighting.doubtful.filter((cell) => !chosen.has(`${cell}`)) },
  };
}
