// The full build: the play build with hints, replays, links and files.

import * as rust from "../../pkg/full/minesweeper.js";
import { codedError } from "./errors.js";
import { loadOnce, startBuild } from "./loading.js";

/** @typedef {import("./loading.js").Build<typeof rust>} FullBuild */

let hasLoaded = false;

export const loadFull = loadOnce(async () => {
  const build = await startBuild(rust, new URL(FULL_WASM, import.meta.url), new URL(FULL_WORKER, import.meta.url));
  hasLoaded = true;
  return build;
});

/** Its functions, for callers that cannot wait. */
export function full() {
  if (!hasLoaded) throw codedError("load_failed", "call `await init()` first");
  return rust;
}
