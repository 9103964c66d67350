// Keeps the player's progress in localStorage.

import { parseOrText, setAside } from "../../common/storage.js";
import { notice, warnCannotSave } from "../notice.js";
import { PROGRESS_KEY } from "../storage/format.js";
import { text } from "../words.js";
import { isProgress, NO_PROGRESS } from "./progress-format.js";

/** @import { Progress } from "./progress-format.js" */

/** @type {Progress | undefined} What storage refused, which lasts for this visit. */
let unsaved;

/**
 * What is stored now, since another tab may have added to it.
 * @returns {Progress}
 */
export function readProgress() {
  try {
    const stored = unsaved ? null : localStorage.getItem(PROGRESS_KEY);
    if (stored === null) return unsaved ?? NO_PROGRESS;
    const progress = parseOrText(stored);
    if (isProgress(progress)) return progress;
    // Until it is out of the way, nothing may be written over it.
    unsaved = NO_PROGRESS;
    setAside(PROGRESS_KEY, stored);
    unsaved = undefined;
    notice(text("progress_set_aside"));
  } catch {
    // Storage is blocked or full, which the next change reports.
  }
  return NO_PROGRESS;
}

/** @param {(progress: Progress) => Progress} change */
export function changeProgress(change) {
  const progress = change(readProgress());
  try {
    if (!unsaved) return localStorage.setItem(PROGRESS_KEY, JSON.stringify(progress));
  } catch {
    // Storage is blocked or full.
  }
  unsaved = progress;
  warnCannotSave();
}
