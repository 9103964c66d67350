// The lessons, which are data: docs/learning.md has their format.

import data from "./lessons.json";
import speedData from "./speed-lessons.json";
import { text } from "./words.js";

/**
 * @import { Coordinates, Pattern, SprintGoal, Task } from "../../engine/types.js"
 * @typedef {{ rows: string[], task: Exclude<Task, "solve">, counts?: boolean, boxed?: Coordinates[] }} LessonBoard
 * @typedef {{ id: string, patterns: Pattern[], boards: LessonBoard[], then_play?: boolean }} Lesson
 * @typedef {{ rows: string[], boxed?: Coordinates[], start?: Coordinates }} SpeedBoard
 * @typedef {{ id: string, goal: SprintGoal, boards: SpeedBoard[] }} SpeedLesson
 */

export const LESSONS = /** @type {Lesson[]} */ (/** @type {unknown} */ (data));
export const SPEED_LESSONS = /** @type {SpeedLesson[]} */ (/** @type {unknown} */ (speedData));

/** Every pattern, in the order in which they are taught. */
export const PATTERNS = LESSONS.flatMap(({ patterns }) => patterns);

/** @param {string} id */
export const nameLesson = (id) => text(/** @type {import("./words.js").Key} */ (`lesson_${id}`));

/** @param {Pattern} pattern */
export const lessonOn = (pattern) => /** @type {Lesson} */ (LESSONS.find(({ patterns }) => patterns.includes(pattern)));

/** @param {import("../data/progress-format.js").Progress} progress The first that is not done, if there is one. */
export const nextLesson = ({ lessons }) => LESSONS.find(({ id, boards }) => !(lessons[id] >= boards.length));
