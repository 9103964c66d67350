// The picture build, which reads screenshots.

import * as rust from "../../pkg/picture/minesweeper.js";
import { codedError } from "./errors.js";
import { loadOnce, startBuild } from "./loading.js";
import { inBackground } from "./solver-client.js";

/** @typedef {import("../../pkg/picture/minesweeper.js").PictureReading} PictureReading */

/** Known before the build has loaded, so that a larger picture is refused before it is decoded. */
export const MOST_PIXELS = PICTURE_PIXELS;

export const loadPicture = loadOnce(() =>
  startBuild(rust, new URL(PICTURE_WASM, import.meta.url), new URL(PICTURE_WORKER, import.meta.url)),
);

/**
 * The worker ends with the reading, which gives its memory back.
 * @param {ImageData} pixels
 * @param {Parameters<typeof rust.picture_job>[1]} area Where to look, and the grid's size if the box fits it exactly.
 * @param {AbortSignal} signal
 * @returns {Promise<PictureReading>} It rejects if `signal` is aborted.
 */
export async function readPictureInWorker(pixels, area, signal) {
  const { module, worker } = await loadPicture();
  const order = { module, job: "picture_job", args: [pixels, area] };
  const runHere = () => rust.picture_job(pixels, area);
  const reply = await inBackground(worker, order, runHere, signal);
  signal.throwIfAborted();
  if (reply.error) throw codedError(reply.error.code, reply.error.message, reply.error.details);
  return reply.answer;
}
