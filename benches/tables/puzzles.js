// The time to find a puzzle of each pattern.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as rust from "../../pkg/full/minesweeper.js";
import { ROOT } from "../../scripts/setup/run.js";
import { percentile, printTable, rounded, timed } from "../support/measure.js";

/** @param {import("../support/measure.js").Bench} bench */
export function puzzles({ full }) {
  const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path));
  rust.initSync({ module: read("pkg/full/minesweeper_bg.wasm") });
  /** @type {{ patterns: rust.Pattern[] }[]} */
  const lessons = JSON.parse(`${read("www/page/learn/lessons.json")}`);
  const rows = lessons
    .flatMap(({ patterns }) => patterns)
    .map((pattern) => {
      const find = (/** @type {number} */ seed) => timed(() => rust.puzzle_job(`${seed}`, pattern, 0, false)).ms;
      const times = Array.from({ length: full ? 200 : 50 }, (_, seed) => find(seed));
      return [pattern, rounded(percentile(times, 50)), rounded(percentile(times, 100))];
    });
  printTable("Finding a puzzle (ms)", [["Pattern", "Median", "Slowest"], ...rows]);
}
