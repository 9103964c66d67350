// Names cells, and describes them and moves for people who do not see the board. Rows and columns are those
// of the picture.

import { joinSentences } from "../common/translator.js";
import { FINISHED } from "./picture.js";
import { asSeen } from "./turning.js";

/**
 * @import { ShownState } from "../common/board-state.js"
 * @import { Coordinates, MoveReport } from "../engine/types.js"
 * @typedef {import("../common/translator.js").Translator<(typeof import("../lang/en.json"))["widget"]>} Words
 * @typedef {Pick<ShownState, "rows" | "cols" | "cells" | "cut">} Cells
 */

const TILES = /** @type {const} */ ({
  "#": "tile_covered",
  F: "tile_flag",
  "?": "tile_question",
  0: "tile_empty",
  "*": "tile_mine",
  X: "tile_exploded",
  "!": "tile_wrong_flag",
});

/**
 * @param {Words} words
 * @param {import("./turning.js").Size} size
 * @param {Coordinates} cell
 */
export function nameCell({ text }, size, cell) {
  const [row, col] = asSeen(size, cell);
  return text("cell", { row: row + 1, col: col + 1 });
}

/**
 * @param {Words} words
 * @param {string} symbol
 */
function describeTile({ text }, symbol) {
  if (FINISHED.includes(symbol)) return text("tile_finished", { number: FINISHED.indexOf(symbol) + 1 });
  return symbol in TILES ? text(TILES[/** @type {"F"} */ (symbol)]) : symbol;
}

/**
 * @param {Words} words
 * @param {string} symbol
 * @param {Coordinates} seen Its place in the picture.
 */
export function describeTileAt(words, symbol, [row, col]) {
  return words.text("cell_is", { row: row + 1, col: col + 1, tile: describeTile(words, symbol) });
}

/**
 * The words for marks come with the hints.
 * @param {Words} words
 * @param {import("./marks.js").Mark[]} marks
 */
export function describeMarks(words, marks) {
  return marks.flatMap((mark) => {
    const [kind, letter] = mark.split(":");
    return words.has(`mark_${kind}`) ? [words.text(/** @type {"hint"} */ (`mark_${kind}`), { letter })] : [];
  });
}

/**
 * @param {Words} words
 * @param {Cells} state
 * @param {Coordinates} cell
 */
export function describeCell(words, state, [row, col]) {
  return describeTileAt(words, state.cells[row][col], asSeen(state, [row, col]));
}

/**
 * @param {Words} words
 * @param {ShownState} state After the move.
 * @param {MoveReport} move
 */
export function describeMove(words, state, { kind, row, col, opened }) {
  const cell = describeCell(words, state, [row, col]);
  if (kind === "flag") {
    const what = /\d/.test(state.cells[row][col]) ? `${words.text("flagged_around")} ${cell}` : cell;
    if (state.mines === null) return what;
    const left = state.mines - state.flags;
    return `${what} ${left < 0 ? words.text("flags_over", { count: -left }) : `${words.text("mines_left")} ${left}`}`;
  }
  return opened > 1 || kind === "chord" ? `${words.text("opened", { count: opened })} ${cell}` : cell;
}

/**
 * @param {Words} words
 * @param {Cells} state
 * @param {Coordinates} cell
 */
export function describeNeighbours(words, state, [row, col]) {
  const around = words
    .text("directions")
    .split("|")
    .map((direction, index) => {
      const [down, right] = asSeen(state, [Math.floor(index / 3) - 1, (index % 3) - 1]);
      return { direction, symbol: state.cells[row + down]?.[col + right] };
    })
    .filter(({ direction, symbol }) => direction && symbol);
  const count = (/** @type {string} */ symbols) => around.filter(({ symbol }) => symbols.includes(symbol)).length;
  const isOn = { top: row === 0, right: col === state.cols - 1, bottom: row === state.rows - 1, left: col === 0 };
  return joinSentences([
    describeCell(words, state, [row, col]),
    words.text("around", { flags: count("F!"), covered: count("#?") }),
    ...around.map(({ direction, symbol }) => words.text("neighbour", { direction, tile: describeTile(words, symbol) })),
    describeCut(words, { cut: state.cut?.filter((side) => isOn[side]) }),
  ]);
}

/**
 * @param {Words} words
 * @param {Pick<ShownState, "cut">} state
 */
export function describeCut({ text, language }, { cut }) {
  if (!cut?.length) return "";
  return text("cut_off", { sides: new Intl.ListFormat(language).format(cut.map((side) => text(`side_${side}`))) });
}

/**
 * @param {Words} words
 * @param {import("./turning.js").Size} size As it is seen.
 */
export function describeBoard({ text }, { rows, cols }) {
  return text("board", { rows: text("board_rows", { count: rows }), cols: text("board_cols", { count: cols }) });
}
