// The way into lessons, puzzles, practice and the editor, all of which load on first use.

import { loadView } from "../load-view.js";

/** @param {(views: typeof import("./views.js")) => unknown} open */
export async function openLearning(open) {
  const views = await loadView(import("./views.js").then((views) => views.prepare().then(() => views)));
  if (views) open(views);
}
