// The file that holds everything: how it is written, and the checks that it must pass to be read.

import { JSONParser } from "@streamparser/json";
import { PREFIX, SET_ASIDE } from "../../common/storage.js";
import { isProgress } from "../learn/progress-format.js";
import { isSettings } from "../settings/format.js";
import { isObject, MOST_BYTES, VERSION } from "../storage/format.js";

/**
 * @typedef {object} Backup
 * @property {Partial<import("../settings/format.js").Settings>} settings
 * @property {import("../learn/progress-format.js").Progress} [progress] Absent until there is some.
 * @property {string | null} game A save, in base64.
 * @property {Record<string, unknown[]>} collections
 * @property {Record<string, string>} set_aside
 */

const FORMAT = "minesweeper-export";
/** Read at a time, which takes a few milliseconds. */
const SLICE_BYTES = 128 * 1024;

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

/**
 * In parts, since a string can be only so long.
 * @param {Omit<Backup, "collections">} backup
 * @param {Record<string, Blob[]>} collections Each from `writeBatch`.
 */
export function writeBackup(backup, collections) {
  const head = { format: FORMAT, version: VERSION, ...backup, settings: { version: VERSION, ...backup.settings } };
  /** @type {(lists: BlobPart[][]) => BlobPart[]} */
  const join = (lists) => lists.flatMap((parts, index) => (index > 0 ? [",", ...parts] : parts));
  const lists = Object.entries(collections).map(([name, batches]) => [
    `"${name}":[`,
    ...join(batches.map((batch) => [batch])),
    "]",
  ]);
  return new Blob([JSON.stringify(head).slice(0, -1), ',"collections":{', ...join(lists), "}}"], {
    type: "application/json",
  });
}

/** @param {unknown[]} entries At least one. */
export function writeBatch(entries) {
  return new Blob([JSON.stringify(entries).slice(1, -1)]);
}

/**
 * An editor may have saved the file as UTF-16, which shows in a byte order mark or in the zero of its first character.
 * @param {Blob} file
 */
async function readHead(file) {
  const bytes = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  return { encoding, head: new TextDecoder(encoding).decode(bytes) };
}

/** @param {Blob} file Whether it is JSON, which no file of a game is. */
export async function mayBeBackup(file) {
  return /^\s*\{\s*"/.test((await readHead(file)).head);
}

/**
 * @param {Blob} file
 * @param {(share: number) => void} report
 * @returns {Promise<unknown>} Nothing if it is not one whole JSON value.
 */
async function parse(file, report) {
  const { encoding, head } = await readHead(file);
  // Whatever we export, we import.
  if (file.size > MOST_BYTES && !head.includes(`"${FORMAT}"`)) throw new Refusal("too_large");
  const [decoder, parser] = [new TextDecoder(encoding), new JSONParser({ paths: ["$"] })];
  let [data, isJson] = [/** @type {unknown} */ (undefined), true];
  parser.onValue = ({ value }) => (data = value);
  parser.onError = () => (isJson = false);
  for (let at = 0; at < file.size && isJson; at += SLICE_BYTES) {
    parser.write(decoder.decode(await file.slice(at, at + SLICE_BYTES).arrayBuffer(), { stream: true }));
    report(at / file.size);
  }
  return isJson ? data : undefined;
}

/**
 * Checks all but the game, which only the rules can judge.
 * @param {Blob} file
 * @param {{ name: string, accepts: (value: unknown) => boolean }[]} known The collections to check. Others are ignored.
 * @param {(share: number) => void} report
 * @returns {Promise<Backup>}
 */
export async function readBackup(file, known, report) {
  const data = await parse(file, report);
  if (!isObject(data) || data.format !== FORMAT) throw new Refusal("foreign");
  if (data.version !== VERSION) throw new Refusal(data.version > VERSION ? "newer" : "damaged");
  const { settings, progress, game, collections, set_aside } = data;
  const isSound =
    isSettings(settings) &&
    (progress === undefined || isProgress(progress)) &&
    (game === null || typeof game === "string") &&
    isObject(collections) &&
    known.every(({ name, accepts }) => {
      const entries = collections[name] ?? [];
      return Array.isArray(entries) && entries.every(accepts);
    }) &&
    isObject(set_aside) &&
    Object.entries(set_aside).every(([key, text]) => isSetAsideKey(key) && typeof text === "string");
  if (!isSound) throw new Refusal("damaged");
  return { settings, progress, game, collections, set_aside };
}
