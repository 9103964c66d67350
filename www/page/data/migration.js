// Moves what the first two releases stored into the database. Each piece is deleted only once it has been added, and
// adding it twice changes nothing, so a move that is cut off goes on at the next visit.

import { deleteDB, openDB } from "idb";
import { parseOrText, PREFIX, setAside, toBase64 } from "../../common/storage.js";
import { latestOf, parseEntry, TAIL } from "../../common/stored-game.js";
import { full, loadFull } from "../../engine/full.js";
import { withProgress } from "../shell/notice.js";
import { text } from "../shell/words.js";
import { addPlays } from "./add-plays.js";
import { ifPossible } from "./database.js";
import { addPlay } from "./journal.js";
import { COLLECTIONS, openOld } from "./old-data.js";
import { BATCH } from "./plays.js";
import { localEntries } from "./stored-value.js";
import { tables } from "./tables.js";
import { OldEntries, playOfSave } from "./upgrade.js";

/** @typedef {{ key: IDBValidKey, entry: unknown, isNote: boolean }} Piece */

const ENTRIES = "entries";
/** No earlier release can open a database of this version. */
const CLOSED_VERSION = 3;

/** An earlier release's collection: its database, and the notes on their way there. */
class OldCollection {
  /**
   * @param {string} name
   * @param {import("idb").IDBPDatabase | undefined} database
   */
  constructor(name, database) {
    this.name = name;
    this.database = database;
  }

  /**
   * @param {number} [count]
   * @returns {Promise<Piece[]>}
   */
  async read(count) {
    const notes = localEntries((key) => key.startsWith(`${PREFIX}${this.name}.pending.`));
    const store = this.database?.transaction(ENTRIES).store;
    const [keys = [], entries = []] = await Promise.all([store?.getAllKeys(null, count), store?.getAll(null, count)]);
    return [
      ...keys.map((key, index) => ({ key, entry: entries[index], isNote: false })),
      ...notes.map(([key, note]) => ({ key, entry: parseOrText(note), isNote: true })),
    ];
  }

  /** @param {Piece[]} pieces */
  async remove(pieces) {
    for (const { key } of pieces.filter(({ isNote }) => isNote)) localStorage.removeItem(`${key}`);
    const transaction = this.database?.transaction(ENTRIES, "readwrite");
    const deletions = pieces.filter(({ isNote }) => !isNote).map(({ key }) => transaction?.store.delete(key));
    await Promise.all([...deletions, transaction?.done]);
  }

  /** Closes the database, and deletes it if it is empty. That waits for any old tab which holds on to it. */
  async deleteIfEmpty() {
    if (!this.database) return;
    this.database.close();
    // At this version no old tab can add to it between the count and the deletion.
    const closed = await openDB(PREFIX + this.name, CLOSED_VERSION);
    const count = await closed.count(ENTRIES).finally(() => closed.close());
    if (count === 0) await deleteDB(PREFIX + this.name);
  }
}

/** @param {Piece[]} pieces */
const entriesOf = (pieces) => pieces.map(({ entry }) => entry);

/**
 * @param {OldCollection} collection
 * @param {Piece[]} pieces
 * @param {import("./upgrade.js").Upgraded} upgraded
 */
async function move(collection, pieces, { plays, setAside }) {
  if (pieces.length === 0) return;
  await addPlays(plays, setAside);
  await collection.remove(pieces);
}

/** @param {OldCollection} shelf */
async function moveShelf(shelf) {
  const pieces = await shelf.read();
  await move(shelf, pieces, new OldEntries([]).shelf(entriesOf(pieces)));
}

/** Of a daily board that was begun and left, only the play's id may remain. It still makes later tries repeats. */
async function moveFirstTries() {
  const key = `${PREFIX}first-tries`;
  const { plays = {} } = Object(parseOrText(localStorage.getItem(key) ?? ""));
  await addPlays(OldEntries.firstTries(plays));
  localStorage.removeItem(key);
}

/**
 * @param {string} key
 * @param {import("./tables.js").StoredTable} table
 * @returns {Promise<boolean>} Whether any of it had to be set aside.
 */
async function moveRunningGame(key, table) {
  const [whole, tail] = [key, key + TAIL].map((each) => localStorage.getItem(each));
  if (whole === null) return false;
  let entry, play;
  try {
    entry = latestOf(parseEntry(whole), tail === null ? undefined : parseEntry(tail), full().join_save);
    full().new_game(entry.options).free();
    play = playOfSave(entry.game, Date.now());
  } catch {
    // The tail goes first, as the save may be sound without it.
    setAside(tail === null ? key : key + TAIL, tail ?? whole);
    await moveRunningGame(key, table);
    return true;
  }
  const { boards, options, paused, tap_flags } = entry;
  const hasBegun = play.id !== play.board;
  const added = hasBegun && (await ifPossible(addPlays([play])));
  // Where the database does not work, the journal holds the game, and the old copy stays.
  if (hasBegun && !added) await addPlay(play, { isRunning: true, isUrgent: true });
  const id = added ? added.ids[0] : play.id;
  const contents = hasBegun ? { play: id, is_unfinished: !play.recording.is_over } : { game: toBase64(entry.game) };
  // Later, from an old tab that is still open, it joins the unfinished games.
  if (!table.read()) table.set({ version: 1, boards, options, paused, tap_flags, ...contents });
  const isUnchanged = localStorage.getItem(key) === whole && localStorage.getItem(key + TAIL) === tail;
  if (isUnchanged && (added || !hasBegun)) for (const each of [key, key + TAIL]) localStorage.removeItem(each);
  return false;
}

export async function moveGames() {
  await loadFull();
  const wasDamaged = await moveRunningGame(`${PREFIX}game`, tables.own);
  await moveRunningGame(`${PREFIX}address-game`, tables.address);
  const shelf = new OldCollection("shelf", await openOld("shelf"));
  await Promise.all([moveShelf(shelf), moveFirstTries()].map(ifPossible));
  shelf.database?.close();
  return wasDamaged;
}

export async function moveResults() {
  await loadFull();
  const collections = await Promise.all(COLLECTIONS.map(async (name) => new OldCollection(name, await openOld(name))));
  const [shelf, results, replays] = collections;
  /** @param {(share: number) => void} report */
  const moveAll = async (report = () => {}) => {
    await moveShelf(shelf);
    // There are few: the latest 100, the records and the starred.
    const replayPieces = await replays.read();
    const old = new OldEntries(entriesOf(replayPieces));
    let moved = 0;
    for (let pieces; (pieces = await results.read(BATCH)).length > 0; report((moved += pieces.length) / count))
      await move(results, pieces, old.results(entriesOf(pieces)));
    await move(replays, replayPieces, old.otherReplays());
  };
  const count = (await results.database?.count(ENTRIES)) ?? 0;
  try {
    await (count > 4 * BATCH ? withProgress(text("moving_games"), moveAll) : moveAll());
  } finally {
    // A failure is met again at the next visit.
    Promise.allSettled(collections.map((collection) => collection.deleteIfEmpty()));
  }
}
