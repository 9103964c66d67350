// Keeps the totals beside the results, so that reading them costs the same however many there are.

import { loadFull } from "../../engine/full.js";
import { results } from "../storage/collections.js";
import { ENTRIES, IN_ORDER, TOTALS } from "../storage/database.js";
import { resultsNewestFirst } from "./newest-first.js";
import { boardOf, count, emptyTotals, tallyOf } from "./tally.js";
import { completeUndated } from "./undated.js";

/**
 * @import { Totals } from "./tally.js"
 * @typedef {Totals & { method: number, through: [endedAt: number, id: string] }} Stored
 */

/** Raise it when `count` or a standing changes: the totals are then summed again. */
const METHOD = 4;
/** Newer results are summed anew each time, since another tab may yet add one before them. */
const SETTLED_MS = 60_000;

/** @param {import("../storage/transactions.js").Transaction<"readonly" | "readwrite">} transaction */
async function readStored(transaction) {
  /** @type {Stored | undefined} */
  const stored = await transaction.objectStore(TOTALS).get(TOTALS);
  if (stored?.method === METHOD) return stored;
  const store = transaction.objectStore(ENTRIES);
  const [all, inOrder] = await Promise.all([store.count(), store.index(IN_ORDER).count()]);
  return /** @type {Stored} */ ({ ...emptyTotals(), unreadable: all - inOrder, method: METHOD, through: [-1, ""] });
}

/**
 * Sums the results that the stored totals lack, a batch at a time.
 * @param {(totals: Totals, values: unknown[]) => void} add
 * @param {"readonly" | "readwrite"} mode Whether to store what it finds.
 */
async function catchUp(add, mode) {
  const settled = [Date.now() - SETTLED_MS];
  /** @type {Stored | undefined} */
  let totals;
  for (;;) {
    const { next, isLast } = await results.transact(mode, async (transaction) => {
      // Another tab may have gone on with them, or made them void.
      const next = mode === "readonly" && totals ? structuredClone(totals) : await readStored(transaction);
      const [index, { through }] = [transaction.objectStore(ENTRIES).index(IN_ORDER), next];
      const isBehind = indexedDB.cmp(through, settled) < 0;
      const batch = isBehind ? await index.getAll(IDBKeyRange.bound(through, settled, true), results.batch) : [];
      if (batch.length > 0) {
        add(next, batch);
        next.through = [batch.at(-1).ended_at, batch.at(-1).id];
        if (mode === "readwrite") await transaction.objectStore(TOTALS).put?.(next, TOTALS);
      }
      const isLast = batch.length < results.batch;
      if (isLast) add(next, await index.getAll(IDBKeyRange.lowerBound(next.through, true)));
      return { next, isLast };
    });
    if (isLast) return next;
    totals = next;
  }
}

async function sumResults() {
  const [{ rust }, isSettled] = await Promise.all([loadFull(), results.settle()]);
  /** @type {(totals: Totals, values: unknown[]) => void} */
  const add = (totals, values) => {
    for (const value of values) {
      if (results.accepts(value)) count(totals, value, rust.standing(value));
      else totals.unreadable += 1;
    }
  };
  // Storage that is full can still be read.
  const stored = await catchUp(add, "readwrite")
    .catch(() => catchUp(add, "readonly"))
    .catch(() => undefined);
  const [totals, waiting] = [stored ?? emptyTotals(), results.waiting()];
  const unsaved = isSettled ? [] : waiting.filter(results.accepts).sort((a, b) => a.ended_at - b.ended_at);
  add(totals, [...unsaved, ...waiting.filter((value) => !results.accepts(value))]);
  return { ...totals, isComplete: Boolean(stored) };
}

/**
 * @returns {Promise<Totals & { isComplete: boolean }>} Incomplete if storage is blocked.
 * @throws If the rules cannot be loaded.
 */
export async function readTotals() {
  const totals = await sumResults();
  return (await completeUndated(totals)) ? sumResults() : totals;
}

/**
 * Sums one category from all the results, for a custom size whose lists made way for those of others.
 * @param {import("./tally.js").Category} category
 */
export async function recount(category) {
  const [{ rust }, totals] = [await loadFull(), emptyTotals()];
  const own = [];
  for await (const batch of resultsNewestFirst())
    own.push(...batch.filter((result) => boardOf(result) === category.board));
  for (const result of own.reverse()) count(totals, result, rust.standing(result));
  return tallyOf(totals, category);
}
