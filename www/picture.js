// minesweeper-wasm/picture: reads a board from a screenshot, with no DOM. docs/pictures.md is the reference.

import { codedError } from "./engine/errors.js";
import { loadPicture } from "./engine/picture.js";

/**
 * @typedef {{ data: Uint8ClampedArray | Uint8Array, width: number, height: number }} Pixels RGBA, as in `ImageData`.
 * @typedef {object} Reading
 * @property {string[]} cells One string a row, of `#`, `F` and `0` to `8`.
 * @property {[x: number, y: number, width: number, height: number]} box Where those cells are, in pixels.
 * @property {import("./engine/types.js").Side[]} cut The sides on which the board goes on, or may.
 * @property {import("./engine/types.js").Coordinates[]} doubtful The cells that may be misread.
 * @property {number | null} counter The mines that are left, by the game's own counter.
 */

/** @type {Awaited<ReturnType<typeof loadPicture>> | undefined} */
let build;

/**
 * Loads the reader. Call it before anything else; calling it again is harmless.
 * @returns {Promise<void>}
 */
export default async function init() {
  build = await loadPicture();
}

/**
 * Finds the board in a screenshot of any Minesweeper, and reads it.
 * @param {Pixels} pixels
 * @returns {Reading}
 */
export function read_picture(pixels) {
  if (!build) throw codedError("load_failed", "call `await init()` first");
  const { cells, box, cut, doubtful, counter } = build.rust.picture_job(pixels).answer;
  return { cells, box, cut, doubtful, counter };
}
