// Finds plays. Each answer takes in those that still wait outside the database, and none grows with the history.

import { ifPossible, PLAYS, transact } from "./database.js";
import { settle, waitingPlays } from "./journal.js";
import { toRecord } from "./index-keys.js";
import { merge } from "./play.js";

/**
 * @import { EndedPlay, Play, RecordedPlay } from "./play.js"
 * @typedef {import("idb").IDBPObjectStore<unknown, string[], "plays", "readonly">} Plays
 */

/** So many of the latest unfinished games are offered, and as many again of those played longest. */
export const MOST_OFFERED = 10;
/** As many as can be read at once without holding up the page. */
export const BATCH = 500;

/**
 * @param {(plays: Plays) => Promise<(Play | undefined)[]>} query
 * @returns {Promise<Play[]>} What it finds, and every play that waits. The latest comes first.
 */
async function find(query) {
  const isSettled = await settle();
  const stored = await ifPossible(transact("readonly", (transaction) => query(transaction.objectStore(PLAYS))));
  /** @type {Map<string, Play>} */
  const found = new Map();
  const waiting = isSettled && stored ? [] : waitingPlays();
  for (const play of [...(stored ?? []), ...waiting]) if (play) found.set(play.id, merge(found.get(play.id), play));
  return [...found.values()].sort((a, b) => b.order - a.order);
}

/**
 * @param {Plays} plays
 * @param {string} list
 * @param {number} count
 * @param {IDBKeyRange} [range]
 */
async function lastOf(plays, list, count, range) {
  /** @type {Play[]} */
  const found = [];
  let cursor = await plays.index(list).openCursor(range, "prev");
  for (; cursor; cursor = found.length < count ? await cursor.continue() : null) found.push(cursor.value);
  return found;
}

/** @param {string} id */
export async function findPlay(id) {
  return (await find(async (plays) => [await plays.get(id)])).find((play) => play.id === id);
}

/** @param {string} board The latest plays of it, the latest first. */
export async function playsOnBoard(board) {
  const found = await find((plays) => lastOf(plays, "on_board", MOST_OFFERED, IDBKeyRange.bound([board], [board, []])));
  return found.filter((play) => play.board === board);
}

/** @param {number} count The latest plays that have ended and can be watched. A copy that went another way has no result. */
export async function latestReplays(count) {
  const found = await find((plays) => lastOf(plays, "replays", count));
  const ended = found.filter(({ recording, ending }) => recording && (ending || recording.is_over));
  return /** @type {RecordedPlay[]} */ (ended.slice(0, count));
}

/** Those that are offered for going back to, the latest first. Quick restarts cannot push out a long game. */
export async function unfinishedPlays() {
  const lists = ["unfinished", "longest"];
  // One more, since the game on the table is among them.
  const found = await find(async (plays) =>
    (await Promise.all(lists.map((list) => lastOf(plays, list, MOST_OFFERED + 1)))).flat(),
  );
  return /** @type {RecordedPlay[]} */ (found.filter(({ recording }) => recording && !recording.is_over));
}

/**
 * Every play that has a result, imported or not, the latest first, a batch at a time.
 * @param {number} firstBatch A small one shows sooner.
 * @returns {AsyncGenerator<EndedPlay[]>}
 * @throws If storage is blocked, after those that wait.
 */
export async function* endedPlays(firstBatch = BATCH) {
  const waiting = /** @type {EndedPlay[]} */ ((await settle()) ? [] : waitingPlays().filter(({ ending }) => ending));
  if (waiting.length > 0) yield waiting.reverse();
  /** @type {IDBValidKey | undefined} */
  let before = [Infinity];
  for (let count = firstBatch; before; count = BATCH) {
    const { first, plays } = await readBefore(before, count);
    yield plays.filter(({ id }) => !waiting.some((play) => play.id === id)).reverse();
    before = first;
  }
}

/**
 * `getAll` only reads forwards, so a cursor first finds where to start.
 * @param {IDBValidKey} before
 * @param {number} count
 * @returns {Promise<{ first: IDBValidKey | undefined, plays: EndedPlay[] }>}
 */
function readBefore(before, count) {
  return transact("readonly", async (transaction) => {
    const index = transaction.objectStore(PLAYS).index("history");
    const earlier = IDBKeyRange.upperBound(before, true);
    const first = (await (await index.openKeyCursor(earlier, "prev"))?.advance(count - 1))?.key;
    return { first, plays: await index.getAll(first ? IDBKeyRange.bound(first, before, false, true) : earlier) };
  });
}

/**
 * @param {string} id
 * @param {(play: Play) => Play | undefined} change Gives nothing to leave it alone.
 * @throws If storage is blocked or full.
 */
export async function changePlay(id, change) {
  if (!(await settle())) throw new Error("storage is blocked or full");
  await transact("readwrite", async (transaction) => {
    const held = await transaction.objectStore(PLAYS).get(id);
    const changed = held && change(held);
    if (changed) await transaction.objectStore(PLAYS).put(toRecord(changed));
  });
}
