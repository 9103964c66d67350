// Makes plays of the results, replays and shelved games that the first two releases stored and exported.
// This is the only code that knows their shapes.

import * as v from "valibot";
import { PREFIX, setAsideKey } from "../../common/storage.js";
import { full } from "../../engine/full.js";
import { utcOffset } from "../shell/dates.js";
import { Base64, Id, Moment, playOf } from "./play.js";
import { withGame } from "./with-game.js";

/**
 * @import { Play, RecordedPlay } from "./play.js"
 * @typedef {{ plays: Play[], setAside: Record<string, string> }} Upgraded
 */

const OldResult = v.looseObject({ version: v.literal(1), id: Id, ended_at: Moment, eligible: v.boolean() });
const OldReplay = v.object({
  version: v.literal(1),
  ended_at: Moment,
  time_ms: v.number(),
  record: v.optional(v.boolean()),
  game: Base64,
});
const OldShelved = v.object({ version: v.literal(1), shelved_at: Moment, game: Base64 });

/**
 * @param {Uint8Array} save
 * @param {number} playedAt
 * @throws If the save is damaged or newer.
 */
export const playOfSave = (save, playedAt) => withGame(full(), save, (game) => playOf(full(), game, playedAt));

/** @param {unknown} entry It throws if that cannot be read, as do the two below. */
function upgradeShelved(entry) {
  const { game, shelved_at } = v.parse(OldShelved, entry);
  return playOfSave(game, shelved_at);
}

/** @param {unknown} entry */
function upgradeReplay(entry) {
  const { game, ended_at, record } = v.parse(OldReplay, entry);
  return { ...playOfSave(game, ended_at), starred: record };
}

/** @param {any} entry A result or a replay. The two of one ending shared only these figures. */
const endingKey = (entry) => `${entry?.ended_at} ${entry?.time_ms}`;

/**
 * @param {unknown} entry
 * @param {RecordedPlay} [replay] That of the same ending.
 * @returns {Play}
 */
function upgradeResult(entry, replay) {
  const { version, id, eligible, ...stored } = v.parse(OldResult, entry);
  // The first release stored neither help nor a pause, and no daily board's date. Only the replay can tell them.
  const isUndated = stored.origin === "daily" && !stored.date;
  const summary = isUndated && replay ? withGame(full(), replay.recording.save, (game) => game.summary()) : undefined;
  const result = /** @type {import("../../engine/types.js").GameResult} */ ({
    logic: null,
    flagged: null,
    restarted: false,
    utc_offset: utcOffset(stored.ended_at),
    assisted: summary?.assisted ?? (stored.origin === "random" && !eligible),
    paused: summary?.paused ?? false,
    ...stored,
    guesses: stored.guesses ?? "luck",
    date: stored.date ?? summary?.date ?? null,
  });
  if (!full().standing(result)) throw new Error("the result is damaged");
  const order = stored.ended_at;
  return { ...replay, version, id, order, revision: 0, ending: { order, result } };
}

/**
 * The name under which unreadable text is kept. It comes from the text, so that nothing is kept twice or written over.
 * @param {string} name
 * @param {string} content
 */
export function nameSetAside(name, content) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(content))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return setAsideKey(PREFIX + name, hash.toString(16).padStart(16, "0"));
}

/**
 * @param {string} collection
 * @param {unknown[]} entries
 * @param {(entry: unknown) => Play} upgrade
 * @returns {Upgraded}
 */
function upgradeAll(collection, entries, upgrade) {
  /** @type {Upgraded} */
  const upgraded = { plays: [], setAside: {} };
  for (const entry of entries) {
    try {
      upgraded.plays.push(upgrade(entry));
    } catch {
      const content = typeof entry === "string" ? entry : JSON.stringify(entry ?? null);
      upgraded.setAside[nameSetAside(collection, content)] = content;
    }
  }
  return upgraded;
}

/** One device's entries. Its results may come in batches. */
export class OldEntries {
  #replays;
  /** @type {Map<string, unknown>} */
  #replayOfEnding;

  /** @param {unknown[]} replays */
  constructor(replays) {
    this.#replays = new Set(replays);
    this.#replayOfEnding = new Map(replays.map((replay) => [endingKey(replay), replay]));
  }

  /** @param {unknown[]} entries */
  shelf = (entries) => upgradeAll("shelf", entries, upgradeShelved);

  /** @param {unknown[]} entries */
  results(entries) {
    return upgradeAll("results", entries, (entry) => {
      const old = this.#replayOfEnding.get(endingKey(entry));
      const [replay] = old ? upgradeAll("replays", [old], upgradeReplay).plays : [];
      const play = upgradeResult(entry, /** @type {RecordedPlay | undefined} */ (replay));
      if (replay) this.#replays.delete(old);
      return play;
    });
  }

  /** After the results: the replays that none of them took, such as those of endings after an undo. */
  otherReplays() {
    return upgradeAll("replays", [...this.#replays], upgradeReplay);
  }

  /** @param {Record<string, unknown>} tries The id of the first play of each day's board. */
  static firstTries(tries) {
    /** @param {any} entry */
    const upgrade = ([date, id]) => {
      const { version, board, order, revision } = playOfSave(full().daily_game(date), 0);
      return { version, id: v.parse(Id, id), board, order, revision, is_repeat: false };
    };
    return upgradeAll("first-tries", Object.entries(tries), upgrade).plays;
  }
}
