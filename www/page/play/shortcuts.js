// Keys that work anywhere in Play. The element takes its own first, while it has the focus.

import { chosenKeys, commandOf } from "../../board/keys.js";
import { isOver } from "../../common/board-state.js";
import { game } from "../shell/game.js";
import { isInPlay } from "../shell/router.js";
import { PENCIL_KEYS, usePencil } from "./pencil-loader.js";

/** @param {(place: number) => void} chooseLevel By its place in the bar, from 0. */
export function bindShortcuts(chooseLevel) {
  // The game itself says why, if it cannot.
  const restart = () => game.newGame().catch(() => {});
  addEventListener("keydown", (event) => {
    const { code, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    // Until the options are known, a key could replace a saved game that the player has not seen.
    if (ctrlKey || metaKey || altKey || defaultPrevented || !game.options || !isInPlay() || game.dataset.waiting === "")
      return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const act = (/** @type {() => void} */ action) => {
      event.preventDefault();
      if (!repeat) action();
    };
    const key = commandOf(event);
    const isTyping = target.matches("input:not([type=checkbox])");
    // F2 types nothing, but a key that was chosen in its place may.
    if (key === "F2" && !(isTyping && event.key !== key)) {
      document.querySelector("dialog")?.close();
      return act(restart);
    }
    if (document.querySelector("dialog") || isTyping) return;
    if (key === " " && isOver(game.state) && !target.matches("a, button, input")) return act(restart);
    // A player who begins with the keys need not find the board with Tab first.
    if (key.startsWith("Arrow") && target === document.body) return act(() => game.focus());
    const pencilKey = PENCIL_KEYS.find((letter) => letter === key);
    if (pencilKey && game.state?.status === "playing") return act(() => usePencil(pencilKey));
    // By place, since some layouts need Shift for digits. Without Num Lock, the pad's keys are arrows.
    const place = /^Digit(\d)$/.exec(code)?.[1] ?? "";
    const digit = [key, chosenKeys.usualOf.get(place) ?? place].find((name) => /^[1-4]$/.test(name));
    if (digit) act(() => chooseLevel(+digit - 1));
  });
}
