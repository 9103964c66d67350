// No transaction stays open in a page that the browser freezes for its Back button. WebKit would keep every other tab
// waiting for it. An aborted write loses nothing: its entry still waits in localStorage.

import { ENTRIES, TOTALS } from "./database.js";

/**
 * @template {IDBTransactionMode} Mode
 * @typedef {import("idb").IDBPTransaction<unknown, string[], Mode>} Transaction
 */

/** @type {Set<{ abort: () => void }>} */
const running = new Set();
/** @type {Promise<unknown> | undefined} */
let thawed;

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
 * Does some work in one transaction. If a freeze aborts that, the work starts again when the page returns.
 * @template {IDBTransactionMode} Mode
 * @template T
 * @param {() => Promise<import("idb").IDBPDatabase>} connect
 * @param {Mode} mode
 * @param {(transaction: Transaction<Mode>) => Promise<T>} work
 * @returns {Promise<T>} Once the transaction has ended.
 */
export async function transact(connect, mode, work) {
  const database = await connect();
  await thawed;
  const transaction = database.transaction(/** @type {string[]} */ ([ENTRIES, TOTALS]), mode);
  running.add(transaction);
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    if (running.has(transaction)) throw error;
    return transact(connect, mode, work);
  } finally {
    running.delete(transaction);
  }
}
