// Finds what the first two releases stored. The code that moves it loads only if there is some, which may happen again
// while a tab of theirs is open.

import { openDB } from "idb";
import { PREFIX } from "../../common/storage.js";
import { ifPossible } from "./database.js";
import { localEntries } from "./stored-value.js";
import { hasOldGame } from "./tables.js";

export const COLLECTIONS = /** @type {const} */ (["shelf", "results", "replays"]);

const RESULT_KEYS = /^minesweeper\.(results|replays)\.pending\.[^.]*$/;

/** @type {Promise<unknown> | undefined} */
let movingResults;

/** @param {string} collection Opens its database, without making one. */
export async function openOld(collection) {
  /** @type {import("idb").OpenDBCallbacks<unknown>} */
  const callbacks = {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  };
  return ifPossible((async () => openDB(PREFIX + collection, undefined, callbacks))());
}

/**
 * Moves the running and the unfinished games, which the first board waits for. A failure leaves them for the next visit.
 * @returns {Promise<boolean>} Whether a running game had to be set aside.
 */
export async function moveOldGames() {
  if (!hasOldGame()) return false;
  return import("./migration.js").then(({ moveGames }) => moveGames()).catch(() => false);
}

/** Moves the results and the replays, once a visit. Whatever reads every result waits for this. */
export function moveOldResults() {
  const move = async () => {
    const databases = await Promise.all(COLLECTIONS.map(openOld));
    for (const database of databases) database?.close();
    const hasNotes = localEntries((key) => RESULT_KEYS.test(key)).length > 0;
    if (hasNotes || databases.some(Boolean)) await (await import("./migration.js")).moveResults();
    return true;
  };
  // After a failure, the next reader tries again.
  return (movingResults ??= move().catch(() => (movingResults = undefined)));
}
