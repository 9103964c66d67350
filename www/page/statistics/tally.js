// Sums up results, one at a time and in the order of play. What each counts towards is for the rules to say.

/**
 * @import { Kind, Standing } from "../../engine/types.js"
 * @import { Result } from "./result.js"
 * @typedef {{ level: Result["level"], kind: Kind }} Category
 * @typedef {ReturnType<typeof emptyTally>} Tally
 * @typedef {ReturnType<typeof emptyTotals>} Totals
 */

const BEST_TIMES = 5;
const RECENT_TIMES = 50;

function emptyTally() {
  const [best, recent] = /** @type {Result[][]} */ ([[], []]);
  return { games: 0, wins: 0, streak: 0, bestStreak: 0, best, recent };
}

export function emptyTotals() {
  return {
    /** @type {Record<string, Tally>} */
    tallies: {},
    /** @type {number[]} When each record was set. */
    records: [],
    /** @type {Record<string, Result>} The first try at each day's board. */
    days: {},
    unreadable: 0,
  };
}

/**
 * @param {Totals} totals
 * @param {Category} category
 */
export function tallyOf({ tallies }, { level, kind }) {
  return (tallies[`${level} ${kind}`] ??= emptyTally());
}

/**
 * @param {Totals} totals
 * @param {Result} result
 * @param {(facts: object) => Standing} standingOf
 */
export function count(totals, result, standingOf) {
  if (result.date) totals.days[result.date] ??= result;
  // Custom boards have no statistics.
  if (!result.level) return;
  // Earlier releases did not tell help from a pause.
  const { kind, extends_streak, no_record } = standingOf({ assisted: !result.eligible, ...result });
  const tally = tallyOf(totals, { level: result.level, kind });
  tally.games += 1;
  if (!result.won) return void (tally.streak = 0);
  tally.wins += 1;
  if (extends_streak) tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
  if (no_record) return;
  if (result.time_ms < (tally.best[0]?.time_ms ?? Infinity)) totals.records.push(result.ended_at);
  tally.best = [...tally.best, result].sort((a, b) => a.time_ms - b.time_ms).slice(0, BEST_TIMES);
  tally.recent = [...tally.recent, result].slice(-RECENT_TIMES);
}

/**
 * @param {Pick<Result, "bbbv_solved" | "time_ms">} result
 * @returns {number | null} Nothing for a game won by its first click, which takes no time.
 */
export function bbbvPerSecond({ bbbv_solved, time_ms }) {
  return time_ms > 0 ? (bbbv_solved * 1000) / time_ms : null;
}

/** @param {Pick<Result, "bbbv_solved" | "clicks">} result */
export function efficiency({ bbbv_solved, clicks }) {
  return clicks > 0 ? bbbv_solved / clicks : null;
}
