// The imported replays in the database: adding them, listing them, and taking an import out again.

import { full } from "../../engine/full.js";
import { listGroups } from "./coached.js";
import { DIGESTS, PLAYS, transact } from "./database.js";
import { toRecord } from "./index-keys.js";
import { idOf } from "./play.js";
import { announcePast } from "./past.js";

/**
 * @import { ImportedPlay } from "./imported-play.js"
 * @import { Play } from "./play.js"
 * @typedef {{ batch: number, folder: string, games: number }} Import
 */

/**
 * @param {Play} own One that was played on this page.
 * @param {ImportedPlay} play
 */
function isSameGame({ recording }, { id, recording: { rows, cols, mines } }) {
  if (recording?.rows !== rows || recording.cols !== cols || recording.mines !== mines) return false;
  try {
    // It may have been written to a file before an undo took it further.
    const saves = [recording.save, full().to_first_ending(recording.save)];
    return saves.some((save) => idOf(full().fingerprint(save)) === id);
  } catch {
    // No file was written from a save that cannot be read.
    return false;
  }
}

/**
 * Adds those whose games are not here yet: all of them, or none.
 * @param {ImportedPlay[]} plays
 * @returns {Promise<{ play: Play, isNew: boolean }[]>} For each, the play that holds its game.
 */
export function addImported(plays) {
  return transact("readwrite", async (transaction) => {
    const store = transaction.objectStore(PLAYS);
    /** @type {(play: ImportedPlay) => Promise<Play | undefined>} */
    const findHeld = async (play) => {
      const [held, asLong] = await Promise.all([
        store.get(play.id),
        store.index("lasted").getAll(play.recording.time_ms),
      ]);
      return held ?? asLong.find((own) => isSameGame(own, play));
    };
    const held = await Promise.all(plays.map(findHeld));
    /** @type {Map<string, Play>} Two of these files may hold one game. */
    const added = new Map();
    const outcomes = plays.map((play, at) => {
      const twin = held[at] ?? added.get(play.id);
      if (!twin) added.set(play.id, play);
      return { play: twin ?? play, isNew: !twin };
    });
    await Promise.all([...added.values()].map((play) => store.put(toRecord(play))));
    if (added.size > 0) await transaction.objectStore(DIGESTS).clear();
    return outcomes;
  });
}

/** @returns {Promise<Import[]>} The latest first. */
export function listImports() {
  return transact("readonly", async (transaction) => {
    const index = transaction.objectStore(PLAYS).index("in_import");
    const imports = [];
    let cursor = await index.openCursor(null, "prev");
    while (cursor) {
      const { batch, folder } = cursor.value.imported;
      imports.push({ batch, folder, games: await index.count(batch) });
      cursor = await index.openCursor(IDBKeyRange.upperBound(batch, true), "prev");
    }
    return imports;
  });
}

/** The players and the boards of the imported games, and how many games they are. */
export async function describeImported() {
  const groups = (await listGroups()).filter(({ owner }) => owner !== "");
  const distinct = (/** @type {"owner" | "board"} */ part) => [...new Set(groups.map((group) => group[part]))].sort();
  const games = await transact("readonly", (transaction) => transaction.objectStore(PLAYS).index("in_import").count());
  return { owners: distinct("owner"), boards: distinct("board"), games };
}

/** @param {number} batch */
export async function takeOut(batch) {
  await transact("readwrite", async (transaction) => {
    const ids = await transaction.objectStore(PLAYS).index("in_import").getAllKeys(batch);
    await Promise.all(ids.map((id) => transaction.objectStore(PLAYS).delete(id)));
    await transaction.objectStore(DIGESTS).clear();
  });
  announcePast();
}
