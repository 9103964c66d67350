// Keeps the totals beside the plays, so that reading them costs the same however many there are.

import { full, loadFull } from "../../engine/full.js";
import { boardOf } from "./board-key.js";
import { comebacksOf } from "./daily-tries.js";
import { PLAYS, SET_ASIDE, SUMS, TOTALS, transact } from "./database.js";
import { settle, waitingPlays } from "./journal.js";
import { moveOldResults } from "./old-data.js";
import { BATCH, changePlay, endedPlays } from "./plays.js";
import { count, emptyTotals, recordIds, tallyOf } from "./tally.js";

/**
 * @import { Play } from "./play.js"
 * @import { Totals } from "./tally.js"
 * @typedef {Totals & { method: string, through: IDBValidKey }} Stored
 */

/** So many of the latest replays keep their pointer motion. A real expert game takes 33 kB with it, and 2 kB without. */
const LATEST_WHOLE = 100;

/**
 * @param {Totals} totals
 * @param {Play[]} plays
 */
function add(totals, plays) {
  for (const play of plays) {
    if (!play.ending) continue;
    const { result } = play.ending;
    // Another device, or the first release, may have taken a later try at a day's board for the first.
    const judged = totals.days[result?.date ?? ""] ? { ...result, restarted: true } : result;
    const standing = full().standing(judged);
    if (standing) {
      count(totals, { ...judged, id: play.id, has_replay: Boolean(play.recording) }, standing);
      totals.comebacks.push(...comebacksOf(play));
    } else totals.unreadable += 1;
  }
}

/**
 * Sums the results that the stored totals lack, a batch at a time.
 * @param {"readonly" | "readwrite"} mode Whether to store what it finds.
 */
async function catchUp(mode) {
  /** @type {Stored | undefined} */
  let totals;
  /** @param {import("./database.js").Transaction<typeof mode>} transaction */
  const addBatch = async (transaction) => {
    // Read the totals again for each batch: another tab may have extended or deleted them.
    const known =
      mode === "readonly" && totals ? structuredClone(totals) : await transaction.objectStore(SUMS).get(TOTALS);
    /** @type {Stored} */
    const next = known?.method === TOTALS_METHOD ? known : { ...emptyTotals(), method: TOTALS_METHOD, through: [] };
    const later = IDBKeyRange.lowerBound(next.through, true);
    const batch = await transaction.objectStore(PLAYS).index("results").getAll(later, BATCH);
    add(next, batch);
    next.through = batch.at(-1)?.places.results ?? next.through;
    if (batch.length > 0) await transaction.objectStore(SUMS).put?.(next, TOTALS);
    return { next, isLast: batch.length < BATCH };
  };
  for (;;) {
    const { next, isLast } = await transact(mode, addBatch);
    if (isLast) return next;
    totals = next;
  }
}

/** How many of an earlier release's results could not be read. */
function countSetAside() {
  const names = IDBKeyRange.bound("minesweeper.results.", "minesweeper.results/");
  return transact("readonly", (transaction) => transaction.objectStore(SET_ASIDE).count(names));
}

/**
 * @returns {Promise<Totals & { isComplete: boolean }>} Incomplete if storage is blocked.
 * @throws If the rules cannot be loaded.
 */
export async function readTotals() {
  const [, isMoved] = await Promise.all([loadFull(), moveOldResults()]);
  const isSettled = await settle();
  // Storage that is full can still be read.
  const stored = await catchUp("readwrite")
    .catch(() => catchUp("readonly"))
    .catch(() => undefined);
  const totals = stored ?? emptyTotals();
  if (!isSettled) add(totals, waitingPlays());
  totals.unreadable += stored ? await countSetAside().catch(() => 0) : 0;
  return { ...totals, isComplete: Boolean(stored && isMoved) };
}

/**
 * Sums one category from all the results, for a custom size whose lists made way for those of others.
 * @param {import("./tally.js").Category} category
 */
export async function recount(category) {
  const totals = emptyTotals();
  const own = [];
  for await (const batch of endedPlays())
    own.push(...batch.filter(({ ending, imported }) => !imported && boardOf(ending.result) === category.board));
  add(totals, own.reverse());
  return tallyOf(totals, category);
}

/**
 * Takes the pointer motion out of each replay that is neither among the latest, nor a record, nor starred.
 * @param {Totals} totals
 */
export async function dropOldMotion(totals) {
  const older = await transact("readonly", async (transaction) => {
    const plays = transaction.objectStore(PLAYS);
    const oldestWhole = await (await plays.index("results").openKeyCursor(null, "prev"))?.advance(LATEST_WHOLE - 1);
    const [order] = /** @type {number[]} */ (oldestWhole?.key ?? [0]);
    return /** @type {Promise<string[]>} */ (
      plays.index("with_motion").getAllKeys(IDBKeyRange.upperBound(order, true))
    );
  });
  const records = recordIds(totals);
  /** @param {Play} play */
  const dropMotion = ({ recording, ...play }) => {
    if (!recording || play.starred) return;
    return { ...play, recording: { ...recording, save: full().without_motion(recording.save), has_motion: false } };
  };
  // A save that cannot be read stays as it is.
  for (const id of older) if (!records.has(id)) await changePlay(id, dropMotion).catch(() => {});
}
