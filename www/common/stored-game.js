// The running game in localStorage: a whole save under its key and, in a long game, the tail of what came after it.
// docs/storage.md has the format.

import { fromBase64 } from "./storage.js";

/**
 * @typedef {object} Entry Either of the two.
 * @property {string[]} boards
 * @property {string} game In base64.
 * @property {import("../engine/types.js").GameOptions} [options]
 * @property {boolean} paused
 * @property {boolean} [tap_flags]
 * @property {string} [follows] In a tail: the seal of its save.
 */

export const VERSION = 1;
export const TAIL = ".save-tail";

/** @param {string} save In base64, whose end holds its checksum. */
export const sealOf = (save) => save.slice(-8);

/**
 * @param {string} text
 * @returns {Entry}
 * @throws If it is damaged or newer.
 */
export function parseEntry(text) {
  const entry = JSON.parse(text);
  if (entry.version !== VERSION || !Array.isArray(entry.boards)) throw new Error();
  return entry;
}

/**
 * The game as it was last stored. A tail that was left behind by another save is passed over.
 * @param {Entry} whole
 * @param {Entry | undefined} tail
 * @param {(save: Uint8Array, tail: Uint8Array) => Uint8Array} join
 */
export function latestOf(whole, tail, join) {
  const game = fromBase64(whole.game);
  return tail?.follows === sealOf(whole.game)
    ? { ...tail, game: join(game, fromBase64(tail.game)) }
    : { ...whole, game };
}
