// How far the player has come in lessons, packs and puzzles.

import * as v from "valibot";
import { parseOrText, PREFIX, setAside } from "../../common/storage.js";
import { notice } from "../shell/notice.js";
import { text } from "../shell/words.js";
import { CurrentProgress, fromLevel, NO_PROGRESS, OldProgress, ProgressWithLevel } from "./progress-format.js";
import { betterResult, combineProgress, triesOf } from "./progress-merge.js";
import { localEntries, StoredValue } from "./stored-value.js";

/** @import { Attempt, PackBoard, Progress, Score } from "./progress-format.js" */

const OLD_KEY = `${PREFIX}progress`;
const NO_SCORE = { tried: 0, solved: 0, solved_ms: 0 };

/** What is never exported: this browser's name, and the pack's board that was played after the last lesson. */
const Local = { device: v.string(), latest_board: v.optional(v.string()) };
/** @type {v.GenericSchema<unknown, Progress & { device: string, latest_board?: string }>} */
const Own = v.union([
  v.object({ ...CurrentProgress.entries, ...Local }),
  v.pipe(
    v.object({ ...ProgressWithLevel.entries, ...Local }),
    v.transform((earlier) => ({ ...fromLevel(earlier), device: earlier.device })),
  ),
]);
const device = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
const stored = new StoredValue("learning", Own, { ...NO_PROGRESS, device });
const reportSetAside = () => notice(text("progress_set_aside"), undefined, true);
stored.addEventListener("set-aside", reportSetAside);

/** @param {Progress} other */
export function mergeProgress(other) {
  stored.change((own) => ({ ...own, ...combineProgress(own, other) }));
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
  const { version, lessons, puzzles, rating, best_streak, packs } = stored.read();
  return { version, lessons, puzzles, rating, best_streak, packs };
}

export const readLatestBoard = () => stored.read().latest_board;

/**
 * @param {() => void} listener Called after a change in this tab or another.
 * @param {AbortSignal} signal
 */
export function onProgress(listener, signal) {
  stored.addEventListener("change", listener, { signal });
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

/** @param {Progress} progress How many puzzles were answered, on all devices. */
export const answersOf = ({ puzzles }) => Object.values(puzzles).reduce((all, scores) => all + triesOf(scores), 0);

/**
 * @param {string} pattern
 * @param {Score} score
 * @param {number} rating After it.
 */
export function addScore(pattern, score, rating) {
  stored.change((own) => {
    const scores = own.puzzles[own.device] ?? {};
    const puzzles = { ...own.puzzles, [own.device]: { ...scores, [pattern]: sum(scores[pattern] ?? NO_SCORE, score) } };
    return { ...own, puzzles, rating };
  });
}

/** @param {number} length */
export function noteStreak(length) {
  mergeProgress({ ...NO_PROGRESS, best_streak: length });
}

/**
 * @param {string} name
 * @param {PackBoard["best"]} result
 * @param {Attempt} [attempt] None for a board that is cleared, or back at its start.
 */
export function notePackBoard(name, result, attempt) {
  stored.change((own) => {
    const best = betterResult(own.packs[name]?.best ?? "none", result);
    return { ...own, packs: { ...own.packs, [name]: { best, attempt } }, latest_board: name };
  });
}

/**
 * @param {string} lesson
 * @param {number} boards How many of its boards are done.
 */
export function noteLesson(lesson, boards) {
  const done = { ...NO_PROGRESS, lessons: { [lesson]: boards } };
  stored.change((own) => ({ ...own, ...combineProgress(own, done), latest_board: undefined }));
}

/** @param {{ id: string, boards: unknown[] }} lesson The index of its first board that is not done, or 0 once all are. */
export function boardToResume({ id, boards }) {
  const done = readProgress().lessons[id] ?? 0;
  return done < boards.length ? done : 0;
}
