// How much repair packs mines together.
import { centre, dealtBoard, touchingPairs } from "../support/boards.js";
import { label, mean, printTable } from "../support/measure.js";

const SIZE = { rows: 16, cols: 30, mines: 170 };

/** @param {import("../support/measure.js").Bench} bench */
export function clumping({ core, full }) {
  const length = full ? 5000 : 500;
  const board = (/** @type {number} */ seed, /** @type {boolean} */ no_guess) =>
    dealtBoard(core, { ...SIZE, seed, no_guess }, centre(SIZE)).layout;
  const pairs = (/** @type {boolean} */ noGuess) =>
    mean(Array.from({ length }, (_, seed) => touchingPairs(board(seed, noGuess)))).toFixed(1);
  printTable("Clumping (mean pairs of touching mines)", [
    ["Size", "Boards", "No-guess", "Classic", "Target"],
    [label(SIZE), `${length}`, pairs(true), pairs(false), "at most 251"],
  ]);
}
