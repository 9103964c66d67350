// What the player races besides their friends, and what a race has put aside. docs/storage.md says how it is kept.

import * as v from "valibot";
import { StoredValue } from "./stored-value.js";

const StoredRace = v.object({
  version: v.literal(1),
  /** The run of the replay that was last raced. */
  replay: v.optional(v.string()),
  /** Whether each fresh board is a race against the best time. */
  races_best: v.optional(v.boolean()),
  hides_ghost: v.optional(v.boolean()),
  /** The unfinished play that made way for a race. */
  left: v.optional(v.string()),
});

/** Until it is stored, no game has a ghost, and the code for one is not loaded. */
export const storedRace = new StoredValue("race", StoredRace, { version: 1 });

/** @param {Partial<v.InferOutput<typeof StoredRace>>} changes */
export function changeRace(changes) {
  storedRace.change((stored) => ({ ...stored, ...changes }));
}
