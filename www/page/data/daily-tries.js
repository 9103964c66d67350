// The endings on daily boards, as the rules take them.

import { dayNumber } from "../shell/dates.js";

/** @import { DailyTry, GameResult } from "../../engine/types.js" */

/**
 * @param {GameResult} result
 * @returns {DailyTry[]} None unless it is a daily board's.
 */
export function triesOf({ date, ended_at, utc_offset, time_ms, won, assisted, restarted }) {
  return date ? [{ day: dayNumber(date), ended_at, utc_offset, time_ms, won, assisted, restarted }] : [];
}

/**
 * @param {import("./play.js").Play} play
 * @returns {DailyTry[]} Its win after an undo, if it has one.
 */
export function comebacksOf({ ending, comeback }) {
  return ending && comeback ? triesOf({ ...ending.result, ...comeback, won: true, assisted: true }) : [];
}
