// Draws a screenshot of a game in a made-up skin: a window with a counter, on a desktop with text, perhaps cut off.

import { createCanvas } from "@napi-rs/canvas";
import { drawBoard } from "./board.js";
import { anyColour, css, legible } from "./colours.js";
import { inventSkin } from "./skin.js";

/**
 * @import { Canvas, SKRSContext2D } from "@napi-rs/canvas"
 * @import { Dice } from "./dice.js"
 * @import { Label } from "./score.js"
 * @typedef {typeof import("../../www/core.js")} Core
 */

const GAMES = [
  { rows: 9, cols: 9, mines: 10 },
  { rows: 16, cols: 16, mines: 40 },
  { rows: 16, cols: 30, mines: 99 },
  { rows: 19, cols: 11, mines: 42 },
  { rows: 10, cols: 14, mines: 32 },
];

/**
 * A game that was played for a while by its hints.
 * @param {Dice} dice
 * @param {Core} core
 */
function playGame(dice, core) {
  const size = dice.pick(GAMES);
  const game = core.new_game({ ...size, no_guess: true, seed: dice.whole(0, 1e9) });
  const usesFlags = dice.chance(0.7);
  const goal = dice.between(0.2, 0.7) * size.rows * size.cols;
  let state = core.reveal(game, dice.whole(0, size.rows - 1), dice.whole(0, size.cols - 1));
  while (state.opened < goal) {
    for (const { safe, mines } of core.hint(state)?.steps ?? []) {
      const unflagged = mines.filter(([row, col]) => usesFlags && state.cells[row][col] === "#");
      for (const [row, col] of unflagged) state = core.toggle_flag(game, row, col);
      for (const [row, col] of safe) state = core.reveal(game, row, col);
    }
  }
  game.free();
  return state;
}

/**
 * Lines of words and figures, in which there is no board.
 * @param {SKRSContext2D} pen
 * @param {Dice} dice
 * @param {string} family
 */
export function drawDesktop(pen, dice, family) {
  const { width, height } = pen.canvas;
  const paper = anyColour(dice);
  pen.fillStyle = css(paper);
  pen.fillRect(0, 0, width, height);
  const size = dice.whole(11, 22);
  Object.assign(pen, { fillStyle: css(legible(paper, paper, 100)), font: `${size}px "${family}"` });
  const word = () => dice.pick(["mines", "12", "Save", "3", "2027", "of", "1", "replay", "a", "number"]);
  for (let y = size; y < height; y += Math.round(1.4 * size)) {
    pen.fillText(Array.from({ length: dice.whole(0, width / size / 2) }, word).join(" "), 8, y);
  }
}

/**
 * @param {Dice} dice
 * @param {Core} core
 * @param {string[]} families
 * @param {number} [cell] A cell's side in pixels.
 * @returns {{ canvas: Canvas, label: Label }}
 */
export function drawScene(dice, core, families, cell = dice.pick([20, 24, 28, 33, 45])) {
  const { cells, rows, cols, mines, flags } = playGame(dice, core);
  const skin = inventSkin(dice, families);
  const left = dice.whole(1, 8) * cell + dice.whole(0, 9);
  const top = dice.whole(3, 6) * cell + dice.whole(0, 9);
  const box = [left, top, cols * cell, rows * cell];
  const canvas = createCanvas(left + (cols + dice.whole(1, 8)) * cell, top + (rows + dice.whole(1, 4)) * cell);
  const pen = canvas.getContext("2d");
  drawDesktop(pen, dice, dice.pick(families));
  const frame = dice.between(0.3, 1) * cell;
  pen.fillStyle = css(skin.ground);
  pen.fillRect(left - frame, top - 2.5 * cell, box[2] + 2 * frame, box[3] + 2.5 * cell + frame);
  pen.fillStyle = css(legible(skin.ground, skin.ground, 110));
  pen.font = `${1.2 * cell}px "${dice.pick(families)}"`;
  pen.fillText(`${mines - flags}`, left + cell / 2, top - cell);
  pen.fillText(`${dice.whole(0, 9)}:${dice.whole(10, 59)}`, left + box[2] - 3 * cell, top - cell);
  const symbols = cells.map((row) => row.replaceAll("0", "."));
  drawBoard(pen, skin, symbols, box);
  return { canvas, label: { cells, box, cut: [], counter: mines - flags } };
}

/**
 * Crops a scene through its board on some sides, but keeps the five by five cells with the most numbers.
 * @param {Dice} dice
 * @param {{ canvas: Canvas, label: Label }} scene
 * @returns {{ canvas: Canvas, label: Label }}
 */
export function cutOff(dice, { canvas, label: { cells, box, counter } }) {
  const KEPT = 5;
  const cell = box[2] / cells[0].length;
  const numbersAt = (/** @type {number[]} */ [row, col]) =>
    cells.slice(row, row + KEPT).flatMap((line) => line.slice(col, col + KEPT).match(/[1-8]/g) ?? []).length;
  const corners = cells.slice(KEPT - 1).flatMap((line, row) => [...line.slice(KEPT - 1)].map((_, col) => [row, col]));
  const [row, col] = corners.reduce((best, corner) => (numbersAt(corner) > numbersAt(best) ? corner : best));
  const spare = [row, cells[0].length - col - KEPT, cells.length - row - KEPT, col];
  const lost = spare.map((most) => (most > 0 && dice.chance(0.6) ? dice.whole(1, most) : 0));
  const [top, right, bottom, left] = lost;
  const kept = cells.slice(top, cells.length - bottom).map((line) => line.slice(left, line.length - right));
  const view = [box[0] + left * cell, box[1] + top * cell, kept[0].length * cell, kept.length * cell];
  const room = [view[1], canvas.width - view[0] - view[2], canvas.height - view[1] - view[3], view[0]];
  const margins = room.map((whole, side) => (lost[side] ? Math.round(dice.between(0, 0.75) * cell) : whole));
  const cropped = createCanvas(margins[3] + view[2] + margins[1], margins[0] + view[3] + margins[2]);
  cropped.getContext("2d").drawImage(canvas, margins[3] - view[0], margins[0] - view[1]);
  const cut = ["top", "right", "bottom", "left"].filter((_, side) => lost[side]);
  return {
    canvas: cropped,
    label: {
      cells: kept,
      box: [margins[3], margins[0], view[2], view[3]],
      cut,
      counter: top === 0 && left === 0 ? counter : null,
    },
  };
}
