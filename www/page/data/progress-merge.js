// Adds up the progress of two devices.

import { RESULTS } from "./progress-format.js";

/** @import { Attempt, PackBoard, Progress, Score } from "./progress-format.js" */

/**
 * Every entry of either, and `combine` of those that both have.
 * @template T
 * @param {Record<string, T>} ours
 * @param {Record<string, T>} theirs
 * @param {(ours: T, theirs: T) => T} combine
 * @returns {Record<string, T>}
 */
function union(ours, theirs, combine) {
  const shared = Object.keys(theirs).filter((key) => Object.hasOwn(ours, key));
  return { ...theirs, ...ours, ...Object.fromEntries(shared.map((key) => [key, combine(ours[key], theirs[key])])) };
}

/** @param {Record<string, Score>} scores */
export const triesOf = (scores) => Object.values(scores).reduce((sum, { tried }) => sum + tried, 0);

/** @param {Attempt | undefined} attempt */
const openCellsOf = (attempt) => (attempt ? attempt.cells.join("").replace(/\D/g, "").length : -1);

/** @type {(one: PackBoard["best"], other: PackBoard["best"]) => PackBoard["best"]} */
export const betterResult = (one, other) => (RESULTS.indexOf(other) > RESULTS.indexOf(one) ? other : one);

/** @type {(ours: PackBoard, theirs: PackBoard) => PackBoard} */
function combineBoards(ours, theirs) {
  const best = betterResult(ours.best, theirs.best);
  // An attempt from before the better result is no longer wanted.
  const [own, other] = [ours, theirs].map((board) => (board.best === best ? board.attempt : undefined));
  const attempt = openCellsOf(other) > openCellsOf(own) ? other : own;
  return { best, ...(attempt && { attempt }) };
}

/** @type {(ours: Progress, theirs: Progress) => Progress} */
export const combineProgress = (ours, theirs) => ({
  version: 3,
  lessons: union(ours.lessons, theirs.lessons, Math.max),
  puzzles: union(ours.puzzles, theirs.puzzles, (own, other) => (triesOf(other) > triesOf(own) ? other : own)),
  rating: Math.max(ours.rating, theirs.rating),
  best_streak: Math.max(ours.best_streak, theirs.best_streak),
  packs: union(ours.packs, theirs.packs, combineBoards),
});
