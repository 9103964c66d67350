// The imported replays in the database: adding them, listing them, and taking an import out again.

import { full } from "../../engine/full.js";
import { DIGESTS, PLAYS, transact } from "./database.js";
import { toRecord } from "./places.js";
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
export function describeImported() {
  return transact("readonly", async (transaction) => {
    const plays = transaction.objectStore(PLAYS);
    /** @type {Set<string>} */
    const owners = new Set();
    /** @type {Set<string>} */
    const boards = new Set();
    // An array sorts after every string, so each step passes over the rest of one owner's games on one board.
    let cursor = await plays.index("games").openKeyCursor(IDBKeyRange.lowerBound(["", []]));
    while (cursor) {
      const [owner, board] = /** @type {string[]} */ (cursor.key);
      owners.add(owner);
      boards.add(board);
      cursor = await cursor.continue([owner, board, []]);
    }
    return { owners: [...owners], boards: [...boards], games: await plays.index("in_import").count() };
  });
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
