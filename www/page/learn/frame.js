// What the views for learning share: their words, their styles, the rules, and a dialog around one board.

import languages from "languages:learn";
import { loadHints } from "../../board/coach.js";
import { h } from "../../common/dom.js";
import { Translator } from "../../common/translator.js";
import { openDialog } from "../dialog.js";
import { boardWords } from "../replays/study-words.js";
import { words as pageWords } from "../words.js";
import styles from "./learn.css";

/** @typedef {keyof typeof languages.english} Key */

export const words = new Translator(languages);

/** @type {import("../../engine/full.js").FullBuild} Set by `prepare`. */
export let build;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** Fetches all that the views need, so that each then opens at once. */
export async function prepare() {
  [{ build }] = await Promise.all([loadHints(), words.use(pageWords.language), boardWords.use(pageWords.language)]);
}

/**
 * A string, in its wording for a touch screen where it has one.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function text(key, values) {
  const isTouch = words.has(`${key}_touch`) && matchMedia("(pointer: coarse)").matches;
  return words.text(isTouch ? /** @type {Key} */ (`${key}_touch`) : key, values);
}

/** @param {import("../../engine/types.js").Pattern} pattern */
export const namePattern = (pattern) => text(`pattern_${pattern}`);

/**
 * @param {import("../../widget/element.js").MineSweeperElement} game Its clock must not run behind the view.
 * @param {string} title
 * @param {AbortController} life Aborted when it closes.
 * @param {import("../../common/dom.js").Child[]} content
 */
export function openLearnDialog(game, title, life, ...content) {
  if (game.summary) game.pause();
  const dialog = openDialog(title, ...content);
  dialog.classList.add("learn");
  dialog.addEventListener("close", () => life.abort());
  return dialog;
}

/**
 * A task, its board and the words under it, over buttons that stay where they are.
 * @param {HTMLElement} task
 * @param {import("../study/tutor.js").Tutor} tutor
 * @param {HTMLElement[]} buttons
 */
export function createDesk(task, { board, analysis }, ...buttons) {
  board.hideLabels();
  const foot = h("div", { class: "foot" }, analysis.stepper, h("div", { class: "row" }, ...buttons));
  return h("div", { class: "desk" }, task, board.element, analysis.words, foot);
}
