// Knows what waits in memory because storage refused it, tries again until it is written, and warns meanwhile.

import { notice } from "../shell/notice.js";
import { languageSettled, text } from "../shell/words.js";

const RETRY_MS = 2000;

/** @type {Set<() => unknown>} Each writes what its owner holds, and reports again. */
const writers = new Set();
/** @type {{ timer: ReturnType<typeof setInterval>, withdraw: Promise<() => void> } | undefined} */
let trouble;

function retry() {
  for (const write of [...writers]) write();
}

/**
 * @param {() => unknown} write
 * @param {boolean} isSaved Whether it has nothing left to write.
 */
export function reportSaving(write, isSaved) {
  if (isSaved) writers.delete(write);
  else writers.add(write);
  if (writers.size > 0 && !trouble) {
    const withdraw = languageSettled().then(() => notice(text("cannot_save"), undefined, true));
    trouble = { timer: setInterval(retry, RETRY_MS), withdraw };
    addEventListener("beforeunload", retry);
  } else if (writers.size === 0 && trouble) {
    clearInterval(trouble.timer);
    trouble.withdraw.then((withdraw) => withdraw());
    trouble = undefined;
    removeEventListener("beforeunload", retry);
  }
}

addEventListener("pagehide", retry);
document.addEventListener("visibilitychange", retry);
