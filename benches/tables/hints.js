// The time for a hint in expert games, beside that of the odds of the same positions.
import { percentile, printTable, rounded, spread, timed } from "../support/measure.js";

/** @type {Record<string, import("../../www/core.js").GameOptions>} */
const KINDS = { Classic: {}, "No guessing": { no_guess: true }, Evil: { logic: "evil" } };

/** @param {import("../support/measure.js").Bench} bench */
export function hints({ core, full }) {
  const rows = Object.entries(KINDS).flatMap(([name, options]) => {
    /** @type {{ ms: number, oddsMs: number, isDeep: boolean }[]} */
    const runs = [];
    for (let seed = 0; seed < (full ? 2000 : 300); seed++) {
      const game = core.new_game({ level: "expert", seed, ...options });
      for (let state = core.reveal(game, 3, 3); state.status === "playing";) {
        const { result: hint, ms } = timed(() => core.hint(state));
        if (!hint) throw new Error(`No hint in the running game of seed ${seed}.`);
        const isDeep = hint.steps.some((step) => "argument" in step);
        runs.push({ ms, oddsMs: timed(() => core.probabilities(state)).ms, isDeep });
        for (const [row, col] of hint.steps.at(-1)?.safe ?? [[hint.row, hint.col]]) state = core.reveal(game, row, col);
      }
      game.free();
    }
    return [runs, runs.filter(({ isDeep }) => isDeep)].map((some, index) => {
      const times = some.map(({ ms }) => ms);
      const odds = spread(some.map(({ oddsMs }) => oddsMs));
      return [
        name,
        index ? "More than two numbers" : "All",
        `${some.length}`,
        spread(times),
        rounded(percentile(times, 100)),
        odds,
      ];
    });
  });
  printTable("A hint on 30x16/99 (ms, median / 99th percentile; the target is a 99th under 16)", [
    ["Games", "Hints", "Positions", "Hint", "Slowest", "Odds"],
    ...rows,
  ]);
}
