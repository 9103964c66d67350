// Picks the games that the coach goes by. The pick over all time is kept, so that You opens on one record.

import { ALL_TIME, gameOf, inOrder, nameGroups, readEnd } from "./coached.js";
import { DIGESTS, ifPossible, PLAYS, SUMS, transact } from "./database.js";
import { LAST_ORDER, settle } from "./journal.js";

/**
 * @import { Game, Group, Key, Span } from "./coached.js"
 * @typedef {import("./database.js").Transaction<"readonly" | "readwrite">} Transaction
 * @typedef {{ games: Game[], wins: Game[] }} Sample Oldest first. The wins are those without help.
 */

/** Habits change, so findings go by the latest games: up to so many wins, or so many games. */
const CURRENT = { wins: 50, games: 200 };
/** A trend compares the first results with the last two runs of as many. */
const RUN = 50;
/** Of a longer history, its chart shows this many runs between those. */
const RUNS_BETWEEN = 8;
/** A kept pick is made anew once so many games have been played since. */
const MOST_SINCE = 20;

/**
 * @param {Transaction} transaction
 * @param {Group[]} groups
 * @param {Span} span
 * @returns {Promise<Sample>}
 */
async function pick(transaction, groups, span) {
  const [games, wins] = ["games", "wins"].map((list) => transaction.objectStore(PLAYS).index(list));
  const [firstGames, lastGames, firstWins, lastWins] = await Promise.all([
    readEnd(games, groups, span, "first", RUN),
    readEnd(games, groups, span, "last", CURRENT.games),
    readEnd(wins, groups, span, "first", RUN),
    readEnd(wins, groups, span, "last", 2 * RUN),
  ]);
  const from = firstWins.at(-1)?.ended_at ?? 0;
  const to = lastWins.at(0)?.ended_at ?? 0;
  const length = from < to ? RUNS_BETWEEN : 0;
  const starts = Array.from({ length }, (_, run) => from + (run * (to - from)) / length);
  const between = await Promise.all(starts.map((start) => readEnd(wins, groups, { from: start, to }, "first", RUN)));
  return {
    games: inOrder([...firstGames, ...lastGames]),
    wins: inOrder([...firstWins, ...between.flat(), ...lastWins]),
  };
}

/**
 * @param {Sample} sample
 * @param {Group[]} groups
 * @param {{ places: { games: Key, wins?: Key } }[]} records Of games that have ended since it was picked.
 * @returns {Sample}
 */
function extend(sample, groups, records) {
  /** @type {(key: Key) => boolean} */
  const isWanted = ([owner, board, kind]) =>
    groups.some((group) => group.owner === owner && group.board === board && group.kind === kind);
  /** @param {"games" | "wins"} list */
  const longer = (list) => {
    const keys = records.flatMap(({ places }) => (places[list] ? [places[list]] : []));
    return inOrder([...sample[list], ...keys.filter(isWanted).map(gameOf)]);
  };
  return { games: longer("games"), wins: longer("wins") };
}

/**
 * Whatever adds games to the past, or takes some out, clears the store.
 * @param {Transaction} transaction
 * @param {Group[]} groups
 */
async function pickOrFind(transaction, groups) {
  const id = `sample ${nameGroups(groups)}`;
  const store = transaction.objectStore(DIGESTS);
  const kept = await store.get(id);
  if (kept?.method === FULL_WASM) {
    const later = IDBKeyRange.lowerBound([kept.lastOrder + 1]);
    const since = await transaction.objectStore(PLAYS).index("results").getAll(later, MOST_SINCE);
    if (since.length < MOST_SINCE) return extend(kept, groups, since);
  }
  const sample = await pick(transaction, groups, ALL_TIME);
  const lastOrder = (await transaction.objectStore(SUMS).get(LAST_ORDER)) ?? 0;
  await store.put?.({ id, method: FULL_WASM, lastOrder, ...sample });
  return sample;
}

/**
 * @param {Group[]} groups
 * @param {Span} span
 * @returns {Promise<Sample>} An empty one if storage is blocked.
 */
export async function readSample(groups, span) {
  await settle();
  const pickAfresh = () => transact("readonly", (transaction) => pick(transaction, groups, span));
  // Storage that is full can still be read.
  const pickOnce = () => transact("readwrite", (transaction) => pickOrFind(transaction, groups)).catch(pickAfresh);
  const sample = groups.length > 0 && (await ifPossible(span === ALL_TIME ? pickOnce() : pickAfresh()));
  return sample || { games: [], wins: [] };
}

/**
 * @param {Sample} sample
 * @returns {Game[]} Those that tell of the player's present habits, the latest first.
 */
export function currentGames({ games }) {
  const latest = games.slice(-CURRENT.games).reverse();
  const lastWin = latest.filter(({ won }) => won)[CURRENT.wins - 1];
  return lastWin ? latest.slice(0, latest.indexOf(lastWin) + 1) : latest;
}
