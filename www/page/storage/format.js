// What all stored data shares. docs/storage.md is the reference.

import { PREFIX } from "../../common/storage.js";

export const VERSION = 1;

export const GAME_KEY = `${PREFIX}game`;
export const ADDRESS_GAME_KEY = `${PREFIX}address-game`;
export const SETTINGS_KEY = `${PREFIX}settings`;
export const PROGRESS_KEY = `${PREFIX}progress`;

/** The largest file that is read, unless it is one of our exports. */
export const MOST_BYTES = 32 * 2 ** 20;
/** The last moment that a `Date` can hold. */
export const LAST_DATE = 8.64e15;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 */
export function isWhole(value, min, max) {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/**
 * Some of localStorage's entries, or none where it is blocked.
 * @param {(key: string) => boolean} isWanted
 * @returns {[key: string, text: string][]}
 */
export function localEntries(isWanted) {
  try {
    return Object.keys(localStorage)
      .filter(isWanted)
      .map((key) => [key, `${localStorage.getItem(key)}`]);
  } catch {
    return [];
  }
}

/** @param {number | null} id A play's, as the key of what is kept of it. */
export function keyOf(id) {
  return Number(id).toString(16).padStart(16, "0");
}

/**
 * A name made from content: 64-bit FNV-1a. `crypto.subtle` is missing on plain http, and too late for a closing tab.
 * @param {Uint8Array} bytes
 */
export function fingerprint(bytes) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of bytes) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
