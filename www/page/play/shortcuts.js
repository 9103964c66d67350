// Keys that work anywhere in Play. The element takes its own first, while it has the focus.

import { nameOf } from "../../board/keyboard.js";
import { isOver } from "../../common/board-state.js";
import { game } from "../shell/game.js";
import { isInPlay } from "../shell/router.js";
import { PENCIL_KEYS, usePencil } from "./pencil-loader.js";

/** @param {(place: number) => void} chooseLevel By its place in the bar, from 0. */
export function bindShortcuts(chooseLevel) {
  // The game itself says why, if it cannot.
  const restart = () => game.newGame().catch(() => {});
  addEventListener("keydown", (event) => {
    const { key, code, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    // Until the options are known, a key could replace a saved game that the player has not seen.
    if (ctrlKey || metaKey || altKey || defaultPrevented || !game.options || !isInPlay() || game.dataset.waiting === "")
      return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const act = (/** @type {() => void} */ action) => {
      event.preventDefault();
      if (!repeat) action();
    };
    if (key === "F2") {
      document.querySelector("dialog")?.close();
      return act(restart);
    }
    if (document.querySelector("dialog") || target.matches("input:not([type=checkbox])")) return;
    if (key === " " && isOver(game.state) && !target.matches("a, button, input")) return act(restart);
    const pencilKey = PENCIL_KEYS.find((letter) => letter === nameOf(event));
    if (pencilKey && game.state?.status === "playing") return act(() => usePencil(pencilKey));
    // By place, since some layouts need Shift for digits. Without Num Lock, the pad's keys are arrows.
    const digit = /^[1-4]$/.test(key) ? key : /^Digit([1-4])$/.exec(code)?.[1];
    if (digit) act(() => chooseLevel(+digit - 1));
  });
}
