// The solver and the generator beside those of another release, taking turns on the same work.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/run.js";
import { label, mean, printTable, rounded, timed } from "../support/measure.js";
import { followHints } from "../support/play.js";
import { CASES } from "./generation.js";

const ROUNDS = 5;

/**
 * Each piece of work counts with its best time, which a busy machine disturbs least.
 * @template Item
 * @param {any[]} builds `null` for one that cannot do this work.
 * @param {Item[]} items
 * @param {(build: any, item: Item) => unknown} work
 */
function meanTimes(builds, items, work) {
  const best = builds.map(() => items.map(() => Infinity));
  for (let round = 0; round < ROUNDS; round++) {
    items.forEach((item, index) =>
      builds.forEach((build, which) => {
        if (build) best[which][index] = Math.min(best[which][index], timed(() => work(build, item)).ms);
      }),
    );
  }
  return builds.map((build, which) => (build ? rounded(mean(best[which])) : "-"));
}

/** @param {import("../support/measure.js").Bench} bench */
export async function against({ core }) {
  if (!process.env.AGAINST) return console.log("\n## Against another release\n\nSkipped: AGAINST names no dist/.");
  const other = await import(pathToFileURL(resolve(process.env.AGAINST, "core.js")).href);
  await other.default();
  const stem = join(ROOT, "pkg", "play", "minesweeper");
  const rust = await import(pathToFileURL(`${stem}.js`).href);
  rust.initSync({ module: readFileSync(`${stem}_bg.wasm`) });
  const play = { ...rust, probabilities: (/** @type {unknown} */ position) => rust.odds_job(position, false) };

  const rows = CASES.map(({ rows, cols, mines, boards }) => [
    `Deal ${label({ rows, cols, mines })}`,
    ...meanTimes([other, core, play], [...Array(boards).keys()], (build, seed) => {
      const game = build.new_game({ rows, cols, mines, seed, no_guess: true });
      build.reveal(game, rows >> 1, cols >> 1);
      game.free();
    }),
  ]);
  /** @type {Record<string, object[]>} */
  const positions = { safe: [], guess: [] };
  for (let seed = 0; seed < 40; seed++) followHints(core, seed, (position, kind) => positions[kind].push(position));
  const some = positions.safe.filter((_, index) => index % 5 === 0);
  rows.push(
    ["Odds", ...meanTimes([other, core, play], some, (build, position) => build.probabilities(position))],
    ["Proof", ...meanTimes([other, core, null], some, (build, position) => build.hint(position))],
    ["Guess", ...meanTimes([other, core, null], positions.guess, (build, position) => build.hint(position))],
  );
  printTable(`Against another release (ms, mean of each piece's best of ${ROUNDS})`, [
    ["Work", "Its core.js", "Full build", "Play build"],
    ...rows,
  ]);
}
