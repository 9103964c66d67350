// Makes the scene that is painted and read out from the game's own: finished numbers dimmed, and turned if need be.

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { Scene } from "./painter.js"
 */

/** The symbols of the finished numbers, from 1 to 8. */
export const FINISHED = "abcdefgh";

/**
 * Marks each number that has all its flags and nothing left to open. It reads nothing that the player cannot see.
 * @param {string[]} cells
 */
export function markFinished(cells) {
  return cells.map((line, row) =>
    line.replace(/[1-8]/g, (digit, col) => {
      const near = (/** @type {number} */ down) => cells[row + down]?.substring(col - 1, col + 2) ?? "";
      const unopened = (near(-1) + near(0) + near(1)).replace(/\d/g, "");
      return unopened === "F".repeat(+digit) ? FINISHED[+digit - 1] : digit;
    }),
  );
}

/** @param {string[]} cells */
const transposed = (cells) => Array.from(cells[0] ?? "", (_, col) => cells.map((line) => line[col]).join(""));

/** @type {(cell: Coordinates) => Coordinates} */
const swapped = ([row, col]) => [col, row];

/**
 * @param {Scene} scene
 * @returns {Scene}
 */
function turned({ state, pressed = [], marks = [], odds, cursor, ...rest }) {
  const { rows, cols } = state;
  return {
    ...rest,
    state: { ...state, rows: cols, cols: rows, cells: transposed(state.cells) },
    pressed: Array.from(pressed, (cell) => (cell % cols) * rows + Math.floor(cell / cols)),
    marks: marks.map(([mark, cells]) => [mark, cells.map(swapped)]),
    odds: odds && Array.from(odds, (_, cell) => odds[(cell % rows) * cols + Math.floor(cell / rows)]),
    cursor: cursor && swapped(cursor),
    ripple: rest.ripple && {
      formerAt: (row, col) => rest.ripple?.formerAt(col, row) ?? "",
      remaining: (row, col, now) => rest.ripple?.remaining(col, row, now) ?? 0,
    },
  };
}

/**
 * @param {Scene} scene
 * @param {boolean} isTurned
 */
export function pictureOf(scene, isTurned) {
  const { state, dimsFinished } = scene;
  const dims = dimsFinished && state.status === "playing";
  const dimmed = dims ? { ...scene, state: { ...state, cells: markFinished(state.cells) } } : scene;
  return isTurned ? turned(dimmed) : dimmed;
}
