// The page's collections. Each one listed here is exported and imported under its name.

import { isNewlyKept, isReplay } from "../replays/entry.js";
import { hasComeAsFar, isShelved } from "../shelf/entry.js";
import { isResult } from "../statistics/result.js";
import { Collection } from "./collection.js";

export const results = new Collection("results", isResult, 500);
export const shelf = new Collection("shelf", isShelved, 10, hasComeAsFar);
export const replays = new Collection("replays", isReplay, 10, isNewlyKept);

/** @type {Collection<any>[]} */
export const COLLECTIONS = [results, shelf, replays];
