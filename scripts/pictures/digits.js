// Three ways to draw a digit: in a font, in strokes as pixel art does, and in seven segments.

/**
 * @import { SKRSContext2D } from "@napi-rs/canvas"
 * @import { Dice } from "./dice.js"
 * @typedef {(pen: SKRSContext2D, symbol: string) => void} Lettering Draws 100 units high, around the origin.
 */

/** The shapes that a digit may have: lines through points "xy" of a box from 00 to 88. */
const STROKES = [
  ["20 60 82 86 68 28 06 02 20", "00 80 88 08 00"],
  ["12 40 48, 08 88", "22 40 48, 18 78", "20 40 48, 18 78", "22 50 58", "20 50 58", "40 48", "13 40 48, 18 78"],
  ["01 10 70 81 83 06 08 88", "00 80 84 04 08 88", "00 70 81 83 74 14 05 08 88", "02 20 60 82 08 88"],
  ["00 70 81 83 74 85 87 78 08, 34 74", "00 80 88 08, 24 84", "01 10 70 81 83 64 85 87 78 18 07, 34 64"],
  ["20 04 84, 60 68", "00 04 84, 80 88", "68 60 05 06 86", "10 05 85, 60 68", "00 05 85, 70 78"],
  ["80 00 04 74 85 87 78 08", "80 00 04 84 88 08", "80 00 03 73 84 87 78 18 07"],
  ["70 10 01 07 18 78 87 85 74 04", "80 00 08 88 84 04", "60 30 03 07 18 78 87 85 74 04"],
  ["00 80 82 48", "00 80 88", "02 00 80 82 45 48", "00 80 83 58", "00 80 28"],
  ["10 70 81 83 74 14 03 01 10, 14 05 07 18 78 87 85 74", "00 80 88 08 00, 04 84"],
  ["18 78 87 81 70 10 01 03 14 84", "08 88 80 00 04 84"],
];
const QUESTION_MARK = ["02 20 60 82 44 45, 47 48"];

const SEGMENTS = { a: "10 70", b: "81 83", c: "85 87", d: "18 78", e: "05 07", f: "01 03", g: "14 74" };
const LIT = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/**
 * @param {Dice} dice
 * @param {string[][]} shapes Those of 0 to 9.
 * @param {number} heaviest The widest stroke.
 * @returns {Lettering}
 */
function strokeLettering(dice, shapes, heaviest) {
  const chosen = shapes.map(dice.pick);
  const thickness = Math.min(dice.between(9, heaviest + 4), heaviest);
  const stretch = dice.between(1, 1.6);
  const width = Math.min(dice.between(50, 125), 104);
  const narrowOne = dice.between(0.5, 0.9);
  const join = dice.pick(/** @type {const} */ (["miter", "round", "bevel"]));
  return (pen, symbol) => {
    const across = Math.max(width / stretch - thickness, 1.6 * thickness) * (symbol === "1" ? narrowOne : 1);
    pen.save();
    // Pixel art has heavier uprights than bars.
    pen.scale(stretch, 1);
    Object.assign(pen, { lineWidth: thickness, lineJoin: join, miterLimit: 2 });
    pen.lineCap = join === "round" ? "round" : "square";
    pen.beginPath();
    for (const line of (chosen[Number(symbol)] ?? QUESTION_MARK[0]).split(", ")) {
      for (const [index, [x, y]] of line.split(" ").entries()) {
        const step = index === 0 ? "moveTo" : "lineTo";
        pen[step]((Number(x) / 8 - 0.5) * across, (Number(y) / 8 - 0.5) * (100 - thickness));
      }
    }
    pen.stroke();
    pen.restore();
  };
}

/** @param {Dice} dice */
export const pixelLettering = (dice) => strokeLettering(dice, STROKES, 22);

/** @param {Dice} dice */
export function segmentLettering(dice) {
  const linesOf = (/** @type {string} */ lit) => Object.entries(SEGMENTS).filter(([name]) => lit.includes(name));
  const shapes = LIT.map((lit) => [
    linesOf(lit)
      .map(([, line]) => line)
      .join(", "),
  ]);
  return strokeLettering(dice, shapes, 15);
}

/**
 * @param {Dice} dice
 * @param {string} family
 * @returns {Lettering}
 */
export function fontLettering(dice, family) {
  const stretch = dice.between(0.9, 1.15);
  const outline = dice.pick([0, 0, 0, 4]);
  return (pen, symbol) => {
    pen.save();
    Object.assign(pen, { font: `100px "${family}"`, textAlign: "center", lineWidth: outline, lineJoin: "round" });
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText("8");
    const scale = 100 / (up + down);
    pen.scale(scale * stretch, scale);
    pen.fillText(symbol, 0, (up - down) / 2);
    if (outline) pen.strokeText(symbol, 0, (up - down) / 2);
    pen.restore();
  };
}
