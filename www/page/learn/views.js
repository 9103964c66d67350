// Every view for learning. They link to each other, so each is handed these ways on.

import { openEditor } from "./editor-view.js";
import { showIndex } from "./index-view.js";
import { showLesson } from "./lesson-view.js";
import { showPractice } from "./practice-view.js";
import { showPuzzles } from "./puzzle-view.js";

export { prepare } from "./frame.js";
export { openEditor };

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Pattern } from "../../engine/types.js"
 * @typedef {ReturnType<typeof waysFrom>} Ways
 */

/** @param {MineSweeperElement} game */
export function waysFrom(game) {
  const ways = {
    game,
    /** @type {() => void} */
    index: () => showIndex(ways),
    /** @type {(id?: string) => void} */
    lesson: (id) => showLesson(ways, id),
    /** @type {(pattern?: Pattern) => void} */
    puzzles: (pattern) => showPuzzles(ways, pattern),
    /** @type {(save: Uint8Array) => void} */
    practice: (save) => showPractice(ways, save),
    editor: () => openEditor(game),
  };
  return ways;
}
