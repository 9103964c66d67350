// The streak that is under way. docs/storage.md says how it is kept.

import * as v from "valibot";
import { Count } from "./play.js";
import { Rows } from "./progress-format.js";
import { StoredValue } from "./stored-value.js";

const Puzzle = v.object({ cells: Rows, mines: v.nullish(Count), difficulty: Count });
const Run = v.object({
  /** Its right answers. */
  length: Count,
  /** That of the last of them. */
  difficulty: Count,
  /** The best as it began. */
  to_beat: Count,
  /** The one that awaits its answer, so that leaving does not skip it. */
  puzzle: v.optional(Puzzle),
});

/** @typedef {v.InferOutput<typeof Run>} Run */

const StoredRun = v.object({ version: v.literal(1), run: v.optional(Run) });

export const storedRun = new StoredValue("streak", StoredRun, { version: 1 });

export const readRun = () => storedRun.read().run;

/** @param {Run | undefined} run */
export function keepRun(run) {
  storedRun.set({ version: 1, run });
}
