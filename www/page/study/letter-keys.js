// Keys that work anywhere in a view. The board's own end as soon as a button takes the focus.

import { nameOf } from "../../board/keyboard.js";

/**
 * @param {Record<string, () => unknown>} commands By name, with letters in lower case.
 * @param {AbortSignal} signal
 */
export function bindLetterKeys(commands, signal) {
  const handle = (/** @type {KeyboardEvent} */ event) => {
    const command = commands[nameOf(event)];
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken =
      /** @type {Element} */ (event.target).matches("input, select") || document.querySelector("dialog[open]");
    if (!command || isModified || isTaken) return;
    event.preventDefault();
    if (!event.repeat) command();
  };
  addEventListener("keydown", handle, { signal });
}
