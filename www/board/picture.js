// Makes the scene that is painted and read out from the game's own: finished numbers dimmed, and turned if need be.

/**
 * @import { Coordinates } from "../engine/types.js"
 * @import { Scene } from "./painter.js"
 */

/** The symbols of the finished numbers, from 1 to 8. */
export const FINISHED = "abcdefgh";

/** @typedef {{ from: string[], made: string[] }} Earlier A result, and the cells that it was made from. */

/**
 * Marks each number that has all its flags and nothing left to open. It reads nothing that the player cannot see.
 * @param {string[]} cells
 * @param {Earlier} [earlier]
 */
export function markFinished(cells, earlier) {
  return cells.map((line, row) => {
    if (earlier && [row - 1, row, row + 1].every((near) => cells[near] === earlier.from[near]))
      return earlier.made[row];
    return line.replace(/[1-8]/g, (digit, col) => {
      const near = (/** @type {number} */ down) => cells[row + down]?.substring(col - 1, col + 2) ?? "";
      const unopened = (near(-1) + near(0) + near(1)).replace(/\d/g, "");
      return unopened === "F".repeat(+digit) ? FINISHED[+digit - 1] : digit;
    });
  });
}

/**
 * @param {string[]} cells
 * @param {Earlier} [earlier] Of the same size.
 */
function transposed(cells, earlier) {
  const changed = [...cells.keys()].filter((row) => cells[row] !== earlier?.from[row]);
  return Array.from(cells[0] ?? "", (_, col) =>
    earlier && changed.every((row) => cells[row][col] === earlier.from[row][col])
      ? earlier.made[col]
      : cells.map((line) => line[col]).join(""),
  );
}

/** @param {typeof transposed} make It is given its last result, so that it redoes only what a move has changed. */
function remembering(make) {
  /** @type {Earlier | undefined} */
  let earlier;
  return (/** @type {string[]} */ from) => (earlier = { from, made: make(from, earlier) }).made;
}

/** @type {(cell: Coordinates) => Coordinates} */
const swapped = ([row, col]) => [col, row];

/**
 * @param {Scene} scene
 * @param {string[]} cells Turned already.
 * @returns {Scene}
 */
function turned({ state, pressed = [], marks = [], odds, cursor, ...rest }, cells) {
  const { rows, cols } = state;
  return {
    ...rest,
    state: { ...state, rows: cols, cols: rows, cells },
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
 * @param {boolean} isTurned
 * @returns {(scene: Scene) => Scene} For boards of one size.
 */
export function createPicturer(isTurned) {
  const [dim, turn] = [markFinished, transposed].map(remembering);
  return (scene) => {
    const { state, dimsFinished } = scene;
    const dims = dimsFinished && state.status === "playing";
    const dimmed = dims ? { ...scene, state: { ...state, cells: dim(state.cells) } } : scene;
    return isTurned ? turned(dimmed, turn(dimmed.state.cells)) : dimmed;
  };
}
