// Makes up the look of a Minesweeper, and draws its cells.

import { Path2D } from "@napi-rs/canvas";
import { anyColour, css, legible, lighten, mix, vary } from "./colours.js";
import { fontLettering, pixelLettering, segmentLettering } from "./digits.js";
import { inventFlag, inventMine } from "./icons.js";

/**
 * @import { SKRSContext2D } from "@napi-rs/canvas"
 * @import { Colour } from "./colours.js"
 * @import { Dice } from "./dice.js"
 * @typedef {(pen: SKRSContext2D, colour: Colour) => void} Tile Fills the square from 0 to 100.
 * @typedef {ReturnType<typeof inventSkin>} Skin
 */

/** The colours that most games give 0 to 9. */
const USUAL_INKS = [
  [90, 90, 90],
  [10, 30, 245],
  [10, 130, 20],
  [245, 15, 15],
  [10, 10, 130],
  [130, 10, 10],
  [10, 130, 130],
  [10, 10, 10],
  [120, 120, 120],
  [90, 90, 90],
];

/** @type {(pen: SKRSContext2D, colour: Colour, inset?: number, radius?: number) => void} */
function square(pen, colour, inset = 0, radius = 0) {
  pen.fillStyle = css(colour);
  pen.beginPath();
  pen.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
  pen.fill();
}

/** @type {(width: number, depth: number) => Tile} */
const bevelled = (width, depth) => (pen, colour) => {
  square(pen, lighten(colour, -depth));
  pen.fillStyle = css(lighten(colour, depth));
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.lineTo(100, 0);
  pen.lineTo(0, 100);
  pen.fill();
  square(pen, colour, width);
};

/** @type {(width: number, depth: number) => Tile} */
const ruled = (width, depth) => (pen, colour) => {
  square(pen, legible(colour, colour, depth));
  pen.fillStyle = css(colour);
  pen.fillRect(width, width, 100 - width, 100 - width);
};

/** @type {(inset: number, radius: number) => Tile} */
const spaced = (inset, radius) => (pen, colour) => square(pen, colour, inset, radius);

/** @type {(inset: number, shine: number, slant: number) => Tile} */
const glossy = (inset, shine, slant) => (pen, colour) => {
  square(pen, lighten(colour, -70));
  const gradient = pen.createLinearGradient(0, 0, slant, 100);
  gradient.addColorStop(0, css(lighten(colour, shine)));
  gradient.addColorStop(0.45, css(colour));
  gradient.addColorStop(1, css(lighten(colour, -shine / 2)));
  pen.fillStyle = gradient;
  pen.fillRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset);
};

/**
 * A tile with a faint inner frame, a streak and a glow.
 * @param {Dice} dice
 * @param {Tile} plain
 * @returns {Tile}
 */
function ornate(dice, plain) {
  const tint = () => `rgb(${dice.pick(["255 255 255", "255 255 255", "0 0 0"])} / ${dice.between(0, 0.25)})`;
  const frame = tint();
  const streak = tint();
  const glow = tint();
  const inset = dice.between(10, 24);
  const spot = [dice.between(15, 85), dice.between(15, 85)];
  return (pen, colour) => {
    plain(pen, colour);
    const gradient = pen.createRadialGradient(spot[0], spot[1], 0, spot[0], spot[1], 45);
    gradient.addColorStop(0, glow);
    gradient.addColorStop(1, glow.replace(/[\d.e-]+\)/, "0)"));
    Object.assign(pen, { fillStyle: gradient, strokeStyle: frame, lineWidth: 6 });
    pen.fillRect(6, 6, 88, 88);
    pen.strokeRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset);
    pen.strokeStyle = streak;
    pen.stroke(new Path2D(`M${inset} ${spot[1]} L${spot[0]} ${inset}`));
  };
}

/** @type {(plain: Tile, shade: number, middle: number) => Tile} Darker towards its edges, like a cushion. */
const domed = (plain, shade, middle) => (pen, colour) => {
  plain(pen, colour);
  const gradient = pen.createRadialGradient(50, middle, 12, 50, middle, 62);
  gradient.addColorStop(0, "rgb(0 0 0 / 0)");
  gradient.addColorStop(1, `rgb(0 0 0 / ${shade})`);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 100, 100);
};

/** @param {Dice} dice */
function inventTiles(dice) {
  const lines = ruled(dice.between(3, 8), dice.between(30, 70));
  const gaps = spaced(dice.between(2, 9), dice.pick([0, 5, 12, 20]));
  const bevel = bevelled(dice.between(6, 16), dice.between(35, 70));
  const gloss = glossy(dice.between(3, 7), dice.between(15, 70), dice.pick([0, 100]));
  const cushion = domed(gaps, dice.between(0.1, 0.4), dice.between(40, 65));
  return dice.pick([
    { covered: cushion, open: cushion, chequer: 0 },
    { covered: bevel, open: lines, chequer: 0, mayShareColour: true },
    { covered: bevel, open: lines, chequer: 0, mayShareColour: true },
    { covered: gaps, open: gaps, chequer: 0 },
    { covered: lines, open: lines, chequer: 0 },
    { covered: square, open: square, chequer: dice.between(6, 14) },
    { covered: gloss, open: lines, chequer: 0 },
    { covered: ornate(dice, dice.pick([gloss, gaps, bevel])), open: lines, chequer: 0 },
  ]);
}

/**
 * @param {Dice} dice
 * @param {Colour} ground
 */
function inventInks(dice, ground) {
  const only = anyColour(dice);
  const inkOf = dice.pick([
    (/** @type {Colour} */ usual) => usual,
    (/** @type {Colour} */ usual) => vary(dice, usual, 50),
    () => only,
    () => vary(dice, [128, 128, 128], 128),
  ]);
  const inks = USUAL_INKS.map((usual) => legible(inkOf(usual), ground));
  // Some games dim a number that is finished.
  const dimming = dice.chance(0.06) ? dice.between(0.3, 0.6) : 0;
  return inks.map((ink) => mix(ink, ground, dimming));
}

/**
 * @param {Dice} dice
 * @param {string[]} families The fonts to choose from.
 */
export function inventSkin(dice, families) {
  const tiles = inventTiles(dice);
  const open = mix(anyColour(dice), [128, 128, 128], 0.1);
  const sharesColour = tiles.mayShareColour && dice.chance(0.6);
  const covered = sharesColour ? open : legible(anyColour(dice), open, 30);
  const inFont = () => fontLettering(dice, dice.pick(families));
  const lettering = dice.chance(0.65) ? inFont() : (dice.chance(0.85) ? pixelLettering : segmentLettering)(dice);
  return {
    tiles,
    open,
    covered,
    ground: legible(legible(anyColour(dice), open, 25), covered, 25),
    inks: inventInks(dice, open),
    lettering,
    caption: inFont(),
    flag: inventFlag(dice, covered),
    mine: inventMine(dice, open),
    digitSize: dice.between(0.32, 0.82),
    iconSize: dice.between(0.4, 0.82),
    shift: [dice.between(-4, 4), dice.between(-5, 5)],
    shadow: dice.chance(0.1) ? dice.between(3, 9) : 0,
  };
}

/**
 * Draws a cell on the square from 0 to 100.
 * @param {SKRSContext2D} pen
 * @param {Skin} skin
 * @param {string} symbol `#`, `F`, `?`, `*`, `.` for an empty open cell, or a digit. A letter is drawn as it is.
 * @param {boolean} isOdd On a chequer.
 */
export function drawCell(pen, skin, symbol, isOdd) {
  const state = "#F?".includes(symbol) ? "covered" : "open";
  skin.tiles[state](pen, lighten(skin[state], isOdd ? skin.tiles.chequer : 0));
  if ("#.".includes(symbol)) return;
  const icon = { F: skin.flag, "*": skin.mine }[symbol];
  const size = icon ? skin.iconSize : skin.digitSize;
  pen.translate(50 + skin.shift[0], 50 + skin.shift[1]);
  pen.scale(size, size);
  if (icon) return icon(pen);
  const lettering = /[\d?]/.test(symbol) ? skin.lettering : skin.caption;
  if (skin.shadow) {
    pen.fillStyle = pen.strokeStyle = "#0005";
    pen.translate(skin.shadow, skin.shadow);
    lettering(pen, symbol);
    pen.translate(-skin.shadow, -skin.shadow);
  }
  pen.fillStyle = pen.strokeStyle = css(skin.inks[Number(symbol)] ?? legible([0, 0, 0], skin[state]));
  lettering(pen, symbol);
}
