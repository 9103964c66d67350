// The shape of a player's progress, and how that of earlier releases is read. docs/storage.md says how it is kept.

import * as v from "valibot";
import { Count } from "./play.js";

/** The time is that of the solved ones together. */
const Score = v.pipe(
  v.object({ tried: Count, solved: Count, solved_ms: Count }),
  v.check(({ tried, solved }) => solved <= tried),
);
/** By pattern. One that this release does not know is carried along, as is a lesson or a pack. */
const Scores = v.record(v.string(), Score);
/** Each device counts its own puzzles, so that two add up and one file can be imported twice. */
const ScoresByDevice = v.record(v.string(), Scores);
const Lessons = v.record(v.string(), Count);

/** From the worst to the best. */
export const RESULTS = /** @type {const} */ (["none", "cleared", "starred"]);

export const Rows = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[#F0-8]{1,9}$/))), v.minLength(1), v.maxLength(9));
const Attempt = v.object({ cells: Rows, had_help: v.boolean() });
const PackBoard = v.object({ best: v.picklist(RESULTS), attempt: v.optional(Attempt) });

export const CurrentProgress = v.object({
  version: v.literal(3),
  lessons: Lessons,
  puzzles: ScoresByDevice,
  /** It crosses to the rules as 32 bits. */
  rating: v.pipe(Count, v.maxValue(2 ** 32 - 1)),
  best_streak: Count,
  packs: v.record(v.string(), PackBoard),
});

/**
 * @typedef {v.InferOutput<typeof CurrentProgress>} Progress
 * @typedef {v.InferOutput<typeof Score>} Score
 * @typedef {v.InferOutput<typeof PackBoard>} PackBoard
 * @typedef {v.InferOutput<typeof Attempt>} Attempt
 */

/** @type {Progress} The rating is the difficulty of the easiest puzzle. */
export const NO_PROGRESS = { version: 3, lessons: {}, puzzles: {}, rating: 400, best_streak: 0, packs: {} };

/** A level becomes about the difficulty of the puzzles that it dealt. */
const POINTS_PER_LEVEL = 40;
const Level = v.pipe(Count, v.maxValue(1000));

/**
 * @param {Pick<Progress, "lessons" | "puzzles"> & { level: number }} earlier
 * @returns {Progress}
 */
export function fromLevel({ lessons, level, puzzles }) {
  return { ...NO_PROGRESS, lessons, puzzles, rating: NO_PROGRESS.rating + POINTS_PER_LEVEL * level };
}

export const ProgressWithLevel = v.object({
  version: v.literal(2),
  lessons: Lessons,
  level: Level,
  puzzles: ScoresByDevice,
});

export const ExportedProgress = v.union([
  CurrentProgress,
  v.pipe(
    ProgressWithLevel,
    v.transform((earlier) => fromLevel(earlier)),
  ),
]);

/** The first two releases named no device, so the scores stand in for a name. */
export const OldProgress = v.pipe(
  v.object({ version: v.literal(1), lessons: Lessons, level: Level, puzzles: Scores }),
  v.transform(({ lessons, level, puzzles }) => {
    const source = Object.values(puzzles).map(({ tried, solved, solved_ms }) => `${tried}.${solved}.${solved_ms}`);
    return fromLevel({ lessons, level, puzzles: { [`old ${source}`]: puzzles } });
  }),
);
