// The stored challenges: one record for each board. docs/storage.md says how it is kept. The rules have loaded.

import * as v from "valibot";
import { PREFIX, setAsideKey } from "../../common/storage.js";
import { full } from "../../engine/full.js";
import { CHALLENGES, ifPossible, SET_ASIDE, transact } from "./database.js";
import { Count, Id, idOf, Moment } from "./play.js";
import { reportSaving } from "./unsaved.js";

const Player = v.pipe(Count, v.maxValue(2 ** 32 - 1));

/** @param {{ id: string, runs: string }} record */
function hasSoundRuns({ id, runs }) {
  try {
    return idOf(full().challenge_facts(runs).id) === id;
  } catch {
    return false;
  }
}

export const StoredChallenge = v.pipe(
  v.object({
    version: v.literal(1),
    id: Id,
    /** The board and everyone's runs, as the rules write them. */
    runs: v.string(),
    /** Who the player is among them. Each further one comes from another of their devices. */
    own: v.pipe(v.array(Player), v.minLength(1)),
    /** Who sent the latest link, unless that was the player's own. */
    sender: v.optional(Player),
    /** When that link was opened, or else when the record was made. */
    met_at: Moment,
  }),
  v.check((record) => hasSoundRuns(record)),
);

/** @typedef {v.InferOutput<typeof StoredChallenge>} Challenge */

/** Fires `change` when this tab has added or removed friends' runs. */
export const challenges = new EventTarget();

/** @type {Map<string, Challenge>} What the database has not taken yet. */
const waiting = new Map();

/**
 * @param {Challenge | undefined} held
 * @param {Challenge} next
 * @returns {Challenge}
 */
function merge(held, next) {
  if (!held) return next;
  const own = [...new Set([...held.own, ...next.own])];
  const [earlier, later] = next.met_at < held.met_at ? [next, held] : [held, next];
  const runs = full().merge_challenges(earlier.runs, later.runs, Uint32Array.from(own));
  return { ...later, sender: later.sender ?? earlier.sender, runs, own };
}

/** @param {unknown} stored */
const soundOrNothing = (stored) => (v.is(StoredChallenge, stored) ? stored : undefined);

async function writeWaiting() {
  const records = [...waiting.values()];
  const write = transact("readwrite", async (transaction) => {
    const store = transaction.objectStore(CHALLENGES);
    for (const record of records) {
      const stored = await store.get(record.id);
      const held = soundOrNothing(stored);
      const name = setAsideKey(PREFIX + CHALLENGES, `${record.id}-${Date.now()}`);
      if (stored && !held) await transaction.objectStore(SET_ASIDE).put(JSON.stringify(stored), name);
      await store.put(merge(held, record));
    }
    return true;
  });
  const written = (await ifPossible(write)) ? records : [];
  for (const { id } of written.filter((record) => waiting.get(record.id) === record)) waiting.delete(id);
  reportSaving(writeWaiting, written.length === records.length);
}

/** @param {Challenge[]} records Each is merged with the one that is stored. Nobody is told. */
export function storeChallenges(records) {
  for (const record of records) waiting.set(record.id, merge(waiting.get(record.id), record));
  return writeWaiting();
}

/** @param {Challenge[]} records They may bring friends' runs, which a ghost or a card on show must follow. */
export async function keepChallenges(records) {
  await storeChallenges(records);
  challenges.dispatchEvent(new Event("change"));
}

/**
 * @param {string} [id] Only that board's.
 * @returns {Promise<Challenge[]>} With those that wait, the latest first.
 */
export async function readChallenges(id) {
  const stored = await ifPossible(
    transact("readonly", (transaction) => transaction.objectStore(CHALLENGES).getAll(id)),
  );
  const unwritten = [...waiting.values()].filter((record) => !id || record.id === id);
  /** @type {Map<string, Challenge>} */
  const found = new Map();
  for (const record of [...(stored ?? []).filter(soundOrNothing), ...unwritten])
    found.set(record.id, merge(found.get(record.id), record));
  return [...found.values()].sort((a, b) => b.met_at - a.met_at);
}

/**
 * @param {string} id
 * @throws If storage is blocked.
 */
export async function forgetChallenge(id) {
  waiting.delete(id);
  await transact("readwrite", (transaction) => transaction.objectStore(CHALLENGES).delete(id));
  challenges.dispatchEvent(new Event("change"));
}
