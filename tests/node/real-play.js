// Positions from seeded games that are played by following hints.

import init, { hint, new_game, reveal } from "../../dist/core.js";

await init();

const KINDS = [
  { level: "expert" },
  { level: "expert", logic: "evil" },
  { level: "intermediate", logic: "hard" },
  { rows: 10, cols: 10, mines: 24, no_guess: true },
];

/** Yields each position of so many games of each kind, with its hint. */
export function* realPlay(games) {
  for (let seed = 0; seed < games; seed++) {
    for (const kind of KINDS) {
      const game = new_game({ ...kind, seed });
      for (let state = reveal(game, 3, 3); state.status === "playing";) {
        const advice = hint(state);
        yield { state, advice, isDeep: advice.steps.some((step) => "argument" in step) };
        for (const cell of advice.steps.at(-1)?.safe ?? [[advice.row, advice.col]]) state = reveal(game, ...cell);
      }
      game.free();
    }
  }
}
