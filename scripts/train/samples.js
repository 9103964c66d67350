// Draws the boards that the glyph classifier learns from, as the bytes that main.rs reads.

import { createCanvas } from "@napi-rs/canvas";
import { drawBoard, loadFonts, pixelsOf, savedAsJpeg, scaled } from "../pictures/board.js";
import { anyColour, brightness, css } from "../pictures/colours.js";
import { Dice } from "../pictures/dice.js";
import { drawPointer } from "../pictures/icons.js";
import { inventSkin } from "../pictures/skin.js";

const BOARDS = 18_000;
const SIDE = 6;
const SYMBOLS = "##..FFFF**?01112223344556677889x";
/** Those that no digit resembles. */
const LETTERS = "aeEHkKmMNRuvVwWxXYcCnhr+=%&@<>";

/** @param {Dice} dice */
function inventRows(dice) {
  const symbol = () => dice.pick(SYMBOLS).replace("x", () => dice.pick(LETTERS));
  return Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, symbol).join(""));
}

/**
 * A shadow or a light along one side of a cell, as raised neighbours cast.
 * @param {import("@napi-rs/canvas").SKRSContext2D} pen
 * @param {Dice} dice
 * @param {number[]} box
 * @param {number[]} cell Its width and height.
 */
function drawShade(pen, dice, [left, top], [width, height]) {
  const depth = dice.between(0.1, 0.27);
  const [across, down] = dice.chance(0.5) ? [depth, 1] : [1, depth];
  const place = (/** @type {number} */ share) => dice.whole(0, SIDE - 1) + dice.pick([0, 1 - share]);
  pen.fillStyle = `rgb(${dice.pick(["0 0 0", "0 0 0", "255 255 255"])} / ${dice.between(0.1, 0.45)})`;
  pen.fillRect(left + width * place(across), top + height * place(down), width * across, height * down);
}

/**
 * @param {Dice} dice
 * @param {string[]} families
 */
async function drawSample(dice, families) {
  const skin = inventSkin(dice, families);
  const rows = inventRows(dice);
  const smallest = Math.max(11, Math.ceil(7 / skin.digitSize));
  const cell = dice.pick([smallest, 16, dice.whole(smallest, 28), dice.whole(smallest, 56)]);
  const height = Math.max(cell, smallest);
  const width = Math.round(height * (dice.chance(0.15) ? dice.between(0.85, 1.25) : 1));
  const canvas = createCanvas(width * (SIDE + 2), height * (SIDE + 2));
  const pen = canvas.getContext("2d");
  pen.fillStyle = css(skin.ground);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const box = [width, height, width * SIDE, height * SIDE];
  for (let reach = dice.between(0.2, 1.2); reach > 0; reach -= dice.between(0.06, 0.5)) {
    pen.fillStyle = css(dice.chance(0.5) ? anyColour(dice) : skin.ground);
    pen.fillRect(width * (1 - reach), height * (1 - reach), width * (SIDE + 2 * reach), height * (SIDE + 2 * reach));
  }
  drawBoard(pen, skin, rows, box);

  for (let count = dice.pick([0, 0, 6]); count > 0; count--) drawShade(pen, dice, box, [width, height]);

  const labels = [...rows.join("")];
  if (dice.chance(0.5)) {
    const under = dice.whole(0, labels.length - 1);
    const size = (height / 100) * dice.between(0.5, 1.2);
    const x = box[0] + width * ((under % SIDE) + dice.between(0.3, 0.7));
    const y = box[1] + height * (Math.floor(under / SIDE) + dice.between(0.35, 0.75));
    pen.setTransform(size, 0, 0, size, x, y);
    drawPointer(pen);
    labels[under] = "x";
  }

  const scale = dice.chance(0.4) ? 1 : dice.between(0.7, 1.5);
  const resized = scaled(canvas, scale);
  const picture = dice.chance(0.55) ? await savedAsJpeg(resized, dice.whole(60, 92)) : resized;
  const scales = [picture.width / canvas.width, picture.height / canvas.height];
  const place = box.map((pixels, index) => pixels * scales[index % 2]);
  const head = Float32Array.of(
    picture.width,
    picture.height,
    SIDE,
    ...place,
    ...[skin.open, skin.covered].map(brightness),
  );
  return Buffer.concat([Buffer.from(head.buffer), Buffer.from(labels.join("")), Buffer.from(pixelsOf(picture).data)]);
}

/** Each board is nine floats (width, height, cells a side, box, two brightnesses), a symbol a cell, and RGBA. */
export async function* drawSamples() {
  const families = loadFonts(import.meta.dirname);
  for (let board = 0; board < BOARDS; board++) yield await drawSample(new Dice(`training ${board}`), families);
}
