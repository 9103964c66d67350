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
 * @typedef {{ path: string, file: File }} Opened
 */

const ARCHIVE = /\.(zip|rar|7z|tar|t?gz|xz)$/i;
/** The bytes that one worker is given, unless a single file has more. */
const JOB_BYTES = 8 * 2 ** 20;

/**
 * @param {File} file One that the rules cannot read.
 * @returns {Promise<Reason | undefined>}
 */
async function recognise(file) {
  if (await isBackup(file).catch(() => false)) return "export";
  if (file.type.startsWith("image/")) return "picture";
  return ARCHIVE.test(file.name) ? "archive" : undefined;
}

/** @param {Opened[]} opened */
function splitIntoJobs(opened) {
  /** @type {Opened[][]} */
  const jobs = [];
  let room = -1;
  for (const item of opened) {
    if (item.file.size > room) {
      jobs.push([]);
      room = JOB_BYTES;
    }
    jobs[jobs.length - 1].push(item);
    room -= item.file.size;
  }
  return jobs;
}

/**
 * Does one step for all files at once. Those for which it fails are skipped.
 * @template {{ path: string }} Item
 * @template Outcome
 * @param {Item[]} items
 * @param {(item: Item) => Promise<Outcome>} step
 * @param {Skipped[]} skipped
 */
async function tryEach(items, step, skipped) {
  const settled = await Promise.allSettled(items.map(step));
  return settled.flatMap((outcome, at) => {
    if (outcome.status === "fulfilled") return [outcome.value];
    skipped.push({ path: items[at].path, error: outcome.reason });
    return [];
  });
}

/** @param {Listed} listed */
const openFile = async ({ path, open }) => ({ path, file: await open() });

/** @param {Opened} opened */
const loadFile = async (opened) => ({ ...opened, bytes: new Uint8Array(await opened.file.arrayBuffer()) });

/**
 * @param {FullBuild} build
 * @param {Listed[]} listed
 * @param {number} batch
 * @param {AbortSignal} signal
 * @returns {Promise<{ plays: ImportedPlay[], skipped: Skipped[] }>} Only some of them, if it is aborted.
 */
export async function readReplays(build, listed, batch, signal) {
  /** @type {ImportedPlay[]} */
  const plays = [];
  /** @type {Skipped[]} */
  const skipped = [];
  const opened = await tryEach(listed, openFile, skipped);
  for (const { path, file } of opened.filter(({ file }) => file.size > MOST_BYTES))
    skipped.push({ path, file, reason: (await recognise(file)) ?? "too_large" });
  for (const job of splitIntoJobs(opened.filter(({ file }) => file.size <= MOST_BYTES))) {
    if (signal.aborted) break;
    const loaded = await tryEach(job, loadFile, skipped);
    const contents = loaded.map(({ bytes }) => bytes);
    const names = loaded.map(({ file }) => file.name);
    /** @type {FileEntry[]} */
    let entries = [];
    await solve(build, "import_job", [contents, names], signal, (answer) => (entries = answer));
    for (const [at, entry] of entries.entries()) {
      const { path, file } = loaded[at];
      if (entry.type === "game") plays.push(playOfFile(entry, { batch, path, modifiedAt: file.lastModified }));
      else if (entry.type === "refused") skipped.push({ path, file, reason: await recognise(file), error: entry });
      else skipped.push({ path, reason: entry.type });
    }
  }
  return { plays, skipped };
}
