// The play build: rules, dealing and counting. It is all the wasm that a game needs.

import * as rust from "../../pkg/play/minesweeper.js";
import { loadOnce, startBuild } from "./loading.js";

/** @typedef {import("./loading.js").Build<typeof rust>} PlayBuild */

let isCold = false;

export const loadPlay = loadOnce(async () => {
  const build = await startBuild(rust, new URL(PLAY_WASM, import.meta.url), new URL(PLAY_WORKER, import.meta.url));
  isCold = true;
  return build;
});

/** Plays the first move of a small game, once, if loaded. Browsers compile each wasm function at its first call. */
export function warmUp() {
  if (!isCold) return;
  isCold = false;
  const game = rust.new_game({ rows: 12, mines: 20, no_guess: true, seed: 0 });
  const attempt = rust.deal_job(rust.save_game(game), 4, 4, true);
  if (attempt.type === "done") game.lay(attempt.answer);
  game.tap("reveal", 4, 4);
  game.free();
}
