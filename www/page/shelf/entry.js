// An unfinished game that made way for another. docs/storage.md has the format.

import { progressOf } from "../../common/board-state.js";
import { toBase64 } from "../../common/storage.js";
import { isObject, isWhole, keyOf, LAST_DATE, VERSION } from "../storage/format.js";

/**
 * @typedef {ReturnType<typeof createShelved>} Whole
 * @typedef {"origin" | "kind" | "date" | "opened" | "progress" | "time_ms"} Optional Those of earlier releases lack these.
 * @typedef {Omit<Whole, Optional> & Partial<Pick<Whole, Optional>>} Shelved
 */

/** @param {import("../../common/private-events.js").Copy} copy */
export function createShelved({ game, name, state, summary: { origin, kind, date, time_ms } }) {
  const { rows, cols, mines, opened } = state;
  const facts = { rows, cols, mines, origin, kind, date, opened, progress: progressOf(state), time_ms };
  return { version: VERSION, id: keyOf(name), shelved_at: Date.now(), ...facts, game: toBase64(game) };
}

/**
 * @param {Pick<Shelved, "progress">} copy
 * @param {Pick<Shelved, "progress">} other Of the same play.
 */
export function hasComeAsFar(copy, other) {
  return (copy.progress ?? 0) >= (other.progress ?? 0);
}

/**
 * Checks all but the save, which only the rules can judge.
 * @param {unknown} value
 * @returns {value is Shelved}
 */
export function isShelved(value) {
  return (
    isObject(value) &&
    value.version === VERSION &&
    [value.id, value.game, value.origin ?? "", value.kind ?? "", value.date ?? ""].every(
      (field) => typeof field === "string",
    ) &&
    isWhole(value.shelved_at, 0, LAST_DATE) &&
    [value.rows, value.cols, value.mines, value.opened ?? 0, value.progress ?? 0, value.time_ms ?? 0].every(
      Number.isInteger,
    )
  );
}
