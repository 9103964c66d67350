// Reads a save in the rules, whose memory no garbage collector frees.

/**
 * @template T
 * @param {Pick<import("../../engine/play.js").PlayBuild["rust"], "load_game">} rust
 * @param {Uint8Array} save
 * @param {(game: import("../../engine/types.js").GameHandle) => T} use
 */
export function withGame(rust, save, use) {
  const game = rust.load_game(save);
  try {
    return use(game);
  } finally {
    game.free();
  }
}
