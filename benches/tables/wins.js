// What a guess costs in the shipped build, and a plain count of the games won. `npm run wins` measures those closely.
import { mean, percentile, printTable, rounded } from "../support/measure.js";
import { followHints } from "../support/play.js";

/** @param {import("../support/measure.js").Bench} bench */
export function wins({ core, full }) {
  const games = full ? 10_000 : 500;
  /** @type {number[]} */
  const guessTimes = [];
  let won = 0;
  for (let seed = 0; seed < games; seed++) {
    if (followHints(core, seed, (_, kind, ms) => kind === "guess" && guessTimes.push(ms))) won++;
  }
  const share = won / games;
  const standardError = Math.sqrt((share * (1 - share)) / games);
  const wonText = `${(100 * share).toFixed(1)}% ± ${(100 * standardError).toFixed(1)}`;
  const slowest = rounded(percentile(guessTimes, 100));
  printTable("Expert games won by following hints, from a safe corner", [
    ["Games", "Won ± standard error", "Guesses", "Mean (ms)", "Target", "Slowest (ms)", "Target"],
    [`${games}`, wonText, `${guessTimes.length}`, rounded(mean(guessTimes)), "under 20", slowest, "about 1000"],
  ]);
}
