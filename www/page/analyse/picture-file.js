// Has the browser decode a picture, and the reader find its board.

import { codedError, codeOf } from "../../engine/errors.js";
import { MOST_PIXELS, readPictureInWorker } from "../../engine/picture.js";
import { readToLimit } from "../shell/local-files.js";
import { describeFailure } from "../shell/words.js";
import { MOST_IN_HISTORY } from "../study/source.js";
import { questionOfReading } from "./question.js";
import { text } from "./words.js";

/** @typedef {{ box: import("./question.js").Box, rows?: number, cols?: number }} Area */

/** A larger file cannot be a picture that is read, even one that is not compressed. */
const MOST_BYTES = 4 * MOST_PIXELS + 2 ** 20;

/**
 * Reads only its header: an image's pixels are not decoded until it is drawn.
 * @param {Blob} file
 * @returns {Promise<number>} None if the browser does not know it for a picture.
 */
export async function countPixels(file) {
  if (file.size > MOST_BYTES) return file.type.startsWith("image/") ? Infinity : 0;
  const image = new Image();
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return image.naturalWidth * image.naturalHeight;
}

/** @param {Blob} file */
async function decode(file) {
  const image = await createImageBitmap(file);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(image, 0, 0);
  image.close();
  return context;
}

/**
 * @param {Blob} file
 * @param {Area | undefined} area
 * @param {AbortSignal} signal
 * @returns {Promise<import("./question.js").Question | undefined>} Nothing if no board is found, or on an abort.
 */
export async function readPicture(file, area, signal) {
  if ((await countPixels(file)) > MOST_PIXELS) throw codedError("too_large", "the picture has too many pixels");
  const context = await decode(file);
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  try {
    return questionOfReading(await readPictureInWorker(pixels, area, signal));
  } catch (error) {
    if (!signal.aborted && codeOf(error) !== "invalid_file") throw error;
  }
}

/** @param {unknown} error From `readPicture`. */
export function describePictureFailure(error) {
  if (codeOf(error) === "too_large") return text("picture_too_large", { count: MOST_PIXELS / 1e6 });
  return error instanceof DOMException ? text("picture_unreadable") : describeFailure(error);
}

/**
 * The bytes to keep for a reload. A file that is too large for that is kept as a JPEG.
 * @param {Blob} file
 */
export async function bytesToKeep(file) {
  if (file.size <= MOST_IN_HISTORY) return readToLimit(file);
  const { canvas } = await decode(file);
  return readToLimit(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 }));
}
