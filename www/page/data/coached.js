// Finds the games that the coach reads. It reads only keys, and a bounded number of them however long the history is.

import { ifPossible, PLAYS, transact } from "./database.js";
import { settle } from "./journal.js";

/**
 * @import { Kind } from "../../engine/types.js"
 * @typedef {{ owner: string, board: string, kind: Kind }} Group Games that are compared with each other.
 * @typedef {{ from: number, to: number }} Span Milliseconds since 1970. `to` lies outside it.
 * @typedef {{ id: string, ended_at: number, time_ms: number, won: boolean }} Game
 * @typedef {"games" | "wins"} List The wins are those without help.
 * @typedef {import("idb").IDBPIndex<unknown, string[], "plays", List, "readonly">} Index
 * @typedef {[owner: string, board: string, kind: Kind, ended_at: number, time_ms: number, won: number, id: string]} Key
 */

/** @type {Span} */
export const ALL_TIME = { from: -Infinity, to: Infinity };

/** Habits change, so the coach goes by the latest games: up to so many wins, or so many games. */
const CURRENT = { wins: 50, games: 200 };
/** A trend compares the first results with the last two runs of as many. */
const RUN = 50;
/** Of a longer history, its chart shows this many runs between those. */
const RUNS_BETWEEN = 8;

/**
 * @template T
 * @param {List} list
 * @param {(index: Index) => Promise<T[]>} read
 * @returns {Promise<T[]>} None if storage is blocked.
 */
async function fromIndex(list, read) {
  await settle();
  return (
    (await ifPossible(transact("readonly", (transaction) => read(transaction.objectStore(PLAYS).index(list))))) ?? []
  );
}

/** @returns {Promise<(Group & { lastAt: number })[]>} Each that has a game, the one played last first. */
export function listGroups() {
  return fromIndex("games", async (index) => {
    const groups = [];
    let cursor = await index.openKeyCursor(null, "prev");
    while (cursor) {
      const [owner, board, kind, lastAt] = /** @type {Key} */ (cursor.key);
      groups.push({ owner, board, kind, lastAt });
      cursor = await cursor.continue([owner, board, kind]);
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
 * @returns {Promise<Game[]>} From that end inwards.
 */
async function readEnd(index, groups, { from, to }, end, count) {
  /** @param {Group} group */
  const readGroup = async ({ owner, board, kind }) => {
    const range = IDBKeyRange.bound([owner, board, kind, from], [owner, board, kind, to]);
    const games = [];
    let cursor = await index.openKeyCursor(range, end === "first" ? "next" : "prev");
    for (; cursor; cursor = games.length < count ? await cursor.continue() : null) {
      const [, , , ended_at, time_ms, won, id] = /** @type {Key} */ (cursor.key);
      games.push({ id, ended_at, time_ms, won: Boolean(won) });
    }
    return games;
  };
  const sign = end === "first" ? 1 : -1;
  const games = (await Promise.all(groups.map(readGroup))).flat();
  return games.sort((a, b) => sign * (a.ended_at - b.ended_at)).slice(0, count);
}

/**
 * @param {Group[]} groups
 * @param {Span} span
 * @returns {Promise<Game[]>} Those that tell of the player's present habits, the latest first.
 */
export async function currentGames(groups, span) {
  const games = await fromIndex("games", (index) => readEnd(index, groups, span, "last", CURRENT.games));
  const lastWin = games.filter(({ won }) => won)[CURRENT.wins - 1];
  return lastWin ? games.slice(0, games.indexOf(lastWin) + 1) : games;
}

/**
 * @param {Group[]} groups
 * @param {Span} span
 * @returns {Promise<Game | undefined>}
 */
export async function firstGame(groups, span) {
  return (await fromIndex("games", (index) => readEnd(index, groups, span, "first", 1)))[0];
}

/**
 * @param {List} list
 * @param {Group[]} groups
 * @param {Span} span
 * @returns {Promise<Game[]>} Oldest first: the first run, the last two, and runs from evenly spaced dates between.
 */
export function sampleGames(list, groups, span) {
  return fromIndex(list, async (index) => {
    const [first, last] = await Promise.all([
      readEnd(index, groups, span, "first", RUN),
      readEnd(index, groups, span, "last", 2 * RUN),
    ]);
    const from = first.at(-1)?.ended_at ?? 0;
    const to = last.at(-1)?.ended_at ?? 0;
    const step = (to - from) / RUNS_BETWEEN;
    const starts =
      list === "wins" && step > 0 ? Array.from({ length: RUNS_BETWEEN }, (_, run) => from + run * step) : [];
    const between = starts.map((start) => readEnd(index, groups, { from: start, to }, "first", RUN));
    const all = [...first, ...(await Promise.all(between)).flat(), ...last.reverse()];
    return [...new Map(all.map((game) => [game.id, game])).values()].sort((a, b) => a.ended_at - b.ended_at);
  });
}
