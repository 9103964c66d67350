// The file that holds everything: how it is written, and the checks that it must pass to be read.

import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { toBase64 } from "../../common/storage.js";
import { codeOf, isFromNewerRelease } from "../../engine/errors.js";
import { full } from "../../engine/full.js";
import { MOST_BYTES } from "../shell/local-files.js";
import { StoredChallenge } from "./challenges.js";
import { StoredDrills } from "./drills.js";
import { Base64, Id, StoredPlay } from "./play.js";
import { ExportedProgress, OldProgress } from "./progress-format.js";
import { StoredSettings } from "./settings.js";
import { nameSetAside, OldEntries, playOfSave } from "./upgrade.js";

const FORMAT = "minesweeper-export";
const VERSION = 2;
/** Read at a time, which takes a few milliseconds. */
const SLICE_BYTES = 128 * 1024;
const WORK_MS = 30;

export const SET_ASIDE_NAME = /^minesweeper\..*\.set-aside\./;

const Common = {
  settings: StoredSettings,
  set_aside: v.record(v.pipe(v.string(), v.regex(SET_ASIDE_NAME)), v.string()),
};
const Entries = v.optional(v.array(v.unknown()), []);
const Export = v.object({
  ...Common,
  progress: ExportedProgress,
  drills: v.optional(StoredDrills),
  challenges: v.optional(v.array(StoredChallenge)),
  running: v.nullable(Id),
  plays: v.array(v.unknown()),
});
const OldExport = v.object({
  ...Common,
  progress: v.optional(OldProgress),
  game: v.nullable(Base64),
  collections: v.object({ results: Entries, shelf: Entries, replays: Entries }),
});

/**
 * @import { Play } from "./play.js"
 * @typedef {Omit<v.InferOutput<typeof Export>, "plays" | "progress">} Head
 * @typedef {Head & { progress?: import("./progress-format.js").Progress, plays: Play[] } & Partial<Origin>} Backup
 * @typedef {{ isOld: boolean, hasHugeGame: boolean }} Origin Only a file of the first two releases has these.
 */

/** A file that cannot be imported. */
export class Refusal extends Error {
  /** @param {"too_large" | "foreign" | "newer" | "damaged" | "download"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * In parts, since a string can be only so long.
 * @param {Omit<Backup, "plays">} head
 * @param {Blob[]} batches Each holds plays as JSON, with commas between them.
 */
export function writeBackup(head, batches) {
  const start = JSON.stringify({ format: FORMAT, version: VERSION, ...head }).slice(0, -1);
  const plays = batches.flatMap((batch, index) => (index > 0 ? [",", batch] : [batch]));
  return new Blob([start, ',"plays":[', ...plays, "]}"], { type: "application/json" });
}

/** @param {Blob} file The rules have loaded, and say how its text is encoded. */
async function readHead(file) {
  const bytes = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  const encoding = full().text_encoding(bytes);
  return { encoding, head: new TextDecoder(encoding).decode(bytes) };
}

/** @param {Blob} file Whether it is JSON, which no file of a game is. */
export async function mayBeBackup(file) {
  return /^\s*\{\s*"/.test((await readHead(file)).head);
}

/** @param {Blob} file Whether it begins as our exports do. */
export async function isBackup(file) {
  return (await readHead(file)).head.includes(`"${FORMAT}"`);
}

/**
 * @param {Blob} file
 * @param {(share: number) => void} report
 * @returns {Promise<any>} Nothing if it is not one whole JSON value.
 */
async function parse(file, report) {
  const { encoding, head } = await readHead(file);
  // Whatever we export, we import.
  if (file.size > MOST_BYTES && !head.includes(`"${FORMAT}"`)) throw new Refusal("too_large");
  const decoder = new TextDecoder(encoding);
  const parser = new JSONParser({ paths: ["$"] });
  let data;
  let isJson = true;
  parser.onValue = ({ value }) => (data = value);
  parser.onError = () => (isJson = false);
  for (let at = 0; at < file.size && isJson; at += SLICE_BYTES) {
    parser.write(decoder.decode(await file.slice(at, at + SLICE_BYTES).arrayBuffer(), { stream: true }));
    report(at / file.size);
  }
  return isJson ? data : undefined;
}

/**
 * Lets the page draw now and then. One entry may hold minutes of pointer motion.
 * @param {unknown[]} entries
 * @param {(entry: unknown) => Play} read
 */
async function readEach(entries, read) {
  const plays = [];
  let since = performance.now();
  for (const entry of entries) {
    plays.push(read(entry));
    if (performance.now() - since < WORK_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return plays;
}

/** @param {Play} play */
export const hasSoundResult = ({ ending }) => !ending || Boolean(full().standing(ending.result));

/**
 * @param {v.InferOutput<typeof OldExport>} old
 * @returns {Promise<Backup>}
 */
async function upgrade({ game, collections, set_aside, ...others }) {
  const entries = new OldEntries(collections.replays);
  const results = await readEach(collections.results, (entry) => {
    const [play] = entries.results([entry]).plays;
    if (!play) throw new Refusal("damaged");
    return play;
  });
  // Those releases exported a save without reading it, so one that cannot be read is no damage to the file.
  const rest = [entries.otherReplays(), entries.shelf(collections.shelf)];
  Object.assign(set_aside, ...rest.map(({ setAside }) => setAside));
  const plays = [...results, ...rest.flatMap((upgraded) => upgraded.plays)];
  /** @type {Backup} */
  const backup = { ...others, set_aside, plays, running: null, isOld: true };
  if (!game) return backup;
  try {
    const play = playOfSave(game, Date.now());
    return play.id === play.board ? backup : { ...backup, plays: [...plays, play], running: play.id };
  } catch (error) {
    // An earlier release could play on past what any can load.
    if (codeOf(error) !== "too_large") throw new Refusal(isFromNewerRelease(error) ? "newer" : "damaged");
    set_aside[nameSetAside("game", toBase64(game))] = toBase64(game);
    return { ...backup, hasHugeGame: true };
  }
}

/**
 * @param {Blob} file
 * @param {(share: number) => void} report
 * @returns {Promise<Backup>}
 */
export async function readBackup(file, report) {
  const data = await parse(file, report);
  if (data?.format !== FORMAT) throw new Refusal("foreign");
  if (data.version > VERSION) throw new Refusal("newer");
  try {
    if (data.version === 1) return await upgrade(v.parse(OldExport, data));
    const { plays, ...head } = v.parse(v.object({ ...Export.entries, version: v.literal(VERSION) }), data);
    const SoundPlay = v.pipe(StoredPlay, v.check(hasSoundResult));
    return { ...head, plays: await readEach(plays, (play) => v.parse(SoundPlay, play)) };
  } catch (error) {
    throw v.isValiError(error) ? new Refusal("damaged") : error;
  }
}
