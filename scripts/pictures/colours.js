// Colours for made-up skins.

/**
 * @import { Dice } from "./dice.js"
 * @typedef {number[]} Colour Red, green and blue, from 0 to 255.
 */

/** @param {Colour} colour */
export const css = (colour) => `rgb(${colour.map(Math.round)})`;

/** @param {Colour} colour */
export const brightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
export const mix = (from, to, share) => from.map((value, index) => value + (to[index] - value) * share);

/** @type {(colour: Colour, step: number) => Colour} */
export const lighten = (colour, step) => colour.map((value) => Math.min(255, Math.max(0, value + step)));

/** @type {(dice: Dice, colour: Colour, reach: number) => Colour} */
export const vary = (dice, colour, reach) => colour.flatMap((value) => lighten([value], dice.between(-reach, reach)));

/**
 * Any colour, with greys and pale tints the likeliest.
 * @param {Dice} dice
 */
export function anyColour(dice) {
  const grey = lighten([0, 0, 0], dice.between(0, 255));
  return vary(dice, grey, dice.pick([0, 0, 15, 40, 90, 160]));
}

/**
 * The colour, made lighter or darker until it can be read on the ground.
 * @param {Colour} colour
 * @param {Colour} ground
 */
export function legible(colour, ground, contrast = 55) {
  const far = brightness(ground) > 120 ? [0, 0, 0] : [255, 255, 255];
  let shown = colour;
  while (Math.abs(brightness(shown) - brightness(ground)) < contrast) shown = mix(shown, far, 0.1);
  return shown;
}
