// An unfinished game that made way for another. docs/storage.md has the format.

import { toBase64 } from "../../common/storage.js";
import { fingerprint, isObject, isWhole, LAST_DATE, VERSION } from "../storage/format.js";

/**
 * @typedef {object} Shelved
 * @property {number} version
 * @property {string} id
 * @property {number} shelved_at
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {string} game A save, in base64.
 */

/**
 * @param {{ rows: number, cols: number, mines: number }} board
 * @param {Uint8Array} save
 * @returns {Shelved}
 */
export function createShelved({ rows, cols, mines }, save) {
  return { version: VERSION, id: fingerprint(save), shelved_at: Date.now(), rows, cols, mines, game: toBase64(save) };
}

/**
 * Checks all but the save, which only the rules can judge.
 * @param {unknown} value
 * @returns {value is Shelved}
 */
export function isShelved(value) {
  return (
    isObject(value) &&
    value.version === VERSION &&
    [value.id, value.game].every((field) => typeof field === "string") &&
    isWhole(value.shelved_at, 0, LAST_DATE) &&
    [value.rows, value.cols, value.mines].every(Number.isInteger)
  );
}
