// The play that a replay file becomes.

import { MINUTE_MS, utcOffset } from "../shell/dates.js";
import { idOf } from "./play.js";

/**
 * @import { EndedPlay, Play, RecordedPlay } from "./play.js"
 * @typedef {EndedPlay & RecordedPlay & { imported: NonNullable<Play["imported"]> }} ImportedPlay
 */

/**
 * A file's time has no zone, so it is taken for this device's. The offset gives it back wherever the device goes.
 * @param {string | null} playedAt
 * @param {number} modifiedAt
 */
function dateOf(playedAt, modifiedAt) {
  const ended_at = playedAt ? Date.parse(playedAt) : Math.max(0, Math.round(modifiedAt));
  const utc_offset = playedAt ? Math.round((Date.parse(`${playedAt}Z`) - ended_at) / MINUTE_MS) : utcOffset(ended_at);
  return { ended_at, utc_offset };
}

/**
 * @param {import("../../engine/types.js").FinishedGame} game
 * @param {{ batch: number, path: string, modifiedAt: number }} file
 * @returns {ImportedPlay}
 */
export function playOfFile(
  { fingerprint, player, played_at, kind, opened, result, save },
  { batch, path, modifiedAt },
) {
  const { ended_at, utc_offset } = dateOf(played_at, modifiedAt);
  const { rows, cols, mines, time_ms, origin, date } = result;
  const facts = { played_at: ended_at, rows, cols, mines, opened, time_ms, origin, kind, date };
  const names = path.split("/");
  return {
    version: 2,
    id: idOf(fingerprint),
    order: ended_at,
    revision: 0,
    recording: { save, has_motion: true, is_over: true, ...facts },
    ending: { order: ended_at, result: { ...result, ended_at, utc_offset } },
    imported: { batch, folder: names.length > 1 ? names[0] : "", name: names[names.length - 1], player },
  };
}
