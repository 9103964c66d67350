// What the views for learning share: their words, their styles, the rules, and a dialog around one board.

import languages from "languages:learn";
import proofs from "languages:proof";
import { loadHints } from "../../board/coach.js";
import { h } from "../../common/dom.js";
import { isDouble } from "../../common/double-press.js";
import { Translator } from "../../common/translator.js";
import { openDialog } from "../dialog.js";
import { boardWords } from "../replays/study-words.js";
import { words as pageWords } from "../words.js";
import styles from "./learn.css";

/** @typedef {keyof typeof languages.english} Key */

export const words = new Translator(languages);

/** @type {import("../../engine/full.js").FullBuild} Set by `prepare`. */
export let build;

// Lessons and the editor mark cells before any hint has brought the words for marks.
boardWords.adding(proofs.english);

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
  const row = h("div", { class: "row" }, ...buttons);
  const desk = h(
    "div",
    { class: "desk" },
    task,
    board.element,
    analysis.words,
    h("div", { class: "foot" }, analysis.stepper, row),
  );
  /** @type {(PointerEvent | undefined)[]} */
  let [before, latest] = [];
  desk.addEventListener("pointerdown", (event) => ([before, latest] = [latest, event]), { capture: true });
  // These buttons lead on to another board, where the second half of a double press would ask for a hint or skip it.
  const dropSecond = (/** @type {MouseEvent} */ event) => {
    if (!event.detail || !before || !latest || !isDouble(before, latest)) return;
    event.stopPropagation();
    // A third press is meant.
    latest = undefined;
  };
  row.addEventListener("click", dropSecond, { capture: true });
  return desk;
}
