// Analyses games in a worker when they are first asked for, and keeps each digest until the rules' build changes.

import { solve } from "../../engine/solver-client.js";
import { ALL_TIME, currentGames, listGroups } from "./coached.js";
import { DIGESTS, ifPossible, PLAYS, transact } from "./database.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Digest } from "../../engine/types.js"
 * @import { Game } from "./coached.js"
 * @typedef {Game & { digest: Digest }} DigestedGame
 * @typedef {{ id: string, method: string, digest: Digest | null }} Kept A save that cannot be read has no digest.
 */

/** The build is named by its content, so any change to the analysis changes this. */
const METHOD = FULL_WASM;
/** A worker's share of the work, after which the progress shows and the digests are safe. */
const BATCH = 25;
/** Drills draw on so many of a player's boards and kinds, those played last. */
const LATEST_GROUPS = 8;

/**
 * @param {string} store
 * @param {string[]} ids
 */
async function getEach(store, ids) {
  const read = transact("readonly", (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore(store).get(id))),
  );
  return ((await ifPossible(read)) ?? []).filter(Boolean);
}

/**
 * @param {FullBuild} build
 * @param {string[]} ids
 * @param {AbortSignal} signal
 * @returns {Promise<Kept[]>}
 */
async function analyse(build, ids, signal) {
  /** @type {import("./play.js").RecordedPlay[]} An earlier release's result may have no moves. */
  const plays = (await getEach(PLAYS, ids)).filter((play) => play.recording);
  if (plays.length === 0) return [];
  /** @type {Kept[]} */
  let kept = [];
  await solve(build, "digest_job", [plays.map(({ recording }) => recording.save)], signal, (digests) => {
    kept = digests.map((digest, at) => ({ id: plays[at].id, method: METHOD, digest: digest ?? null }));
  });
  // If storage is full, they are worked out again next time.
  await ifPossible(
    transact("readwrite", (transaction) => Promise.all(kept.map((one) => transaction.objectStore(DIGESTS).put(one)))),
  );
  return kept;
}

/**
 * @param {FullBuild} build
 * @param {Game[]} games
 * @param {AbortSignal} signal It stops the work, and the answer then lacks games.
 * @param {(share: number) => void} [report] Called only if there is work to do.
 * @returns {Promise<DigestedGame[]>} In the same order, less those that have no moves to analyse.
 */
export async function withDigests(build, games, signal, report) {
  const ids = games.map(({ id }) => id);
  /** @type {Kept[]} */
  const stored = await getEach(DIGESTS, ids);
  const known = new Map(stored.filter(({ method }) => method === METHOD).map(({ id, digest }) => [id, digest]));
  const missing = ids.filter((id) => !known.has(id));
  for (let done = 0; done < missing.length && !signal.aborted; done += BATCH) {
    report?.(done / missing.length);
    for (const { id, digest } of await analyse(build, missing.slice(done, done + BATCH), signal)) known.set(id, digest);
  }
  return games.flatMap((game) => {
    const digest = known.get(game.id);
    return digest ? [{ ...game, digest }] : [];
  });
}

/**
 * One player's current games, of whatever board and kind.
 * @param {FullBuild} build
 * @param {string | null} owner With `null`, whoever played last.
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [report]
 * @returns {Promise<DigestedGame[]>} The latest first.
 */
export async function latestDigests(build, owner, signal, report) {
  const all = await listGroups();
  const groups = all.filter((group) => group.owner === (owner ?? all[0].owner)).slice(0, LATEST_GROUPS);
  const games = (await Promise.all(groups.map((group) => currentGames([group], ALL_TIME)))).flat();
  games.sort((a, b) => b.ended_at - a.ended_at);
  return withDigests(build, games, signal, report);
}
