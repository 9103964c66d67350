// The page's one database. docs/storage.md has its layout.

import { openDB } from "idb";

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
/** Each is an index of the plays that have a place in it, which `placesOf` gives. */
const LISTS = ["results", "replays", "unfinished", "longest", "with_motion", "on_board"];

/** A database that takes longer is taken to be stuck, and the page goes on without it. */
const PATIENCE_MS = 8000;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;
/** @type {Set<{ abort: () => void }>} */
const running = new Set();
/** @type {Promise<unknown> | undefined} */
let thawed;

/** Connects, once for as long as that works. */
export async function connect() {
  const forget = () => (connection = undefined);
  connection ??= openDB("minesweeper", 1, {
    upgrade(database) {
      const plays = database.createObjectStore(PLAYS, { keyPath: "id" });
      for (const list of LISTS) plays.createIndex(list, `places.${list}`);
      database.createObjectStore(SUMS);
      database.createObjectStore(SET_ASIDE);
    },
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
  const transaction = database.transaction(/** @type {string[]} */ ([PLAYS, SUMS, SET_ASIDE]), mode);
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
