// The packs, which are data: docs/learning.md has their format.

import data from "./packs.json";
import { text } from "./words.js";

/**
 * @import { Progress } from "../data/progress-format.js"
 * @import { Key } from "./words.js"
 * @typedef {{ pack: string, number: number, name: string, rows: string[] }} Board
 *   Its number counts from 1. Its name is its key in the progress, and the end of its address.
 * @typedef {{ id: string, boards: Board[] }} Pack
 */

/** @type {Pack[]} */
export const PACKS = data.map(({ id, boards }) => ({
  id,
  boards: boards.map((rows, index) => ({ pack: id, number: index + 1, name: `${id}/${index + 1}`, rows })),
}));

export const ALL_BOARDS = PACKS.flatMap(({ boards }) => boards);

/** So many boards of each pack point at its idea, wherever that is needed. */
export const TEACHING_BOARDS = 3;

/** @param {string} id */
export const namePack = (id) => text(/** @type {Key} */ (`pack_${id}`));

/** @param {string} id */
export const describeIdea = (id) => text(/** @type {Key} */ (`pack_${id}_idea`));

/** @param {Board} board */
export const nameBoard = ({ pack, number }) => text("pack_board", { pack: namePack(pack), number });

/** @param {Board} board */
export const addressOf = ({ name }) => `#learn/pack/${name}`;

/** @type {(progress: Progress, board: Board) => Progress["packs"][string]} */
export const standingOn = ({ packs }, { name }) => packs[name] ?? { best: "none" };

/** @type {(progress: Progress, board: Board) => string[]} What the player finds there, with no mine given away. */
export const cellsOn = (progress, board) =>
  standingOn(progress, board).attempt?.cells ?? board.rows.map((row) => row.replaceAll("*", "#"));

/**
 * The first board from this one on that is not cleared, going round past the last.
 * @param {Progress} progress
 * @param {Board} from
 */
export function nextBoard(progress, from) {
  const start = ALL_BOARDS.indexOf(from);
  const inTurn = [...ALL_BOARDS.slice(start), ...ALL_BOARDS.slice(0, start)];
  return inTurn.find((board) => standingOn(progress, board).best === "none");
}

/**
 * @param {Progress} progress
 * @param {Pack} pack
 */
export function tallyOf(progress, { boards }) {
  const results = boards.map((board) => standingOn(progress, board).best);
  return {
    cleared: results.filter((best) => best !== "none").length,
    stars: results.filter((best) => best === "starred").length,
  };
}
