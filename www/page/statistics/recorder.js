// Keeps the result and the replay of every game that ends on the page.

import { END_EVENT, onCopy } from "../../common/private-events.js";
import { warnCannotSave } from "../notice.js";
import { createReplay } from "../replays/entry.js";
import { replays, results } from "../storage/collections.js";
import { createResult } from "./result.js";

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export function recordResults(game) {
  results.settle();
  replays.settle();
  onCopy(game, END_EVENT, async ({ game: save, state, summary }) => {
    const result = createResult(state, summary, Date.now());
    // An undo after the end neither erases a result nor earns another, but each ending can be watched.
    const counts = summary.endings === 1;
    // Both are noted before anything is waited for, as the tab may close at once.
    const saved = await Promise.all([!counts || results.add(result), replays.add(createReplay(result, save))]);
    if (saved.includes(false)) return warnCannotSave();
    // Nothing is lost if this cannot load: Statistics shows the record, and the next ending trims the replays.
    import("./records.js").then(({ afterEnding }) => afterEnding(game, counts && result, summary.kind)).catch(() => {});
  });
}
