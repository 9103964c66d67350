// The list of lessons, beside the ways to the puzzles, the player's own games and the rules.

import { h, icon } from "../../common/dom.js";
import { readProgress } from "../data/progress.js";
import { TICK } from "../shell/icons.js";
import { LESSONS, nextLesson, SPEED_LESSONS } from "./lessons.js";
import { text } from "./words.js";

/** @import { Key } from "./words.js" */

/**
 * @param {Key} heading
 * @param {{ id: string, boards: unknown[] }[]} lessons
 */
function createCourse(heading, lessons) {
  const progress = readProgress();
  const items = lessons.map(({ id, boards: { length } }, index) => {
    const done = Math.min(progress.lessons[id] ?? 0, length);
    const isDone = done === length;
    const badge = h("span", { class: "badge", "aria-hidden": "true" }, isDone ? icon(TICK) : `${index + 1}`);
    const state = isDone ? "done" : id === nextLesson(progress)?.id && "next";
    const name = h("span", {}, text(/** @type {Key} */ (`lesson_${id}`)));
    const reached = h("small", {}, isDone ? text("lesson_done") : text("lesson_progress", { done, count: length }));
    return h("li", {}, h("a", { href: `#learn/lesson/${id}`, "data-state": state }, badge, name, " ", reached));
  });
  return [h("h3", {}, text(heading)), h("ol", { class: "list lessons" }, ...items)];
}

/** @returns {import("../shell/router.js").View} */
export function showIndex() {
  /** @type {(key: "puzzles" | "drills" | "how_to_play", href: string) => HTMLElement} */
  const way = (key, href) => h("a", { class: "way", href }, text(key), " ", h("small", {}, text(`${key}_help`)));
  const ways = [way("puzzles", "#learn/puzzles"), way("drills", "#learn/drills"), way("how_to_play", "#learn/help")];
  const lessons = h(
    "section",
    {},
    ...createCourse("lessons", LESSONS),
    ...createCourse("speed_lessons", SPEED_LESSONS),
  );
  return { title: text("place_learn"), className: "index", content: [h("div", { class: "ways" }, ...ways), lessons] };
}
