// The list of lessons, under the ways to the puzzles, the player's own games and the editor.

import { fill, h, icon } from "../../common/dom.js";
import { openDialog } from "../dialog.js";
import { TICK } from "../icons.js";
import { loadView } from "../load-view.js";
import { text as pageText } from "../words.js";
import { text } from "./frame.js";
import { LESSONS, nextLesson } from "./lessons.js";
import { readProgress } from "./progress.js";

/** @import { Key } from "./frame.js" */

/** @param {import("./views.js").Ways} ways */
export function showIndex(ways) {
  const items = LESSONS.map(({ id }) => h("button", { onclick: () => ways.lesson(id) }));
  const write = () => {
    const progress = readProgress();
    const [{ lessons }, next] = [progress, nextLesson(progress)];
    LESSONS.forEach(({ id, boards: { length } }, index) => {
      const done = Math.min(lessons[id] ?? 0, length);
      const state = done === length ? text("lesson_done") : text("lesson_progress", { done, count: length });
      const badge = h("span", { class: "badge", "aria-hidden": "true" }, done === length ? icon(TICK) : `${index + 1}`);
      fill(items[index], badge, h("span", {}, text(/** @type {Key} */ (`lesson_${id}`))), " ", h("small", {}, state));
      items[index].dataset.state = done === length ? "done" : id === next?.id ? "next" : "";
    });
  };
  const replays = async () => (await loadView(import("../replays/library-view.js")))?.openLibrary(ways.game);
  /** @type {(key: "puzzles" | "own_games" | "editor", onclick: () => unknown) => HTMLElement} */
  const way = (key, onclick) => h("button", { onclick }, text(key), " ", h("small", {}, text(`${key}_help`)));
  const dialog = openDialog(
    pageText("learn"),
    h(
      "div",
      { class: "ways" },
      way("puzzles", () => ways.puzzles()),
      way("own_games", replays),
      way("editor", ways.editor),
    ),
    h("h3", {}, text("lessons")),
    h("ol", {}, ...items.map((item) => h("li", {}, item))),
  );
  dialog.classList.add("learn", "learn-index");
  write();
  // A view that opened over this one has closed.
  const life = new AbortController();
  document.addEventListener("close", write, { capture: true, signal: life.signal });
  dialog.addEventListener("close", () => life.abort());
}
