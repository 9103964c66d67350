// Keeps the result and the replay of every game that ends on the page.

import { briefNotice, warnCannotSave } from "../notice.js";
import { createReplay } from "../replays/entry.js";
import { replays, results, trimReplays } from "../storage/collections.js";
import { text } from "../words.js";
import { seconds } from "./numbers.js";
import { createResult } from "./result.js";
import { isRecord } from "./tally.js";

/** @import { Result } from "./result.js" */

/**
 * @param {Result} result
 * @returns {Promise<boolean>} Whether it set a record.
 */
async function keepResult(result) {
  const isSaved = await results.add(result);
  if (!isSaved) warnCannotSave();
  if (!isSaved || !result.level || !result.won || !result.eligible) return false;
  const { entries, isComplete } = await results.read();
  // Another tab may have finished the same game first.
  const isKept = entries.some(({ id, ended_at }) => id === result.id && ended_at === result.ended_at);
  if (!isComplete || !isKept || !isRecord(result, entries)) return false;
  // Browsers may evict what is not persistent. Firefox asks the player, so this waits for something worth keeping.
  navigator.storage?.persist?.().catch(() => {});
  briefNotice(text("new_record", { level: text(result.level), seconds: seconds(result.time_ms) }));
  return true;
}

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export function recordResults(game) {
  results.settle();
  replays.settle();
  game.addEventListener("game-end", async () => {
    const { state, summary } = game;
    if (!state || !summary) return;
    const result = createResult(state, summary, Date.now());
    // An undo after the end neither erases a result nor earns another, but each ending can be watched.
    const [record, save] = await Promise.all([summary.endings === 1 && keepResult(result), game.save()]);
    if (await replays.add(createReplay(result, save, record))) await trimReplays();
    else warnCannotSave();
  });
}
