// How each drill went when it was last tried. docs/storage.md says how it is kept.

import * as v from "valibot";
import { notice } from "../shell/notice.js";
import { text } from "../shell/words.js";
import { keyOf, LAPSE_KINDS, mergeTries, nextTry } from "./drill-queue.js";
import { Count, Id, Moment } from "./play.js";
import { StoredValue } from "./stored-value.js";

/** @import { Item, Tries } from "./drill-queue.js" */

const Lapse = v.object({
  turn: Count,
  kind: v.picklist(LAPSE_KINDS),
  wait_ms: Count,
  pattern: v.nullable(/** @type {v.GenericSchema<import("../../engine/types.js").Pattern>} */ (v.string())),
});
const Try = v.variant("state", [
  v.object({ state: v.literal("solved"), at: Moment }),
  v.object({
    state: v.picklist(["failed", "retried"]),
    at: Moment,
    item: v.object({ id: Id, owner: v.string(), lapse: Lapse }),
  }),
]);

/** @type {v.GenericSchema<{ version: 1, tries: Tries }>} */
export const StoredDrills = v.object({ version: v.literal(1), tries: v.record(v.string(), Try) });

const stored = new StoredValue("drills", StoredDrills, { version: 1, tries: {} });
stored.addEventListener("set-aside", () => notice(text("progress_set_aside"), undefined, true));

export const readDrills = () => stored.read();

/** @param {{ tries: Tries }} other */
export function mergeDrills(other) {
  stored.change((own) => ({ ...own, tries: mergeTries(own.tries, other.tries) }));
}

/**
 * @param {Item} item Of a stored game.
 * @param {boolean} isSolved
 */
export function noteTry(item, isSolved) {
  const key = keyOf(item);
  const now = Date.now();
  stored.change((own) => {
    const tried = { [key]: nextTry(own.tries[key], item, isSolved, now) };
    return { ...own, tries: mergeTries(own.tries, tried) };
  });
}
