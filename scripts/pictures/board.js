// Draws a board in a made-up skin, and spoils pictures as passing them on does.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, GlobalFonts, loadImage } from "@napi-rs/canvas";
import { css } from "./colours.js";
import { drawCell } from "./skin.js";

/**
 * @import { Canvas, Image, SKRSContext2D } from "@napi-rs/canvas"
 * @import { Skin } from "./skin.js"
 */

/**
 * Makes each upright Latin face of the Fontsource packages a family of its own.
 * @param {string} project The folder that installed them.
 */
export function loadFonts(project) {
  const folder = join(project, "node_modules", "@fontsource");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const faces = files.filter((file) => /-latin-[3-9]00-normal\.woff2$/.test(file));
  return faces.map((file, index) => {
    GlobalFonts.registerFromPath(join(folder, file), `face ${index}`);
    return `face ${index}`;
  });
}

/**
 * @param {SKRSContext2D} pen
 * @param {Skin} skin
 * @param {string[]} rows In the symbols of `drawCell`.
 * @param {number[]} box
 */
export function drawBoard(pen, skin, rows, [left, top, width, height]) {
  const cellWidth = width / rows[0].length;
  const cellHeight = height / rows.length;
  pen.fillStyle = css(skin.ground);
  pen.fillRect(left, top, width, height);
  for (const [row, symbols] of rows.entries()) {
    for (const [col, symbol] of [...symbols].entries()) {
      pen.save();
      pen.translate(left + col * cellWidth, top + row * cellHeight);
      pen.scale(cellWidth / 100, cellHeight / 100);
      drawCell(pen, skin, symbol, (row + col) % 2 === 1);
      pen.restore();
    }
  }
}

/**
 * @param {Canvas | Image} picture
 * @param {number} scale
 */
export function scaled(picture, scale) {
  const canvas = createCanvas(Math.round(picture.width * scale), Math.round(picture.height * scale));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * @param {Canvas} canvas
 * @param {number} quality From 0 to 100.
 */
export async function savedAsJpeg(canvas, quality) {
  return scaled(await loadImage(canvas.encodeSync("jpeg", quality)), 1);
}

/** @param {Canvas} canvas */
export const pixelsOf = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
