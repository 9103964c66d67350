// Keys that work anywhere in a view. The board's own end as soon as a button takes the focus.

import { commandOf } from "../../board/keys.js";

/**
 * @param {Record<string, () => unknown>} commands By usual key.
 * @param {AbortSignal} signal
 */
export function bindLetterKeys(commands, signal) {
  const handle = (/** @type {KeyboardEvent} */ event) => {
    const command = commands[commandOf(event)];
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken =
      /** @type {Element} */ (event.target).matches("input, select") || document.querySelector("dialog[open]");
    if (!command || isModified || isTaken) return;
    event.preventDefault();
    if (!event.repeat) command();
  };
  addEventListener("keydown", handle, { signal });
}
