// How far the player has come in lessons and puzzles. docs/storage.md has the format.

import { isObject, isWhole, VERSION } from "../storage/format.js";

/**
 * @typedef {{ tried: number, solved: number, solved_ms: number }} Score The time is that of the solved ones together.
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, number>} lessons How many boards of each are done.
 * @property {Record<string, Score>} puzzles By pattern.
 * @property {number} level In mixed puzzles.
 */

/** @type {Progress} */
export const NO_PROGRESS = { version: VERSION, lessons: {}, puzzles: {}, level: 0 };

const isCount = (/** @type {unknown} */ value) => isWhole(value, 0, Number.MAX_SAFE_INTEGER);

/** @param {unknown} score */
const isScore = (score) =>
  isObject(score) && [score.tried, score.solved, score.solved_ms].every(isCount) && score.solved <= score.tried;

/**
 * A lesson or a pattern that this release does not know is carried along.
 * @param {unknown} value
 * @returns {value is Progress}
 */
export function isProgress(value) {
  return (
    isObject(value) &&
    value.version === VERSION &&
    isWhole(value.level, 0, 1000) &&
    isObject(value.lessons) &&
    Object.values(value.lessons).every(isCount) &&
    isObject(value.puzzles) &&
    Object.values(value.puzzles).every(isScore)
  );
}

/**
 * The further of each part. Nothing is added up, so importing a file twice changes nothing.
 * @param {Progress} own
 * @param {Progress} other
 * @returns {Progress}
 */
export function mergeProgress(own, other) {
  /** @type {<T>(ours: Record<string, T>, theirs: Record<string, T>, size: (part: T) => number) => Record<string, T>} */
  const further = (ours, theirs, size) => {
    const entries = [...Object.entries(theirs), ...Object.entries(ours)];
    return Object.fromEntries(entries.sort(([, one], [, another]) => size(one) - size(another)));
  };
  return {
    ...own,
    lessons: further(own.lessons, other.lessons, (boards) => boards),
    puzzles: further(own.puzzles, other.puzzles, ({ tried }) => tried),
    level: Math.max(own.level, other.level),
  };
}
