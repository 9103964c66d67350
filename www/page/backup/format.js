// The file that holds everything: how it is written, and the checks that it must pass to be read.

import { PREFIX, SET_ASIDE } from "../../common/storage.js";
import { isSettings } from "../settings/format.js";
import { isObject, MOST_BYTES, parseOrText, VERSION } from "../storage/format.js";

/**
 * @typedef {object} Backup
 * @property {Partial<import("../settings/format.js").Settings>} settings
 * @property {string | null} game A save, in base64.
 * @property {Record<string, unknown[]>} collections
 * @property {Record<string, string>} set_aside
 */

const FORMAT = "minesweeper-export";

/** A file that cannot be imported. */
export class Refusal extends Error {
  /** @param {"too_large" | "foreign" | "newer" | "damaged" | "download"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {string} key */
export function isSetAsideKey(key) {
  return key.startsWith(PREFIX) && key.includes(SET_ASIDE);
}

/** @param {Backup} backup */
export function writeBackup(backup) {
  const settings = { version: VERSION, ...backup.settings };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup, settings });
}

/**
 * An editor may have saved the file as UTF-16, which shows in a byte order mark or in the zero of its first character.
 * @param {Uint8Array} bytes
 */
function decodeText(bytes) {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? "utf-16le" : "utf-8").decode(bytes);
}

/**
 * Checks all but the game, which only the rules can judge.
 * @param {Blob} file
 * @param {{ name: string, accepts: (value: unknown) => boolean }[]} known The collections to check. Others are ignored.
 * @returns {Promise<Backup>}
 */
export async function readBackup(file, known) {
  if (file.size > MOST_BYTES) throw new Refusal("too_large");
  const data = parseOrText(decodeText(new Uint8Array(await file.arrayBuffer())));
  if (!isObject(data) || data.format !== FORMAT) throw new Refusal("foreign");
  if (data.version !== VERSION) throw new Refusal(data.version > VERSION ? "newer" : "damaged");
  const { settings, game, collections, set_aside } = data;
  const isSound =
    isSettings(settings) &&
    (game === null || typeof game === "string") &&
    isObject(collections) &&
    known.every(({ name, accepts }) => {
      const entries = collections[name] ?? [];
      return Array.isArray(entries) && entries.every(accepts);
    }) &&
    isObject(set_aside) &&
    Object.entries(set_aside).every(([key, text]) => isSetAsideKey(key) && typeof text === "string");
  if (!isSound) throw new Refusal("damaged");
  return { settings, game, collections, set_aside };
}
