// Sums up results, one at a time and in the order of play. What each counts towards is for the rules to say.

import { localDay } from "../shell/dates.js";
import { boardOf } from "./board-key.js";
import { triesOf } from "./daily-tries.js";

/**
 * @import { DailyTry, GameResult, Kind, ResultStanding } from "../../engine/types.js"
 * @typedef {GameResult & { id: string, has_replay: boolean }} Result With its play's id.
 * @typedef {{ board: string, kind: Kind }} Category Games that are compared with each other.
 * @typedef {(typeof MEASURES)[number]} Measure
 * @typedef {Measure | `nf_${Measure}`} RecordName With `nf_`, among the games without flags.
 * @typedef {ReturnType<typeof timedWin>} TimedWin
 * @typedef {ReturnType<typeof emptyTally>} Tally
 * @typedef {ReturnType<typeof emptyTotals>} Totals
 */

export const MEASURES = /** @type {const} */ (["time", "bbbv_rate", "efficiency"]);

const BEST_TIMES = 5;
const RECENT_WINS = 50;
/** Only so many categories of custom size, the last played, keep their lists of wins. */
const LISTED_CUSTOM = 12;

/** @param {Category} category */
const keyOf = ({ board, kind }) => `${board} ${kind}`;

/** @param {number} day */
const emptyDay = (day) => ({ day, games: 0, wins: 0, playedMs: 0, bestMs: /** @type {number | null} */ (null) });

/** @param {Category} category */
function emptyTally({ board, kind }) {
  return {
    board,
    kind,
    games: 0,
    wins: 0,
    streak: 0,
    bestStreak: 0,
    /** The last day on which it was played. */
    lastDay: emptyDay(0),
    /** @type {{ win: TimedWin, names: RecordName[] }[]} Every win that set a record, oldest first. */
    records: [],
    /** @type {TimedWin[]} */
    best: [],
    /** @type {TimedWin[]} */
    recent: [],
    /** False once `best` and `recent` have been emptied to save room. */
    hasWholeLists: true,
  };
}

export function emptyTotals() {
  return {
    /** @type {Record<string, Tally>} */
    tallies: {},
    /** @type {string[]} The custom tallies that have lists, the last played last. */
    listed: [],
    /** @type {Record<string, DailyTry[]>} The results on each day's board. */
    days: {},
    /** @type {DailyTry[]} The daily boards that were won after an undo. */
    comebacks: [],
    unreadable: 0,
  };
}

/**
 * @param {Totals} totals
 * @param {Category} category
 * @returns {Tally}
 */
export function tallyOf({ tallies }, category) {
  return tallies[keyOf(category)] ?? emptyTally(category);
}

/**
 * @param {Result} result
 * @param {ResultStanding} standing
 */
function timedWin({ id, has_replay, ended_at, time_ms, bbbv }, { bbbv_rate, efficiency }) {
  return { id, has_replay, ended_at, time_ms, bbbv, bbbv_rate, efficiency };
}

/**
 * @param {Pick<Tally, "records">} tally
 * @param {RecordName} name
 */
export function recordHolder({ records }, name) {
  return records.filter(({ names }) => names.includes(name)).at(-1)?.win;
}

/** @param {Totals} totals The plays that set a record. */
export function recordIds({ tallies }) {
  return new Set(Object.values(tallies).flatMap(({ records }) => records.map(({ win }) => win.id)));
}

/** @param {Totals} totals The custom sizes in them, the most played first. */
export function customBoards({ tallies }) {
  /** @type {Map<string, number>} */
  const played = new Map();
  for (const { board, games } of Object.values(tallies))
    if (/^\d/.test(board)) played.set(board, (played.get(board) ?? 0) + games);
  return [...played].sort((a, b) => b[1] - a[1]).map(([board]) => board);
}

/**
 * Higher is better.
 * @param {TimedWin | undefined} win
 * @param {Measure} measure
 */
const score = (win, measure) => (measure === "time" ? win && -win.time_ms : win?.[measure]) ?? -Infinity;

/**
 * @param {Tally} tally
 * @param {TimedWin} win
 * @param {boolean} hadNoFlags
 */
function countTime(tally, win, hadNoFlags) {
  const names = MEASURES.flatMap((measure) => {
    /** @type {RecordName[]} */
    const open = hadNoFlags ? [measure, `nf_${measure}`] : [measure];
    return open.filter((name) => score(win, measure) > score(recordHolder(tally, name), measure));
  });
  if (names.length > 0) tally.records.push({ win, names });
  tally.lastDay.bestMs = Math.min(tally.lastDay.bestMs ?? Infinity, win.time_ms);
  tally.best = [...tally.best, win].sort((a, b) => a.time_ms - b.time_ms).slice(0, BEST_TIMES);
  tally.recent = [...tally.recent, win].slice(-RECENT_WINS);
}

/**
 * @param {Totals} totals
 * @param {string} key Of a custom tally that has just grown.
 */
function shortenOlderLists(totals, key) {
  totals.listed = [...totals.listed.filter((other) => other !== key), key];
  for (const old of totals.listed.splice(0, totals.listed.length - LISTED_CUSTOM))
    Object.assign(totals.tallies[old], { best: [], recent: [], hasWholeLists: false });
}

/**
 * @param {Totals} totals
 * @param {Result} result
 * @param {ResultStanding} standing
 */
export function count(totals, result, standing) {
  const { ended_at, time_ms } = result;
  if (result.date) (totals.days[result.date] ??= []).push(...triesOf(result));
  const category = { board: boardOf(result), kind: standing.kind };
  const day = localDay(ended_at);
  const tally = (totals.tallies[keyOf(category)] = tallyOf(totals, category));
  if (tally.lastDay.day !== day) tally.lastDay = emptyDay(day);
  tally.lastDay.playedMs += time_ms;
  for (const sums of [tally, tally.lastDay]) {
    sums.games += 1;
    sums.wins += Number(result.won);
  }
  if (!result.won) return void (tally.streak = 0);
  if (standing.extends_streak) tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
  if (standing.no_record) return;
  countTime(tally, timedWin(result, standing), standing.no_flags);
  if (!result.level) shortenOlderLists(totals, keyOf(category));
}

/**
 * The means of the latest timed wins, or nothing if there are too few.
 * @param {Tally} tally
 * @param {number} length
 */
export function averages({ recent }, length) {
  if (recent.length < length) return undefined;
  const mean = (/** @type {"time_ms" | "bbbv_rate" | "efficiency"} */ field) => {
    const values = recent.slice(-length).flatMap((win) => win[field] ?? []);
    return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
  };
  return { time_ms: mean("time_ms"), bbbv_rate: mean("bbbv_rate"), efficiency: mean("efficiency") };
}
