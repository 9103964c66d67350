// Takes in plays from elsewhere: an export, or an earlier release's storage. Adding the same ones again changes nothing.

import { full } from "../../engine/full.js";
import { DIGESTS, PLAYS, SET_ASIDE, SUMS, TOTALS, transact } from "./database.js";
import { LAST_ORDER } from "./journal.js";
import { toRecord } from "./index-keys.js";
import { merge } from "./play.js";
import { playOfSave } from "./upgrade.js";

/** @import { Play } from "./play.js" */

/**
 * Revisions count only within one device, so the moves themselves say which copy has come further.
 * @param {Play} held
 * @param {Play} copy
 * @returns {"behind" | "ahead" | "apart"} Where the copy is. One that is level counts as behind.
 */
function compare({ recording: own }, { recording: other }) {
  if (!own || !other) return other ? "ahead" : "behind";
  try {
    if (full().continues(own.save, other.save)) return "behind";
    return full().continues(other.save, own.save) ? "ahead" : "apart";
  } catch {
    // One of them cannot be read, so it is not written over the other.
    return "behind";
  }
}

/**
 * @param {import("./database.js").Transaction<"readwrite">} transaction
 * @param {Play} copy
 * @param {Play | undefined} held
 * @returns {Promise<string>} The id of the play that has the copy's moves.
 */
async function add(transaction, copy, held) {
  const plays = transaction.objectStore(PLAYS);
  const place = held && compare(held, copy);
  const recording = place === "ahead" ? copy.recording : undefined;
  const merged = held ? merge(held, { ...copy, recording, revision: held.revision + 1 }) : copy;
  // A first-release result that comes with its replay knows its date.
  const ending = (recording && !held?.recording && copy.ending) || merged.ending;
  plays.put(toRecord({ ...merged, ending })).catch(() => {});
  // Two files of one game may differ in their flags and their first moments.
  if (place !== "apart" || !copy.recording || copy.imported) return copy.id;
  // It went another way on another device, or in a tab of an earlier release. No moves are lost: it becomes a play too.
  const other = playOfSave(full().as_another_play(copy.recording.save), copy.recording.played_at);
  return add(transaction, other, await plays.get(other.id));
}

/**
 * Adds them all, or none.
 * @param {Play[]} copies
 * @param {Record<string, string>} [setAside] Text that could not be read, by name.
 * @returns {Promise<{ ids: string[], results: number }>} Where each one's moves are now, and how many results were new.
 */
export function addPlays(copies, setAside = {}) {
  return transact("readwrite", async (transaction) => {
    const plays = transaction.objectStore(PLAYS);
    const sums = transaction.objectStore(SUMS);
    const stored = await Promise.all(copies.map(({ id }) => plays.get(id)));
    const outcome = { ids: /** @type {string[]} */ ([]), results: 0 };
    const seen = new Set();
    for (const [index, copy] of copies.entries()) {
      const held = seen.has(copy.id) ? await plays.get(copy.id) : stored[index];
      seen.add(copy.id);
      outcome.results += Number(Boolean(copy.ending && !held?.ending));
      outcome.ids.push(await add(transaction, copy, held));
    }
    // A replay file's date may lie in the future, and its game is in no total.
    const own = copies.filter(({ imported }) => !imported);
    const last = Math.max(
      (await sums.get(LAST_ORDER)) ?? 0,
      ...own.map(({ order, ending }) => Math.max(order, ending?.order ?? 0)),
    );
    await sums.put(last, LAST_ORDER);
    // Drop the totals: streaks depend on order, and these plays may be older than those summed.
    if (own.some(({ ending }) => ending)) await sums.delete(TOTALS);
    if (copies.length > 0) await transaction.objectStore(DIGESTS).clear();
    for (const [name, text] of Object.entries(setAside)) await transaction.objectStore(SET_ASIDE).put(text, name);
    return outcome;
  });
}
