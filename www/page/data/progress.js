// How far the player has come in lessons and puzzles. docs/storage.md has the format.

import * as v from "valibot";
import { parseOrText, PREFIX, setAside } from "../../common/storage.js";
import { notice } from "../shell/notice.js";
import { text } from "../shell/words.js";
import { Count } from "./play.js";
import { localEntries, StoredValue } from "./stored-value.js";

/** The time is that of the solved ones together. */
const Score = v.pipe(
  v.object({ tried: Count, solved: Count, solved_ms: Count }),
  v.check(({ tried, solved }) => solved <= tried),
);
/** By pattern. One that this release does not know is carried along, as is a lesson. */
const Scores = v.record(v.string(), Score);
const Course = { lessons: v.record(v.string(), Count), level: v.pipe(Count, v.maxValue(1000)) };

/** Each device counts its own puzzles, so that two add up and one file can be imported twice. */
export const StoredProgress = v.object({ version: v.literal(2), ...Course, puzzles: v.record(v.string(), Scores) });

/** The first two releases named no device, so the scores stand in for a name. */
export const OldProgress = v.pipe(
  v.object({ version: v.literal(1), ...Course, puzzles: Scores }),
  v.transform(({ lessons, level, puzzles }) => {
    const source = Object.values(puzzles).map(({ tried, solved, solved_ms }) => `${tried}.${solved}.${solved_ms}`);
    return { version: /** @type {const} */ (2), lessons, level, puzzles: { [`old ${source}`]: puzzles } };
  }),
);

/**
 * @typedef {v.InferOutput<typeof StoredProgress>} Progress
 * @typedef {v.InferOutput<typeof Score>} Score
 */

const OLD_KEY = `${PREFIX}progress`;
const NO_SCORE = { tried: 0, solved: 0, solved_ms: 0 };

const Own = v.object({ ...StoredProgress.entries, device: v.string() });
const device = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
const stored = new StoredValue("learning", Own, { version: 2, lessons: {}, level: 0, puzzles: {}, device });
const reportSetAside = () => notice(text("progress_set_aside"), undefined, true);
stored.addEventListener("set-aside", reportSetAside);

/**
 * Takes the further of each lesson, of the level and of each device's scores.
 * @param {Progress} other
 */
export function mergeProgress(other) {
  /** @type {<T>(ours: Record<string, T>, theirs: Record<string, T>, size: (part: T) => number) => Record<string, T>} */
  const further = (ours, theirs, size) => {
    const entries = [...Object.entries(theirs), ...Object.entries(ours)];
    return Object.fromEntries(entries.sort(([, one], [, another]) => size(one) - size(another)));
  };
  const tries = (/** @type {Record<string, Score>} */ scores) =>
    Object.values(scores).reduce((sum, { tried }) => sum + tried, 0);
  stored.change((own) => ({
    ...own,
    lessons: further(own.lessons, other.lessons, (boards) => boards),
    puzzles: further(own.puzzles, other.puzzles, tries),
    level: Math.max(own.level, other.level),
  }));
}

/** An old tab that is still open starts again from nothing, so whatever it stores is more to add. */
function takeOldProgress() {
  for (const [, content] of localEntries((key) => key === OLD_KEY)) {
    const { success, output } = v.safeParse(OldProgress, parseOrText(content));
    try {
      if (!success) return void (setAside(OLD_KEY, content), reportSetAside());
      mergeProgress(output);
      if (!stored.isWaiting) localStorage.removeItem(OLD_KEY);
    } catch {
      // Storage is full, so it stays where it is.
    }
  }
}

/** @returns {Progress} */
export function readProgress() {
  takeOldProgress();
  const { version, lessons, level, puzzles } = stored.read();
  return { version, lessons, level, puzzles };
}

/** @type {(one: Score, other: Score) => Score} */
const sum = (one, other) => ({
  tried: one.tried + other.tried,
  solved: one.solved + other.solved,
  solved_ms: one.solved_ms + other.solved_ms,
});

/**
 * @param {Progress} progress
 * @param {string} pattern
 */
export function scoreOf({ puzzles }, pattern) {
  return Object.values(puzzles).reduce((total, scores) => sum(total, scores[pattern] ?? NO_SCORE), NO_SCORE);
}

/**
 * @param {string} pattern
 * @param {Score} score
 * @param {(level: number) => number} changeLevel
 */
export function addScore(pattern, score, changeLevel) {
  stored.change((own) => {
    const scores = own.puzzles[own.device] ?? {};
    const puzzles = { ...own.puzzles, [own.device]: { ...scores, [pattern]: sum(scores[pattern] ?? NO_SCORE, score) } };
    return { ...own, puzzles, level: changeLevel(own.level) };
  });
}

/**
 * @param {string} lesson
 * @param {number} boards How many of its boards are done.
 */
export function noteLesson(lesson, boards) {
  mergeProgress({ version: 2, lessons: { [lesson]: boards }, level: 0, puzzles: {} });
}

/** @param {{ id: string, boards: unknown[] }} lesson The index of its first board that is not done, or 0 once all are. */
export function boardToResume({ id, boards }) {
  const done = readProgress().lessons[id] ?? 0;
  return done < boards.length ? done : 0;
}
