// Reads every result, a batch at a time, so that a long history never holds up the page.

import { results } from "../storage/collections.js";
import { ENTRIES, IN_ORDER } from "../storage/database.js";

/**
 * The last batch before a key. `getAll` only reads forwards, so a cursor first finds where to start.
 * @param {IDBValidKey} before
 */
function readBatch(before) {
  return results.transact("readonly", async (transaction) => {
    const [index, earlier] = [transaction.objectStore(ENTRIES).index(IN_ORDER), IDBKeyRange.upperBound(before, true)];
    const first = (await (await index.openKeyCursor(earlier, "prev"))?.advance(results.batch - 1))?.key;
    return { first, values: await index.getAll(first ? IDBKeyRange.bound(first, before, false, true) : earlier) };
  });
}

/**
 * Results that wait outside IndexedDB come first, and are the latest as a rule.
 * @returns {AsyncGenerator<import("./result.js").Result[]>}
 * @throws If storage is blocked.
 */
export async function* resultsNewestFirst() {
  const waiting = (await results.settle()) ? [] : results.waiting().filter(results.accepts);
  const waitingIds = new Set(waiting.map(({ id }) => id));
  if (waiting.length > 0) yield waiting.sort((a, b) => b.ended_at - a.ended_at);
  for (let before = /** @type {IDBValidKey | undefined} */ ([Infinity]); before;) {
    const { first, values } = await readBatch(before);
    yield values.filter((value) => results.accepts(value) && !waitingIds.has(value.id)).reverse();
    before = first;
  }
}
