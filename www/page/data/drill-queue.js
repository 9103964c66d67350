// Which drills are due, and in what order. It has no DOM and no storage.

import { localDay } from "../shell/dates.js";

/**
 * A moment of a game that can be tried again. One from a file that is not stored has no `id`.
 * @typedef {object} Item
 * @property {string} [id] The play's.
 * @property {string} owner
 * @property {Pick<import("../../engine/types.js").Lapse, "turn" | "kind" | "wait_ms" | "pattern">} lapse
 */

/**
 * How a drill went when it was last tried. One that is still to come back carries its item, since its game may by
 * then be no longer among the latest.
 * @typedef {{ state: "solved", at: number } | { state: "failed" | "retried", at: number, item: Item }} Try
 * @typedef {Record<string, Try>} Tries By `keyOf`.
 */

export const LAPSE_KINDS = /** @type {const} */ (["mistake", "needless_guess", "slow_find"]);
/** So many other drills come before one that has just been failed. */
export const OTHERS_BETWEEN = 3;
export const MOST_TRIES = 2000;
/** Fast players open a game with a few guesses on purpose. */
const OPENING_TURNS = 8;

/** @param {Item} item */
export const keyOf = ({ id, lapse }) => `${id}:${lapse.turn}`;

/** @type {(one: number, other: number) => boolean} */
const isSameDay = (one, other) => localDay(one) === localDay(other);

/**
 * A drill that is solved on the day on which it was failed may only be remembered, so it comes back once more.
 * @param {Try | undefined} last
 * @param {Item} item
 * @param {boolean} isSolved
 * @param {number} now
 * @returns {Try}
 */
export function nextTry(last, item, isSolved, now) {
  // The later try wins a merge, also where the clock has been put back.
  const at = Math.max(now, (last?.at ?? 0) + 1);
  if (!isSolved) return { state: "failed", at, item };
  const wasFailedToday = last && last.state !== "solved" && isSameDay(last.at, now);
  return wasFailedToday ? { state: "retried", at, item } : { state: "solved", at };
}

/**
 * Takes the later try of each drill, and of all those the latest.
 * @param {Tries} ours
 * @param {Tries} theirs
 * @returns {Tries}
 */
export function mergeTries(ours, theirs) {
  const byTime = (/** @type {[string, Try][]} */ entries) => entries.sort(([, one], [, other]) => one.at - other.at);
  const latest = new Map(byTime([...Object.entries(theirs), ...Object.entries(ours)]));
  return Object.fromEntries(byTime([...latest]).slice(-MOST_TRIES));
}

/** @param {Item} item */
const isOpeningGuess = ({ lapse }) => lapse.kind === "needless_guess" && lapse.turn < OPENING_TURNS;

/** @param {Item[]} items The kinds take turns, so that none buries the others. Opening guesses come last. */
function inOrder(items) {
  const others = items.filter((item) => !isOpeningGuess(item));
  const kinds = LAPSE_KINDS.map((kind) => others.filter(({ lapse }) => lapse.kind === kind));
  const alternating = others.flatMap((_, round) => kinds.flatMap((ofKind) => ofKind[round] ?? []));
  return [...alternating, ...items.filter(isOpeningGuess)];
}

/**
 * First what was failed on an earlier day, then what is new, with today's failures a few places in.
 * @param {Item[]} recent The lapses of the latest games, the latest first.
 * @param {Tries} tries
 * @param {(item: Item) => boolean} isWanted
 * @param {number} now
 */
export function queueOf(recent, tries, isWanted, now) {
  const open = Object.values(tries).flatMap((last) => (last.state !== "solved" && isWanted(last.item) ? [last] : []));
  const fromEarlier = open.filter(({ at }) => !isSameDay(at, now));
  const failedToday = open.filter(({ state, at }) => state === "failed" && isSameDay(at, now));
  const fresh = recent.filter((item) => !Object.hasOwn(tries, keyOf(item)) && isWanted(item));
  const queue = [...fromEarlier.map(({ item }) => item), ...inOrder(fresh)];
  queue.splice(OTHERS_BETWEEN, 0, ...failedToday.map(({ item }) => item));
  return queue;
}
