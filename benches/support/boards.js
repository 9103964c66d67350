// Dealt boards, and what they look like.

/**
 * Deals a board, and opens cells until the game's end shows its mines.
 * @param {import("./measure.js").Core} core
 * @param {Parameters<import("./measure.js").Core["new_game"]>[0]} options
 * @param {[number, number]} first
 */
export function dealtBoard(core, options, first) {
  const game = core.new_game(options);
  let state = core.reveal(game, ...first);
  for (let cell = 0; state.status === "playing"; cell++) {
    state = core.reveal(game, Math.floor(cell / state.cols), cell % state.cols);
  }
  game.free();
  const layout = state.cells.map((row) => row.replace(/./g, (cell) => ("*XF".includes(cell) ? "*" : ".")));
  return { layout, generator: state.generator };
}

/**
 * @param {import("./measure.js").Size} size
 * @returns {[number, number]}
 */
export function centre({ rows, cols }) {
  return [rows >> 1, cols >> 1];
}

/** @param {string[]} layout */
export function touchingPairs(layout) {
  const mine = (/** @type {number} */ row, /** @type {number} */ col) => Number(layout[row]?.[col] === "*");
  let pairs = 0;
  for (let row = 0; row < layout.length; row++) {
    for (let col = 0; col < layout[row].length; col++) {
      const later = mine(row, col + 1) + mine(row + 1, col - 1) + mine(row + 1, col) + mine(row + 1, col + 1);
      pairs += mine(row, col) * later;
    }
  }
  return pairs;
}
