// The first release stored a daily board's result without its date, or whether it had help. Its replay has both.

import { fromBase64 } from "../../common/storage.js";
import { full } from "../../engine/full.js";
import { results } from "../storage/collections.js";
import { findReplays } from "./kept-replays.js";

/**
 * @param {string} id A result's.
 * @param {import("../replays/entry.js").Replay} replay
 * @throws If the replay is damaged, or storage is blocked or full.
 */
async function complete(id, replay) {
  const game = full().load_game(fromBase64(replay.game));
  const { date, assisted, paused } = game.summary();
  game.free();
  await results.amend(id, { date, assisted, paused });
}

/**
 * Completes the results whose replays are still held.
 * @param {import("./tally.js").Totals} totals
 * @returns {Promise<boolean>} Whether any changed.
 */
export async function completeUndated({ undated }) {
  if (undated.length === 0) return false;
  const replays = await findReplays(undated);
  const changes = replays.flatMap((replay, index) => (replay ? [complete(undated[index].id, replay)] : []));
  return (await Promise.allSettled(changes)).some(({ status }) => status === "fulfilled");
}
