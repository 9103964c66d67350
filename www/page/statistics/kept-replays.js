// Which replays stay, and how a result finds its own: the two share the moment of the ending.

import { replays } from "../storage/collections.js";
import { ENTRIES, IN_ORDER } from "../storage/database.js";

/** @import { Replay } from "../replays/entry.js" */

const LATEST_KEPT = 100;

/**
 * The replays before the latest ones. Only their keys are read.
 * @param {import("../storage/transactions.js").Transaction<"readonly">} transaction
 */
async function oldReplays(transaction) {
  const index = transaction.objectStore(ENTRIES).index(IN_ORDER);
  const old = [];
  let cursor = await (await index.openKeyCursor(null, "prev"))?.advance(LATEST_KEPT);
  for (; cursor; cursor = await cursor.continue()) old.push(/** @type {[endedAt: number, id: string]} */ (cursor.key));
  return old;
}

/**
 * Deletes the old replays that set no record and are not kept for good.
 * @param {Set<number>} recordEndings
 */
export async function trimReplays(recordEndings) {
  for (const [endedAt, id] of await replays.transact("readonly", oldReplays))
    if (!recordEndings.has(endedAt)) await replays.remove(id, ({ record }) => !record);
}

/**
 * @param {{ ended_at: number, time_ms: number }[]} endings
 * @returns {Promise<(Replay | undefined)[]>} The replay of each, where it is still held.
 */
export async function findReplays(endings) {
  const waiting = replays.waiting();
  const reading = replays.transact("readonly", (transaction) => {
    const index = transaction.objectStore(ENTRIES).index(IN_ORDER);
    return Promise.all(endings.map(({ ended_at }) => index.getAll(IDBKeyRange.bound([ended_at], [ended_at + 1]))));
  });
  const held = [...waiting, ...(await reading.catch(() => [])).flat()].filter(replays.accepts);
  return endings.map(({ ended_at, time_ms }) =>
    held.find((replay) => replay.ended_at === ended_at && replay.time_ms === time_ms),
  );
}

/**
 * Keeps a replay for good, or releases it to be deleted in its turn.
 * @param {Replay} replay
 * @param {boolean} isKept
 * @returns {Promise<boolean>} Whether storage took the change.
 */
export async function setKept(replay, isKept) {
  // Adding brings it back if another tab has deleted it since it was listed.
  if (isKept) return replays.add({ ...replay, record: true });
  return replays.amend(replay.id, { record: false }).then(
    () => true,
    () => false,
  );
}
