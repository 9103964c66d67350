// The page's one database. docs/storage.md has its layout.

import { openDB } from "idb";
import { toRecord } from "./index-keys.js";

/**
 * @template {IDBTransactionMode} Mode
 * @typedef {import("idb").IDBPTransaction<unknown, string[], Mode>} Transaction
 */

export const PLAYS = "plays";
/** The last number in the order of play, and the totals. */
export const SUMS = "sums";
/** The totals' key there. */
export const TOTALS = "totals";
/** Text that could not be read, by name. */
export const SET_ASIDE = "set_aside";
/** The games that the coach has picked, and their digests. It is a cache, which any change to the past clears. */
export const DIGESTS = "digests";
/** One record for each board that was sent or received as a challenge. */
export const CHALLENGES = "challenges";
/** Each is an index of the plays that have a place in it, which `toRecord` gives. */
const LISTS = [
  ...["results", "replays", "unfinished", "longest", "with_motion", "on_board"],
  ...["history", "games", "wins", "lasted", "in_import"],
];
/** @type {string[]} */
const STORES = [PLAYS, SUMS, SET_ASIDE, DIGESTS, CHALLENGES];
const VERSION = 3;
/** Few, since each may hold minutes of pointer motion. */
const UPGRADE_BATCH = 200;

/** A database that takes longer is taken to be stuck, and the page goes on without it. */
const PATIENCE_MS = 8000;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;
/** @type {Set<{ abort: () => void }>} */
const running = new Set();
/** @type {Promise<unknown> | undefined} */
let thawed;

/** @param {import("idb").IDBPObjectStore<unknown, string[], "plays", "versionchange">} plays */
async function renewPlaces(plays) {
  let batch = await plays.getAll(null, UPGRADE_BATCH);
  while (batch.length > 0) {
    await Promise.all(batch.map((play) => plays.put(toRecord(play))));
    batch = await plays.getAll(IDBKeyRange.lowerBound(batch.at(-1).id, true), UPGRADE_BATCH);
  }
}

/** @type {NonNullable<import("idb").OpenDBCallbacks<unknown>["upgrade"]>} */
function upgrade(database, oldVersion, _newVersion, transaction) {
  if (oldVersion === 0) {
    database.createObjectStore(PLAYS, { keyPath: "id" });
    database.createObjectStore(SUMS);
    database.createObjectStore(SET_ASIDE);
  }
  database.createObjectStore(CHALLENGES, { keyPath: "id" });
  if (oldVersion === 2) return;
  database.createObjectStore(DIGESTS, { keyPath: "id" });
  const plays = transaction.objectStore(PLAYS);
  for (const list of LISTS.filter((list) => !plays.indexNames.contains(list))) {
    // `lasted` has two keys a play: the time of its first ending, and that of the whole recording.
    plays.createIndex(list, `places.${list}`, { multiEntry: list === "lasted" });
  }
  // A failure leaves the old version whole, and the next connection tries again.
  const renewed = renewPlaces(plays).catch(() => transaction.abort());
  Promise.allSettled([renewed, transaction.done]);
}

/** Connects, once for as long as that works. */
export async function connect() {
  const forget = () => (connection = undefined);
  connection ??= openDB("minesweeper", VERSION, {
    upgrade,
    blocking: () => connection?.then((database) => database.close()).finally(forget),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

// WebKit keeps every other tab waiting for a transaction of a page that it has frozen for the Back button.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  thawed = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of running) {
    try {
      transaction.abort();
      running.delete(transaction);
    } catch {
      // It is committing, which needs nothing more from this page.
    }
  }
});

/**
 * Does some work in one transaction, all of it or none. If a freeze aborts that, it starts again when the page returns.
 * @template {IDBTransactionMode} Mode
 * @template T
 * @param {Mode} mode
 * @param {(transaction: Transaction<Mode>) => Promise<T>} work
 * @returns {Promise<T>} Once the transaction has ended.
 */
export async function transact(mode, work) {
  const database = await connect();
  await thawed;
  const transaction = database.transaction(STORES, mode);
  running.add(transaction);
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    if (!running.has(transaction)) return transact(mode, work);
    // A fault in the work itself would otherwise commit half of it.
    await Promise.allSettled([(async () => transaction.abort())()]);
    throw error;
  } finally {
    running.delete(transaction);
  }
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>} Nothing if it fails or is stuck.
 */
export function ifPossible(work) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
