// No transaction stays open in a page that the browser freezes for its Back button. WebKit would keep every other tab
// waiting for it. An aborted write loses nothing: its entry still waits in localStorage.

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */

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
    } catch {
      // It is committing, which needs nothing more from this page.
    }
  }
});

/**
 * @template {IDBTransactionMode} Mode
 * @param {() => Promise<IDBPDatabase>} connect
 * @param {string[]} stores
 * @param {Mode} mode
 * @returns {Promise<IDBPTransaction<unknown, string[], Mode>>}
 */
export async function begin(connect, stores, mode) {
  const database = await connect();
  await thawed;
  const transaction = database.transaction(stores, mode);
  const forget = () => running.delete(transaction);
  running.add(transaction);
  transaction.done.then(forget, forget);
  return transaction;
}
