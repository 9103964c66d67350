// Gathers everything that the page keeps into one download.

import { backup as backupWords } from "words:backup";
import { loadFull } from "../../engine/full.js";
import { today } from "../shell/dates.js";
import { game } from "../shell/game.js";
import { reportLoadFailure } from "../shell/loading.js";
import { download } from "../shell/local-files.js";
import { notice, withdrawPassing, withProgress } from "../shell/notice.js";
import { words } from "../shell/words.js";
import { readChallenges } from "./challenges.js";
import { PLAYS, SET_ASIDE, transact } from "./database.js";
import { readDrills } from "./drills.js";
import { hasSoundResult, SET_ASIDE_NAME, writeBackup } from "./export-format.js";
import { PENDING, readNote, settle, waitingPlays } from "./journal.js";
import { moveOldResults } from "./old-data.js";
import { merge, toJson } from "./play.js";
import { readProgress } from "./progress.js";
import { settings } from "./settings.js";
import { localEntries } from "./stored-value.js";
import { tables } from "./tables.js";
import { nameSetAside } from "./upgrade.js";

const text = words.adding(backupWords);

/** @import { Play } from "./play.js" */

/** Few, since each may hold minutes of pointer motion. */
const BATCH = 100;

/**
 * Hands over every stored play, and gives what has been set aside.
 * @param {(plays: Play[]) => void} take
 * @param {(share: number) => void} report
 */
async function readDatabase(take, report) {
  const count = await transact("readonly", (transaction) => transaction.objectStore(PLAYS).count());
  /** @type {Play[]} */
  let batch = [];
  for (let done = 0; done === 0 || batch.length === BATCH; done += BATCH) {
    const rest = IDBKeyRange.lowerBound(batch.at(-1)?.id ?? "", true);
    batch = await transact("readonly", (transaction) => transaction.objectStore(PLAYS).getAll(rest, BATCH));
    take(batch);
    report(done / count || 0);
  }
  return transact("readonly", async (transaction) => {
    const store = transaction.objectStore(SET_ASIDE);
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
  });
}

/** @param {(share: number) => void} report */
async function gather(report) {
  const [, isMoved] = await Promise.all([loadFull(), moveOldResults(), game.ready.catch(() => {})]);
  await settle();
  // First, since reading them may set them aside.
  const head = {
    settings: { ...settings, version: /** @type {const} */ (1) },
    progress: readProgress(),
    drills: readDrills(),
    challenges: await readChallenges(),
  };
  const running = tables.own.read()?.play ?? null;
  const set_aside = Object.fromEntries(localEntries((key) => SET_ASIDE_NAME.test(key)));
  const setAside = (/** @type {string} */ content) => (set_aside[nameSetAside("plays", content)] = content);
  for (const [, note] of localEntries((key) => key.startsWith(PENDING))) if (!readNote(note)) setAside(note);
  const waiting = new Map(waitingPlays().map((play) => [play.id, play]));
  /** @type {Blob[]} */
  const batches = [];
  /** @param {Play[]} plays */
  const take = (plays) => {
    const latest = plays.map((play) => merge(play, waiting.get(play.id) ?? play));
    for (const { id } of plays) waiting.delete(id);
    for (const play of latest.filter((play) => !hasSoundResult(play))) setAside(toJson(play));
    const sound = latest.filter(hasSoundResult);
    if (sound.length > 0) batches.push(new Blob([sound.map(toJson).join()]));
  };
  const stored = await readDatabase(take, report).catch(() => undefined);
  if (!stored || !isMoved) notice(text("export_partial"));
  take([...waiting.values()]);
  return writeBackup({ ...head, running, set_aside: { ...set_aside, ...stored } }, batches);
}

let isExporting = false;

export async function exportAll() {
  if (isExporting) return;
  isExporting = true;
  withdrawPassing();
  const file = await withProgress(text("exporting"), gather).catch(reportLoadFailure);
  isExporting = false;
  if (file) download(`minesweeper-${today()}.json`, file);
}
