// Made-up flags, mines and pointers. Each draws 100 units high, around the origin.

import { Path2D } from "@napi-rs/canvas";
import { anyColour, css, legible, vary } from "./colours.js";

/**
 * @import { SKRSContext2D } from "@napi-rs/canvas"
 * @import { Colour } from "./colours.js"
 * @import { Dice } from "./dice.js"
 * @typedef {(pen: SKRSContext2D) => void} Icon
 */

/** @type {(pen: SKRSContext2D, colour: Colour, path: string) => void} */
function fill(pen, colour, path) {
  pen.fillStyle = css(colour);
  pen.fill(new Path2D(path));
}

/** @type {((long: number, high: number) => string)[]} Each hangs from the origin. */
const CLOTHS = [
  (long, high) => `M0 0 L${long} ${high / 2} L0 ${high}Z`,
  (long, high) => `M0 0 h${long * 0.2} L${long} ${high / 2} L${long * 0.2} ${high} H0Z`,
  (long, high) => `M0 0 L${long} ${high * 0.85} L0 ${high}Z`,
  (long, high) => `M0 0 H${long} V${high} H0Z`,
  (long, high) => `M0 0 H${long} l-15 ${high / 2} L${long} ${high} H0Z`,
  (long, high) => `M0 0 h${long * 0.6} l3 12 H${long} v${high} h${-long * 0.5} l-3 -12 H0Z`,
  (long, high) => `M0 4 c20 -16 ${long - 20} 16 ${long} 0 v${high} c-20 16 ${20 - long} -16 ${-long} 0Z`,
];

/** @type {((wide: number) => string)[]} Each stands on the origin. */
const FEET = [
  (wide) => `M${-wide} 0 v-19 h${wide / 2} v-10 h${wide} v10 h${wide / 2} V0Z`,
  (wide) => `M${-wide} 0 v-12 h${wide / 2} v-10 h${wide} v10 h${wide / 2} V0Z`,
  (wide) => `M${-wide} 0 v-11 H${wide} V0Z`,
  (wide) => `M${-wide} 0 L0 -27 L${wide} 0Z`,
  (wide) => `M${-wide} 0 Q0 -36 ${wide} 0Z`,
];

/**
 * @param {Dice} dice
 * @param {Colour} ground
 * @returns {Icon}
 */
export function inventFlag(dice, ground) {
  const isRed = dice.chance(0.65);
  const clothColour = isRed ? legible(vary(dice, [235, 25, 20], 30), ground, 8) : legible(anyColour(dice), ground);
  const darkPole = legible(vary(dice, [20, 20, 20], 20), ground);
  const poleColour = dice.pick([clothColour, clothColour, darkPole, isRed ? darkPole : clothColour, anyColour(dice)]);
  const hasFoot = dice.chance(0.5);
  const long = hasFoot ? dice.between(38, 65) : dice.between(50, 90);
  const cloth = dice.pick(CLOTHS)(long, dice.between(42, hasFoot ? 62 : 72));
  const foot = dice.pick(FEET)(dice.between(14, 45));
  const footShift = dice.between(0, 10);
  const side = dice.chance(hasFoot ? 0.55 : 0.15) ? -1 : 1;
  const thickness = dice.between(3, 13);
  const tilt = dice.chance(0.3) ? dice.between(-0.35, 0.35) : 0;
  return (pen) => {
    pen.rotate(tilt);
    pen.scale(side, 1);
    pen.translate(-long * (hasFoot ? 0.25 : 0.45), -50);
    fill(pen, poleColour, `M0 4 h${thickness} V100 H0Z`);
    fill(pen, clothColour, cloth);
    pen.translate(thickness / 2 + footShift, 100);
    if (hasFoot) fill(pen, poleColour, foot);
  };
}

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x - radius} ${y} a${radius} ${radius} 0 1 0 0 -0.1Z`;

/**
 * @param {Dice} dice
 * @param {Colour} ground
 * @returns {Icon}
 */
export function inventMine(dice, ground) {
  const colour = legible(dice.chance(0.7) ? [10, 10, 10] : anyColour(dice), ground);
  const radius = dice.between(28, 42);
  const spikes = dice.pick([0, 1, 4, 6, 8, 8, 8, 8]);
  const thickness = dice.between(5, 16);
  const turn = spikes === 1 ? dice.between(-0.9, 0.9) : 0;
  const shine = dice.pick([0, 8, 12]);
  const isCrossed = dice.chance(0.12);
  return (pen) => {
    fill(pen, colour, disc(0, 0, radius));
    if (shine) fill(pen, [255, 255, 255], disc(-12, -12, shine));
    pen.rotate(turn);
    for (let spike = 0; spike < spikes; spike++) {
      fill(pen, colour, `M${-thickness / 2} ${3 - radius} V-50 h${thickness} V${3 - radius}Z`);
      pen.rotate((2 * Math.PI) / spikes);
    }
    if (isCrossed) fill(pen, [255, 0, 0], "M-50 -45 h14 L50 45 h-14Z M36 -45 h14 L-36 45 h-14Z");
  };
}

/** @type {Icon} A mouse's arrow. */
export function drawPointer(pen) {
  const arrow = new Path2D("M-28 -50 V34 l20 -18 l15 34 l14 -6 l-15 -33 h27Z");
  Object.assign(pen, { fillStyle: "white", strokeStyle: "black", lineWidth: 6 });
  pen.fill(arrow);
  pen.stroke(arrow);
}
