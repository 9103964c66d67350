// A collection's IndexedDB database. docs/storage.md has its layout.

import { openDB } from "idb";
import { PREFIX } from "../../common/storage.js";

/** @import { IDBPDatabase } from "idb" */

export const ENTRIES = "entries";
/** An index of the entries that have ended, oldest first. */
export const IN_ORDER = "in_order";
/** Holds one value, under the same name: what has been worked out from the entries, up to its `through`. */
export const TOTALS = "totals";

/**
 * @param {string} name
 * @returns {() => Promise<IDBPDatabase>} Connects, once for as long as that works.
 */
export function connector(name) {
  /** @type {Promise<IDBPDatabase> | undefined} */
  let connection;
  const forget = () => (connection = undefined);
  /** @type {(resolve: (database: IDBPDatabase) => void, reject: (error: unknown) => void) => Promise<void>} */
  const open = async (resolve, reject) => {
    const database = await openDB(PREFIX + name, 2, {
      upgrade(database, oldVersion, _, transaction) {
        if (oldVersion === 0) database.createObjectStore(ENTRIES);
        transaction.objectStore(ENTRIES).createIndex(IN_ORDER, ["ended_at", "id"]);
        database.createObjectStore(TOTALS);
      },
      // A tab of an earlier release holds it. Entries wait in localStorage until that closes.
      blocked: () => reject(new Error("blocked")),
      blocking: () => (database.close(), forget()),
      terminated: forget,
    });
    resolve(database);
    connection = Promise.resolve(database);
  };
  return () =>
    (connection ??= new Promise((resolve, reject) =>
      open(resolve, reject).catch((error) => (forget(), reject(error))),
    ));
}
