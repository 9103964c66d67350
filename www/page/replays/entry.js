// A finished game, kept to be watched. docs/storage.md has the format.

import { toBase64 } from "../../common/storage.js";
import { isLevel } from "../statistics/result.js";
import { fingerprint, isObject, isWhole, LAST_DATE, VERSION } from "../storage/format.js";

/** @typedef {ReturnType<typeof createReplay> & { record?: boolean }} Replay One with `record` is kept for good. */

/**
 * @param {import("../statistics/result.js").Result} result
 * @param {Uint8Array} save
 * @param {import("../../engine/types.js").Kind} [kind] Replays that earlier releases stored lack it.
 */
export function createReplay({ ended_at, level, rows, cols, mines, won, time_ms }, save, kind) {
  const facts = { ended_at, level, rows, cols, mines, kind, won, time_ms };
  return { version: VERSION, id: fingerprint(save), ...facts, game: toBase64(save) };
}

/**
 * Of two copies, the one that is kept for good stays, whichever tab or file it comes from.
 * @param {Replay} copy
 * @param {Replay} held
 */
export function isNewlyKept(copy, held) {
  return Boolean(copy.record) && !held.record;
}

/**
 * Checks all but the save, which only the rules can judge.
 * @param {unknown} value
 * @returns {value is Replay}
 */
export function isReplay(value) {
  return (
    isObject(value) &&
    value.version === VERSION &&
    [value.id, value.game, value.kind ?? ""].every((field) => typeof field === "string") &&
    [value.won, value.record ?? false].every((field) => typeof field === "boolean") &&
    isLevel(value.level) &&
    isWhole(value.ended_at, 0, LAST_DATE) &&
    [value.rows, value.cols, value.mines, value.time_ms].every(Number.isInteger)
  );
}
