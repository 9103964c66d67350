// Learn's first view: what to do next, the ways to the puzzles, and every pack and lesson with its picture.

import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { readProgress } from "../data/progress.js";
import { readRun } from "../data/streak-run.js";
import { LESSONS, nameLesson, nextLesson, SPEED_LESSONS } from "./lessons.js";
import { describeTally } from "./pack-view.js";
import { namePack, PACKS, tallyOf } from "./packs.js";
import pictures from "./pictures.json";
import { createTile } from "./tile.js";
import { createUpNext } from "./up-next.js";
import { text } from "./words.js";

/**
 * @import { Progress } from "../data/progress-format.js"
 * @import { Key } from "./words.js"
 */

/**
 * @param {Progress} progress
 * @param {{ id: string, boards: unknown[] }} lesson
 */
function createLessonTile(progress, { id, boards: { length: count } }) {
  const done = Math.min(progress.lessons[id] ?? 0, count);
  const isNext = id === nextLesson(progress)?.id;
  return createTile({
    href: `#learn/lesson/${id}`,
    picture: Reflect.get(pictures.lessons, id),
    name: nameLesson(id),
    note: done === count ? text("lesson_done") : text("lesson_progress", { done, count }),
    state: done === count ? "done" : isNext ? "next" : undefined,
    share: done / count,
  });
}

/**
 * @param {Progress} progress
 * @param {import("./packs.js").Pack} pack
 */
function createPackTile(progress, pack) {
  const { cleared, stars } = tallyOf(progress, pack);
  const count = pack.boards.length;
  return createTile({
    href: `#learn/pack/${pack.id}`,
    picture: Reflect.get(pictures.packs, pack.id),
    name: namePack(pack.id),
    note: describeTally(progress, pack),
    state: stars === count ? "starred" : cleared === count ? "done" : undefined,
    share: cleared / count,
  });
}

/**
 * @param {"packs" | "lessons" | "speed_lessons"} heading
 * @param {string} className
 * @param {HTMLElement[]} tiles
 */
function createShelf(heading, className, tiles) {
  const help = h("p", { class: "note" }, text(`${heading}_help`));
  return h("section", {}, h("h3", {}, text(heading)), help, h("ol", { class: `tiles ${className}` }, ...tiles));
}

/** @param {Progress} progress */
function createWays({ rating, best_streak }) {
  /** @type {(name: Key, href: string, note: string) => HTMLElement} */
  const way = (name, href, note) => h("a", { class: "way", href }, text(name), " ", h("small", {}, note));
  const length = readRun()?.length;
  const best = best_streak > 0 && text("streak_to_beat", { best: best_streak });
  const streakNote = joinSentences([length ? text("streak_waits", { length }) : text("streak_help"), best]);
  return h(
    "div",
    { class: "ways" },
    way("puzzles", "#learn/puzzles", `${text("puzzle_rating", { rating: `${rating}` })} · ${text("puzzle_open")}`),
    way("puzzle_streak", "#learn/streak", streakNote),
    way("drills", "#learn/drills", text("drills_help")),
    way("how_to_play", "#learn/help", text("how_to_play_help")),
  );
}

/** @returns {import("../shell/router.js").View} */
export function showIndex() {
  const progress = readProgress();
  const packTiles = PACKS.map((pack) => createPackTile(progress, pack));
  const lessonTiles = LESSONS.map((lesson) => createLessonTile(progress, lesson));
  const speedTiles = SPEED_LESSONS.map((lesson) => createLessonTile(progress, lesson));
  const content = [
    h("div", { class: "learn-top" }, createUpNext(progress), createWays(progress)),
    createShelf("packs", "packs", packTiles),
    createShelf("lessons", "lessons", lessonTiles),
    createShelf("speed_lessons", "lessons", speedTiles),
  ];
  return { title: text("place_learn"), className: "learn-index", content };
}
