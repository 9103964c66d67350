// What is kept of a finished game.

import { utcOffset } from "../daily/dates.js";
import { isRestarted } from "../daily/first-try.js";
import { GRADES, ruleOf, RULES } from "../kinds.js";
import { isObject, isWhole, keyOf, LAST_DATE, VERSION } from "../storage/format.js";

/** @import { BoardState, Summary } from "../../engine/types.js" */

/**
 * @typedef {"assisted" | "paused" | "date" | "flagged"} Optional Results that earlier releases stored lack these.
 * @typedef {Omit<ReturnType<typeof createResult>, Optional> & Partial<Pick<Summary, Optional>>} Result
 */

const DAY_MINUTES = 24 * 60;

export const LEVEL_NAMES = /** @type {const} */ (["beginner", "intermediate", "expert"]);

/** @param {any} level `null` stands for a custom board. */
export function isLevel(level) {
  return level === null || LEVEL_NAMES.includes(level);
}

/**
 * @param {BoardState} state
 * @param {Summary} summary
 * @param {number} endedAt Milliseconds since 1970.
 */
export function createResult({ rows, cols, mines, status }, summary, endedAt) {
  const { level, no_guess, origin, date, time_ms, clicks, eligible, assisted, paused, flagged } = summary;
  return {
    version: VERSION,
    id: keyOf(summary.id),
    ended_at: endedAt,
    level,
    rows,
    cols,
    mines,
    no_guess,
    ...(summary.logic && { logic: summary.logic }),
    ...(ruleOf(summary) && { guesses: summary.guesses }),
    origin,
    date,
    won: status === "won",
    eligible,
    assisted,
    paused,
    flagged,
    time_ms,
    clicks,
    bbbv: summary.bbbv ?? 0,
    bbbv_solved: summary.bbbv_solved ?? 0,
    // Fixed now, so that a later change of time zone moves no day of the streak.
    ...(date ? { utc_offset: utcOffset(endedAt), restarted: isRestarted(date, summary.id) } : {}),
  };
}

/**
 * @param {unknown} value
 * @returns {value is Result}
 */
export function isResult(value) {
  if (!isObject(value) || value.version !== VERSION) return false;
  const counts = ["rows", "cols", "mines", "time_ms", "clicks", "bbbv", "bbbv_solved"];
  return (
    typeof value.id === "string" &&
    /^[0-9a-f]{16}$/.test(value.id) &&
    typeof value.origin === "string" &&
    isWhole(value.ended_at, 0, LAST_DATE) &&
    isLevel(value.level) &&
    [undefined, null, ...GRADES].includes(value.logic) &&
    [undefined, null, "luck", ...RULES].includes(value.guesses) &&
    counts.every((name) => isWhole(value[name], 0, Number.MAX_SAFE_INTEGER)) &&
    ["no_guess", "won", "eligible"].every((name) => typeof value[name] === "boolean") &&
    ["assisted", "paused", "flagged", "restarted"].every((name) => typeof (value[name] ?? false) === "boolean") &&
    isWhole(value.utc_offset ?? 0, -DAY_MINUTES, DAY_MINUTES) &&
    (value.date === undefined || value.date === null || /^\d{4}-\d\d-\d\d$/.test(value.date))
  );
}
