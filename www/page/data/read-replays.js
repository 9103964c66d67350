// Makes plays of replay files, in a worker, and says why the other files give none.

import { solve } from "../../engine/solver-client.js";
import { MOST_BYTES } from "../shell/local-files.js";
import { isBackup } from "./export-format.js";
import { playOfFile } from "./imported-play.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { FileEntry } from "../../engine/types.js"
 * @import { ImportedPlay } from "./imported-play.js"
 * @import { Listed } from "./list-files.js"
 * @typedef {"unfinished" | "board" | "position" | "picture" | "archive" | "export" | "too_large"} Reason
 * @typedef {{ path: string, reason?: Reason, error?: unknown, file?: File }} Skipped It has a reason or an error.
 * @typedef {{ path: string, file: File, bytes: Uint8Array }} Loaded
 */

const ARCHIVE = /\.(zip|rar|7z|tar|t?gz|xz)$/i;
/** The bytes that one worker is given, unless a single file has more. */
const JOB_BYTES = 8 * 2 ** 20;

/**
 * @param {FullBuild} build
 * @param {Loaded[]} files
 * @param {AbortSignal} signal
 * @returns {Promise<FileEntry[]>} One for each file, or none if it is aborted.
 */
async function readInWorker(build, files, signal) {
  /** @type {FileEntry[]} */
  let entries = [];
  const contents = files.map(({ bytes }) => bytes);
  const names = files.map(({ file }) => file.name);
  await solve(build, "import_job", [contents, names], signal, (answer) => (entries = answer));
  return entries;
}

/**
 * @param {File} file One that the rules cannot read.
 * @returns {Promise<Reason | undefined>}
 */
async function recognise(file) {
  if (await isBackup(file).catch(() => false)) return "export";
  if (file.type.startsWith("image/")) return "picture";
  return ARCHIVE.test(file.name) ? "archive" : undefined;
}

/**
 * @param {FullBuild} build
 * @param {Listed[]} listed
 * @param {number} batch
 * @param {AbortSignal} signal
 * @returns {Promise<{ plays: ImportedPlay[], skipped: Skipped[] }>}
 */
export async function readReplays(build, listed, batch, signal) {
  /** @type {ImportedPlay[]} */
  const plays = [];
  /** @type {Skipped[]} */
  const skipped = [];
  /** @type {Loaded[]} */
  let waiting = [];
  const readWaiting = async () => {
    for (const [at, entry] of (await readInWorker(build, waiting, signal)).entries()) {
      const { path, file } = waiting[at];
      if (entry.type === "game") plays.push(playOfFile(entry, { batch, path, modifiedAt: file.lastModified }));
      else if (entry.type === "refused") skipped.push({ path, file, reason: await recognise(file), error: entry });
      else skipped.push({ path, reason: entry.type });
    }
    waiting = [];
  };
  for (const { path, open } of listed) {
    if (signal.aborted) break;
    try {
      const file = await open();
      if (file.size > MOST_BYTES) skipped.push({ path, file, reason: (await recognise(file)) ?? "too_large" });
      else waiting.push({ path, file, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      skipped.push({ path, error });
    }
    if (waiting.reduce((sum, { bytes }) => sum + bytes.length, 0) > JOB_BYTES) await readWaiting();
  }
  if (waiting.length > 0) await readWaiting();
  return { plays, skipped };
}
