// A play's keys in the database's indexes. docs/storage.md lists them.

import { kindOfResult } from "../shell/kinds.js";
import { boardOf } from "./board-key.js";

/** @import { EndedPlay, Play } from "./play.js" */

/** @param {Pick<Play, "imported">} play Whose game it is: "" for this page's, or else "file:" and the player. */
export function ownerOf({ imported }) {
  return imported ? `file:${imported.player}` : "";
}

/** @param {string} owner One of imported games. */
export const playerOf = (owner) => owner.slice("file:".length);

/** @param {EndedPlay} play */
function placesByResult(play) {
  const { id, recording, ending } = play;
  // A damaged result is kept. IndexedDB leaves a record out of an index if its key there is invalid.
  const result = Object(ending.result);
  const kind = recording?.kind ?? kindOfResult(result);
  const key = [ownerOf(play), boardOf(result), kind, result.ended_at, result.time_ms, result.won ? 1 : 0, id];
  return {
    history: [ending.order, id],
    games: key,
    ...(result.won && !result.assisted && { wins: key }),
  };
}

/** @param {Play} play One that was played on this page. Totals, offers and the order of play read only these lists. */
function ownPlaces({ id, board, order, recording, ending }) {
  const isUnfinished = recording && !recording.is_over;
  return {
    ...(ending && { results: [ending.order, id] }),
    ...(recording && (ending || recording.is_over) && { replays: order }),
    ...(isUnfinished && { unfinished: order, longest: recording.time_ms }),
    ...(recording?.has_motion && { with_motion: order }),
    ...(recording && (ending || recording.is_over) && { lasted: [ending?.result?.time_ms, recording.time_ms] }),
    ...(board && { on_board: [board, order] }),
  };
}

/** @param {Play} play Its record in the database, with its key in each list that it belongs to. */
export function toRecord(play) {
  const { ending, imported } = play;
  const places = {
    ...(ending && placesByResult({ ...play, ending })),
    ...(imported ? { in_import: imported.batch } : ownPlaces(play)),
  };
  return { ...play, places };
}
