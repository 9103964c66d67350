// A play: the one record of a game, from its first open cell on. docs/storage.md says how it is kept.

import * as v from "valibot";
import { isOver } from "../../common/board-state.js";
import { fromBase64, toBase64 } from "../../common/storage.js";

/** @import { GameHandle, GameResult, Kind, Origin } from "../../engine/types.js" */

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
/** Up to the last moment that a `Date` can hold. */
export const Moment = v.pipe(Count, v.maxValue(8.64e15));
/** Not valibot's own check, whose pattern WebKit gives up on at the length of a very long game. */
export const Base64Text = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z\d+/]*={0,2}$/),
  v.check(({ length }) => length % 4 === 0),
);
export const Base64 = v.pipe(Base64Text, v.transform(fromBase64));

/** The moves, and what lists show of them. */
const Recording = v.object({
  save: Base64,
  has_motion: v.boolean(),
  is_over: v.boolean(),
  played_at: Moment,
  rows: Count,
  cols: Count,
  mines: Count,
  opened: Count,
  time_ms: Count,
  origin: /** @type {v.GenericSchema<Origin>} */ (v.string()),
  kind: /** @type {v.GenericSchema<Kind>} */ (v.string()),
  date: v.nullable(v.pipe(v.string(), v.isoDate())),
});

/** Where a play came from that was not played on this page. */
const Imported = v.object({
  /** When its import began. All plays of one import share it. */
  batch: Moment,
  /** The folder that was imported, or "" for loose files. */
  folder: v.string(),
  /** The file's name. */
  name: v.string(),
  /** "" if the file names none. */
  player: v.string(),
});

/** As it is written in JSON. Rust judges the save and the result. */
export const StoredPlay = v.object({
  /** An imported play has 2, so that a release which would count it among the player's own refuses it. */
  version: v.picklist([1, 2]),
  id: Id,
  board: v.optional(Id),
  order: Moment,
  revision: Count,
  recording: v.optional(Recording),
  ending: v.optional(v.object({ order: Moment, result: /** @type {v.GenericSchema<GameResult>} */ (v.any()) })),
  /** A daily board that was won after its loss was undone. That earns no second result, but its day counts. */
  comeback: v.optional(v.object({ ended_at: Moment, utc_offset: v.pipe(v.number(), v.safeInteger()), time_ms: Count })),
  is_repeat: v.optional(v.boolean()),
  starred: v.optional(v.boolean()),
  imported: v.optional(Imported),
});

/**
 * @typedef {v.InferOutput<typeof StoredPlay>} Play
 * @typedef {Play & { recording: NonNullable<Play["recording"]> }} RecordedPlay
 * @typedef {Play & { ending: NonNullable<Play["ending"]> }} EndedPlay
 */

/** @param {number} name Rust's, of a play or a board. */
export function idOf(name) {
  return name.toString(16).padStart(16, "0");
}

/**
 * @param {import("../../engine/play.js").PlayBuild["rust"]} rust The build that the game lives in.
 * @param {GameHandle} game
 * @param {number} playedAt
 * @returns {RecordedPlay}
 */
export function playOf(rust, game, playedAt) {
  const { rows, cols, mines, opened, status } = game.last_change();
  const { origin, kind, date, time_ms } = game.summary();
  const facts = { is_over: isOver({ status }), played_at: playedAt, rows, cols, mines, opened, time_ms };
  const recording = { save: rust.save_game(game), has_motion: true, ...facts, origin, kind, date };
  return { version: 1, id: idOf(game.name()), board: idOf(game.board_name()), order: playedAt, revision: 0, recording };
}

/**
 * One record from two of the same play. The first ending stays, and the recording that has come further.
 * @param {Play | undefined} held
 * @param {Play} next
 * @returns {Play}
 */
export function merge(held, next) {
  if (!held) return next;
  const lead = next.revision - held.revision || (next.recording?.time_ms ?? -1) - (held.recording?.time_ms ?? -1);
  const further = next.recording && (lead >= 0 || !held.recording) ? next : held;
  return {
    ...further,
    board: held.board ?? next.board,
    order: Math.max(held.order, next.order),
    ending: held.ending ?? next.ending,
    comeback: held.comeback ?? next.comeback,
    is_repeat: held.is_repeat ?? next.is_repeat,
    starred: held.starred || next.starred,
    imported: held.imported,
  };
}

/** @param {Partial<Play>} play Whether its replay goes on past the loss that is its result. */
export const wasPlayedOn = ({ ending, recording }) =>
  Boolean(ending && recording && !ending.result.won && recording.time_ms > ending.result.time_ms);

/** @param {Play} play */
export function toJson({ recording, ...play }) {
  const written = recording && { ...recording, save: toBase64(recording.save) };
  return JSON.stringify({ ...play, recording: written, places: undefined });
}
