// Analyses games in a worker when they are first asked for, and keeps their digests until the rules' build changes.

import { solve } from "../../engine/solver-client.js";
import { ALL_TIME, findMainGroup, listGroups, nameGroups } from "./coached.js";
import { DIGESTS, ifPossible, PLAYS, transact } from "./database.js";
import { currentGames, readSample } from "./sample.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Digest } from "../../engine/types.js"
 * @import { Game, Group } from "./coached.js"
 * @typedef {Game & { digest: Digest }} DigestedGame
 * @typedef {Map<string, Digest | null>} Digests By id. A game whose moves are missing or damaged has none.
 * @typedef {{ build: FullBuild, signal: AbortSignal, report?: (share: number) => void }} Work
 *   The signal stops it, and its answer then lacks games. It reports only if there is a game to analyse.
 */

/** The build is named by its content, so any change to the analysis changes this. */
const METHOD = FULL_WASM;
/** A worker's share of the work, after which the progress shows and the digests are safe. */
const BATCH = 25;
/** Drills draw on so many of a player's boards and kinds, those played last. */
const LATEST_GROUPS = 8;

/**
 * @param {Work} work
 * @param {string[]} ids
 * @param {Digests} digests It takes the answers.
 */
async function analyse({ build, signal }, ids, digests) {
  /** @type {(import("./play.js").Play | undefined)[]} */
  const plays = await transact("readonly", (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore(PLAYS).get(id))),
  );
  const saves = plays.map((play) => play?.recording?.save ?? new Uint8Array());
  await solve(build, "digest_job", [saves], signal, (found) =>
    ids.forEach((id, at) => digests.set(id, found[at] ?? null)),
  );
}

/**
 * @param {Work} work
 * @param {Group[]} groups
 * @param {string} period The name under which the digests are kept with the groups'. Empty for all time.
 * @param {import("./sample.js").Sample} sample
 * @returns {Promise<DigestedGame[]>} Its current games, the latest first, less those that have no moves to analyse.
 */
export async function digestCurrent(work, groups, period, sample) {
  const games = currentGames(sample);
  if (games.length === 0) return [];
  const key = `digests ${nameGroups(groups)} ${period}`;
  const kept = await transact("readonly", (transaction) => transaction.objectStore(DIGESTS).get(key));
  const ids = games.map(({ id }) => id);
  /** @type {Digests} */
  const earlier = kept?.method === METHOD ? kept.digests : new Map();
  const digests = new Map([...earlier].filter(([id]) => ids.includes(id)));
  const missing = ids.filter((id) => !digests.has(id));
  for (let done = 0; done < missing.length && !work.signal.aborted; done += BATCH) {
    work.report?.(done / missing.length);
    await analyse(work, missing.slice(done, done + BATCH), digests);
    // If storage is full, they are worked out again next time.
    const record = { id: key, method: METHOD, digests };
    await ifPossible(transact("readwrite", (transaction) => transaction.objectStore(DIGESTS).put(record)));
  }
  return games.flatMap((game) => {
    const digest = digests.get(game.id);
    return digest ? [{ ...game, digest }] : [];
  });
}

/** @type {(work: Work, group: Group) => Promise<DigestedGame[]>} */
const digestGroup = async (work, group) => digestCurrent(work, [group], "", await readSample([group], ALL_TIME));

/** @param {FullBuild} build Analyses the games that You opens on, so that it need not wait for them. */
export async function prepareCoach(build) {
  const main = await findMainGroup(await listGroups());
  if (main) await digestGroup({ build, signal: new AbortController().signal }, main);
}

/**
 * One player's current games, of whatever board and kind.
 * @param {FullBuild} build
 * @param {string} owner
 * @param {AbortSignal} signal
 * @returns {Promise<DigestedGame[]>} The latest first.
 */
export async function latestDigests(build, owner, signal) {
  const groups = (await listGroups()).filter((group) => group.owner === owner).slice(0, LATEST_GROUPS);
  const games = [];
  for (const group of groups) games.push(...(await digestGroup({ build, signal }, group)));
  return games.sort((a, b) => b.ended_at - a.ended_at);
}
