// Gathers everything that the page keeps into one download.

import { parseOrText, setAsideKey, toBase64 } from "../../common/storage.js";
import { latestOf, parseEntry, TAIL, VERSION } from "../../common/stored-game.js";
import { loadFull } from "../../engine/full.js";
import { today } from "../daily/dates.js";
import { NO_PROGRESS } from "../learn/progress-format.js";
import { readProgress } from "../learn/progress.js";
import { download } from "../local-files.js";
import { notice, withdrawRefusal, withProgress } from "../notice.js";
import { settings } from "../settings/store.js";
import { isOwnTable } from "../shelf/keeper.js";
import { COLLECTIONS } from "../storage/collections.js";
import { ENTRIES } from "../storage/database.js";
import { GAME_KEY, isObject, localEntries } from "../storage/format.js";
import { text } from "../words.js";
import { isSetAsideKey, writeBackup, writeBatch } from "./format.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/** @param {string} key */
const localText = (key) => localEntries((other) => other === key)[0]?.[1];

/**
 * The saved game with its tail, if it has one. A tail that cannot be joined is exported as it is.
 * @param {import("../../common/stored-game.js").Entry} whole
 * @param {Record<string, string>} setAside
 */
async function withTail(whole, setAside) {
  const tail = localText(GAME_KEY + TAIL);
  try {
    if (tail) return toBase64(latestOf(whole, parseEntry(tail), (await loadFull()).rust.join_save).game);
  } catch {
    setAside[setAsideKey(GAME_KEY + TAIL)] = tail;
  }
  return whole.game;
}

/**
 * The player's own game. Behind a board from the address, that is the saved one.
 * @param {MineSweeperElement} game
 * @param {Record<string, string>} setAside Takes a saved game that cannot be read.
 */
async function ownGame(game, setAside) {
  const stored = localText(GAME_KEY);
  if (stored && !isOwnTable(game)) {
    const kept = parseOrText(stored);
    if (isObject(kept) && kept.version === VERSION && typeof kept.game === "string")
      return withTail(/** @type {any} */ (kept), setAside);
    setAside[setAsideKey(GAME_KEY)] = stored;
  }
  if (!game.state) return null;
  return toBase64(await game.save());
}

/** About how many batches there are to read. */
async function countBatches() {
  const counts = COLLECTIONS.map(async (collection) => {
    const count = await collection.transact("readonly", (transaction) => transaction.objectStore(ENTRIES).count());
    return count / collection.batch;
  });
  return (await Promise.all(counts).catch(() => [])).reduce((sum, count) => sum + count, 1);
}

/**
 * @param {MineSweeperElement} game
 * @param {(share: number) => void} report
 */
async function gather(game, report) {
  // First, since reading it may set it aside.
  const progress = readProgress();
  const set_aside = Object.fromEntries(localEntries(isSetAsideKey));
  /** @type {Record<string, Blob[]>} */
  const collections = {};
  const batches = await countBatches();
  for (const collection of COLLECTIONS) {
    collections[collection.name] = [];
    const { setAside, isComplete } = await collection.readInBatches((entries) => {
      if (entries.length > 0) collections[collection.name].push(writeBatch(entries));
      report(Object.values(collections).flat().length / batches);
    });
    Object.assign(set_aside, setAside);
    if (!isComplete) notice(text("export_partial"));
  }
  return writeBackup(
    {
      settings: settings.current,
      progress: progress === NO_PROGRESS ? undefined : progress,
      game: await ownGame(game, set_aside),
      set_aside,
    },
    collections,
  );
}

let isExporting = false;

/** @param {MineSweeperElement} game */
export async function exportAll(game) {
  if (isExporting) return;
  isExporting = true;
  withdrawRefusal();
  const file = await withProgress(text("exporting"), (report) => gather(game, report)).finally(
    () => (isExporting = false),
  );
  download(`minesweeper-${today()}.json`, file);
}
