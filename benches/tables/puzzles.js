// The time to find a puzzle of each pattern, and for each rating.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as rust from "../../pkg/full/minesweeper.js";
import { ROOT } from "../../scripts/setup/run.js";
import { percentile, printTable, rounded, timed } from "../support/measure.js";

const RATINGS = [400, 800, 1200, 1600, 2000, 3000, 4000, 6000, 10_000];

/**
 * @param {number} rating
 * @param {number} count
 */
function rowAt(rating, count) {
  /** @type {number[]} */
  const difficulties = [];
  const find = (/** @type {number} */ seed) => {
    const attempt = rust.rated_puzzle_job(`${seed}`, rating, false);
    if (attempt.type === "done") difficulties.push(attempt.answer.difficulty);
  };
  const times = Array.from({ length: count }, (_, seed) => timed(() => find(seed)).ms);
  return [
    `${rating}`,
    `${percentile(difficulties, 50)}`,
    rounded(percentile(times, 50)),
    rounded(percentile(times, 100)),
  ];
}

/** @param {import("../support/measure.js").Bench} bench */
export function puzzles({ full }) {
  const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path));
  rust.initSync({ module: read("pkg/full/minesweeper_bg.wasm") });
  /** @type {{ patterns: rust.Pattern[] }[]} */
  const lessons = JSON.parse(`${read("www/page/learn/lessons.json")}`);
  const rows = lessons
    .flatMap(({ patterns }) => patterns)
    .map((pattern) => {
      const find = (/** @type {number} */ seed) => timed(() => rust.pattern_puzzle_job(`${seed}`, pattern, false)).ms;
      const times = Array.from({ length: full ? 200 : 50 }, (_, seed) => find(seed));
      return [pattern, rounded(percentile(times, 50)), rounded(percentile(times, 100))];
    });
  printTable("Finding a puzzle (ms)", [["Pattern", "Median", "Slowest"], ...rows]);
  const byRating = RATINGS.map((rating) => rowAt(rating, full ? 50 : 10));
  printTable("Finding a rated puzzle", [["Rating", "Median difficulty", "Median ms", "Slowest ms"], ...byRating]);
}
