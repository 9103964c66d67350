// What follows an ending that has been kept: a record is announced, and old replays that set none make room.

import { briefNotice } from "../notice.js";
import { replays } from "../storage/collections.js";
import { ENTRIES, IN_ORDER } from "../storage/database.js";
import { text } from "../words.js";
import { seconds } from "./numbers.js";
import { tallyOf } from "./tally.js";
import { readTotals } from "./totals.js";

const LATEST_REPLAYS_KEPT = 100;

/**
 * The replays before the latest ones. Only their keys are read.
 * @param {import("../storage/transactions.js").Transaction<"readonly">} transaction
 */
async function oldReplays(transaction) {
  const index = transaction.objectStore(ENTRIES).index(IN_ORDER);
  const old = [];
  let cursor = await (await index.openKeyCursor(null, "prev"))?.advance(LATEST_REPLAYS_KEPT);
  for (; cursor; cursor = await cursor.continue()) old.push(/** @type {[endedAt: number, id: string]} */ (cursor.key));
  return old;
}

/**
 * @param {HTMLElement} game
 * @param {import("./result.js").Result | false} result False if this ending does not count.
 * @param {import("../../engine/types.js").Kind} kind
 */
export async function afterEnding(game, result, kind) {
  const [old, isTimed] = [await replays.transact("readonly", oldReplays), result && result.won && result.eligible];
  if (old.length === 0 && !isTimed) return;
  const totals = await readTotals();
  if (!totals.isComplete) return;
  if (result && isTimed && result.level) {
    const [best] = tallyOf(totals, { level: result.level, kind }).best;
    // Another tab may have finished the same game first.
    if (best?.id === result.id && best.ended_at === result.ended_at) {
      // Browsers may evict what is not persistent. Firefox asks the player, so this waits for something worth keeping.
      navigator.storage?.persist?.().catch(() => {});
      const withdraw = briefNotice(text("new_record", { level: text(result.level), seconds: seconds(result.time_ms) }));
      game.addEventListener("game-new", withdraw, { once: true });
    }
  }
  for (const [endedAt, id] of old)
    if (!totals.records.includes(endedAt)) await replays.remove(id, ({ record }) => !record);
}
