// The page's collections. Each one listed here is exported and imported under its name.

import { isReplay } from "../replays/entry.js";
import { isShelved } from "../shelf/entry.js";
import { isResult } from "../statistics/result.js";
import { Collection } from "./collection.js";

export const results = new Collection("results", isResult);
export const shelf = new Collection("shelf", isShelved);
export const replays = new Collection("replays", isReplay);

/** @type {Collection<any>[]} */
export const COLLECTIONS = [results, shelf, replays];

const LATEST_REPLAYS_KEPT = 100;

/** Newest first. */
export async function keptReplays() {
  return (await replays.read()).entries.sort((a, b) => b.ended_at - a.ended_at);
}

/** Keeps the latest, and every record. */
export async function trimReplays() {
  for (const { id, record } of (await keptReplays()).slice(LATEST_REPLAYS_KEPT)) if (!record) await replays.remove(id);
}
