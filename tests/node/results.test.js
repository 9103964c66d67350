import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, standing } from "../../pkg/full/minesweeper.js";
import { createResult, isResult } from "../../www/page/statistics/result.js";
import { bbbvPerSecond, count, efficiency, emptyTotals, tallyOf } from "../../www/page/statistics/tally.js";

initSync({ module: readFileSync(new URL("../../pkg/full/minesweeper_bg.wasm", import.meta.url)) });

const SAMPLE = JSON.parse(readFileSync(new URL("../fixtures/storage/result-1.json", import.meta.url), "utf8"));
const LOSS = { won: false };
const HELPED = { eligible: false, time_ms: 1 };

const series = (...changes) =>
  changes.map((change, index) => ({ ...SAMPLE, id: `${index}`, ended_at: index, ...change }));

function totalsOf(results) {
  const totals = emptyTotals();
  for (const result of results) count(totals, result, standing);
  return totals;
}

const tally = (results, kind = "no_guess") => tallyOf(totalsOf(results), { level: "beginner", kind });

test("a new result has the sample's shape, and is named by its game", () => {
  const added = { assisted: false, paused: false, date: null };
  const result = createResult({ ...SAMPLE, status: "won" }, { ...SAMPLE, ...added, id: 255 }, SAMPLE.ended_at);
  assert.deepEqual(result, { ...SAMPLE, ...added, id: "00000000000000ff" });
});

test("a result with any field missing or wrong is refused", () => {
  assert.ok(isResult(SAMPLE));
  for (const field of Object.keys(SAMPLE)) {
    for (const value of [undefined, -1, 1.5, []]) assert.ok(!isResult({ ...SAMPLE, [field]: value }), field);
  }
  for (const value of [null, "text", { ...SAMPLE, version: 2 }, { ...SAMPLE, ended_at: 9e15 }])
    assert.ok(!isResult(value));
});

test("streaks follow the order of play, and a helped win leaves them alone", () => {
  const { games, wins, streak, bestStreak } = tally(series({}, {}, HELPED, {}, LOSS, {}, HELPED));
  assert.deepEqual({ games, wins, streak, bestStreak }, { games: 7, wins: 6, streak: 1, bestStreak: 3 });
});

test("levels and kinds of board are kept apart", () => {
  assert.equal(tally(series({}, { no_guess: false }, { level: "expert" }, { level: null })).games, 1);
});

test("the best times are the five fastest eligible wins", () => {
  const results = series(HELPED, { ...LOSS, time_ms: 2 }, ...[90, 10, 100, 30, 20, 40].map((time_ms) => ({ time_ms })));
  assert.deepEqual(
    tally(results).best.map(({ time_ms }) => time_ms),
    [10, 20, 30, 40, 90],
  );
});

test("only a strictly faster eligible win on a level is a record", () => {
  const others = [HELPED, { ...LOSS, time_ms: 1 }, { level: null, time_ms: 1 }, { time_ms: 5 }];
  assert.deepEqual(totalsOf(series({}, { time_ms: 5 }, ...others)).records, [0, 1]);
});

test("an old result is sorted by its origin, and a known board's loss ends no streak", () => {
  const known = ["seeded", "fixed", "shared", "daily", "replayed"].map((origin) => ({ origin, ...LOSS }));
  const results = series({}, ...known, {}).map((result) => ({ ...result, no_guess: false }));
  assert.deepEqual([tally(results, "classic").games, tally(results, "classic").streak], [2, 2]);
  assert.equal(tally(results, "known").games, 5);
});

test("a stored win by the first click is kept, but is not the best", () => {
  const { wins, streak, best } = tally(series({ time_ms: 0, bbbv: 1 }, {}));
  assert.deepEqual([wins, streak, best.map(({ time_ms }) => time_ms)], [2, 2, [SAMPLE.time_ms]]);
});

test("a paused win extends the streak and sets no time", () => {
  const { streak, best } = tally(series({ eligible: false, assisted: false, paused: true }));
  assert.deepEqual([streak, best], [1, []]);
});

test("rates use the solved 3BV, and never divide by zero", () => {
  const result = { ...SAMPLE, bbbv: 30, bbbv_solved: 10, time_ms: 4000, clicks: 20 };
  assert.deepEqual([bbbvPerSecond(result), efficiency(result)], [2.5, 0.5]);
  assert.deepEqual([bbbvPerSecond({ ...result, time_ms: 0 }), efficiency({ ...result, clicks: 0 })], [null, null]);
});
