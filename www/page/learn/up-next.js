// What to do next: more of what the player did last.

import { h } from "../../common/dom.js";
import { readLatestBoard } from "../data/progress.js";
import { nameLesson, nextLesson } from "./lessons.js";
import { addressOf, ALL_BOARDS, cellsOn, describeIdea, nameBoard, nextBoard, standingOn } from "./packs.js";
import pictures from "./pictures.json";
import { drawSketch } from "./sketch.js";
import { text } from "./words.js";

/**
 * @import { Progress } from "../data/progress-format.js"
 * @typedef {{ href: string, picture: { rows: string[] }, name: string, note: string, isBegun: boolean }} Step
 */

/** @type {(progress: Progress) => Step | undefined} */
function lessonStep(progress) {
  const lesson = nextLesson(progress);
  if (!lesson) return undefined;
  const done = progress.lessons[lesson.id] ?? 0;
  return {
    href: `#learn/lesson/${lesson.id}`,
    picture: Reflect.get(pictures.lessons, lesson.id),
    name: nameLesson(lesson.id),
    note: `${text("lesson")} · ${text("lesson_progress", { done, count: lesson.boards.length })}`,
    isBegun: done > 0,
  };
}

/** @type {(progress: Progress, from: import("./packs.js").Board) => Step | undefined} */
function boardStep(progress, from) {
  const board = standingOn(progress, from).attempt ? from : nextBoard(progress, from);
  if (!board) return undefined;
  return {
    href: addressOf(board),
    picture: { rows: cellsOn(progress, board) },
    name: nameBoard(board),
    note: describeIdea(board.pack),
    isBegun: Boolean(standingOn(progress, board).attempt),
  };
}

/** @returns {Step} There is always another puzzle. */
const puzzleStep = () => ({
  href: "#learn/puzzles",
  picture: pictures.packs.webs,
  name: text("puzzles"),
  note: text("puzzles_help"),
  isBegun: false,
});

/** @param {Progress} progress */
export function createUpNext(progress) {
  const latestName = readLatestBoard();
  const latest = ALL_BOARDS.find(({ name }) => name === latestName);
  // Progress that came from another device names no latest board.
  const from = latest ?? ALL_BOARDS.findLast(({ name }) => name in progress.packs) ?? ALL_BOARDS[0];
  const prefersPacks = latest || (Object.keys(progress.lessons).length === 0 && from.name in progress.packs);
  const board = boardStep(progress, from);
  const step = (prefersPacks && board) || (lessonStep(progress) ?? board ?? puzzleStep());
  const words = h(
    "span",
    {},
    h("em", {}, text("up_next")),
    " ",
    h("b", {}, step.name),
    " ",
    h("small", {}, step.note),
    " ",
    h("span", { class: "button primary" }, text(step.isBegun ? "continue" : "begin")),
  );
  return h("a", { class: "up-next", href: step.href }, drawSketch(step.picture), words);
}
