// Finds games for the coach in the database's indexes. It reads only keys, and a bounded number of them.

import { ifPossible, PLAYS, transact } from "./database.js";
import { settle } from "./journal.js";

/**
 * @import { Kind } from "../../engine/types.js"
 * @typedef {{ owner: string, board: string, kind: Kind }} Group Games that are compared with each other.
 * @typedef {{ from: number, to: number }} Span Milliseconds since 1970. `to` lies outside it.
 * @typedef {{ id: string, ended_at: number, time_ms: number, won: boolean }} Game
 * @typedef {import("idb").IDBPIndex<unknown, string[], "plays", string, IDBTransactionMode>} Index `games` or `wins`.
 * @typedef {[owner: string, board: string, kind: Kind, ended_at: number, time_ms: number, won: number, id: string]} Key
 */

/** @type {Span} */
export const ALL_TIME = { from: -Infinity, to: Infinity };

const ENOUGH_GAMES = 10;
/** So many groups are tried for having that many. */
const MOST_TRIED = 50;

/** @param {Group[]} groups The same text for the same groups, in whatever order. */
export function nameGroups(groups) {
  return JSON.stringify(groups.map(({ owner, board, kind }) => [owner, board, kind]).sort());
}

/** @type {(key: Key) => Game} */
export const gameOf = ([, , , ended_at, time_ms, won, id]) => ({ id, ended_at, time_ms, won: Boolean(won) });

/**
 * @template T
 * @param {(index: Index) => Promise<T[]>} read
 * @returns {Promise<T[]>} None if storage is blocked.
 */
async function fromGames(read) {
  await settle();
  const reading = transact("readonly", (transaction) => read(transaction.objectStore(PLAYS).index("games")));
  return (await ifPossible(reading)) ?? [];
}

/** @returns {Promise<(Group & { lastAt: number })[]>} Each that has a game, the one played last first. */
export function listGroups() {
  return fromGames(async (index) => {
    const groups = [];
    let cursor = await index.openKeyCursor(null, "prev");
    while (cursor) {
      const [owner, board, kind, lastAt] = /** @type {Key} */ (cursor.key);
      groups.push({ owner, board, kind, lastAt });
      // Going backwards, Chromium's `continue(key)` steps through every game on the way.
      cursor = await index.openKeyCursor(IDBKeyRange.upperBound([owner, board, kind]), "prev");
    }
    return groups.sort((a, b) => b.lastAt - a.lastAt);
  });
}

/**
 * @param {Index} index
 * @param {Group[]} groups
 * @param {Span} span
 * @param {"first" | "last"} end
 * @param {number} count
 * @returns {Promise<Game[]>} Oldest first.
 */
export async function readEnd(index, groups, { from, to }, end, count) {
  /** @param {Group} group */
  const readGroup = async ({ owner, board, kind }) => {
    const range = IDBKeyRange.bound([owner, board, kind, from], [owner, board, kind, to]);
    const games = [];
    let cursor = await index.openKeyCursor(range, end === "first" ? "next" : "prev");
    for (; cursor; cursor = games.length < count ? await cursor.continue() : null)
      games.push(gameOf(/** @type {Key} */ (cursor.key)));
    return games;
  };
  const games = inOrder((await Promise.all(groups.map(readGroup))).flat());
  return end === "first" ? games.slice(0, count) : games.slice(-count);
}

/** @param {Game[]} games Oldest first, and once each. */
export function inOrder(games) {
  return [...new Map(games.map((game) => [game.id, game])).values()].sort((a, b) => a.ended_at - b.ended_at);
}

/**
 * @param {Group[]} groups
 * @param {number} from
 * @returns {Promise<number | undefined>} When their first game from then on ended.
 */
export async function firstEnding(groups, from) {
  const [game] = await fromGames((index) => readEnd(index, groups, { ...ALL_TIME, from }, "first", 1));
  return game?.ended_at;
}

/**
 * A stray file, or one retried board, must not hide a player's real history.
 * @template {Group} Played
 * @param {Played[]} groups The one played last comes first.
 * @returns {Promise<Played | undefined>} The latest that has enough games to coach, or else the latest.
 */
export async function findMainGroup(groups) {
  const [main] = await fromGames(async (index) => {
    for (const group of groups.slice(0, MOST_TRIED)) {
      const key = [group.owner, group.board, group.kind];
      const cursor = await index.openKeyCursor(IDBKeyRange.bound(key, [...key, Infinity]));
      if (await cursor?.advance(ENOUGH_GAMES - 1)) return [group];
    }
    return [];
  });
  return main ?? groups[0];
}
