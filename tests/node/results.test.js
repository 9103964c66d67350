import assert from "node:assert/strict";
import { test } from "node:test";
import { rust, sample } from "./page-support.js";

const { averages, count, emptyTotals, recordHolder, recordIds, tallyOf } = await import("../../www/page/data/tally.js");
const { OldEntries } = await import("../../www/page/data/upgrade.js");
const { toRecord } = await import("../../www/page/data/index-keys.js");

const SAMPLE = sample("result-1");
/** A result of the first release, as it is read now. Nothing if it is refused. */
const upgraded = (old) => new OldEntries([]).results([old]).plays[0]?.ending.result;
const standing = (old) => rust.standing(upgraded({ ...old, id: SAMPLE.id }));
const LOSS = { won: false };
const HELPED = { eligible: false, time_ms: 1 };

const series = (...changes) =>
  changes.map((change, index) => ({ ...SAMPLE, id: `${index}`, ended_at: index, ...change }));

function totalsOf(results) {
  const totals = emptyTotals();
  for (const result of results)
    count(totals, { ...upgraded({ ...result, id: SAMPLE.id }), id: result.id }, standing(result));
  return totals;
}

const tally = (results, kind = "no_guess") => tallyOf(totalsOf(results), { board: "beginner", kind });

test("a result with any field missing or wrong is refused", () => {
  const result = upgraded(SAMPLE);
  assert.ok(rust.standing(result));
  for (const [field, value] of Object.entries(result)) {
    const wrong = [1.5, [], "text", ...(value === null || field === "level" ? [] : [undefined])];
    for (const value of wrong) assert.equal(rust.standing({ ...result, [field]: value }), undefined, field);
  }
  for (const field of Object.keys(SAMPLE)) assert.equal(upgraded({ ...SAMPLE, [field]: -1 }), undefined, field);
  for (const old of [
    null,
    "text",
    { ...SAMPLE, version: 2 },
    { ...SAMPLE, ended_at: 9e15 },
    { ...SAMPLE, date: "2026-02-30" },
  ])
    assert.equal(upgraded(old), undefined);
  for (const field of ["flagged", "restarted", "utc_offset"])
    assert.equal(upgraded({ ...SAMPLE, [field]: 1e6 }), undefined, field);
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

test("only a strictly faster eligible win is a record", () => {
  const others = [HELPED, { ...LOSS, time_ms: 1 }, { time_ms: 5 }];
  assert.deepEqual([...recordIds(totalsOf(series({}, { time_ms: 5 }, ...others)))], ["0", "1"]);
});

test("an old result is sorted by its origin, and a known board's loss ends no streak", () => {
  const known = ["seeded", "fixed", "shared", "daily", "replayed"].map((origin) => ({ origin, ...LOSS }));
  const results = series({}, ...known, {}).map((result) => ({ ...result, no_guess: false }));
  assert.deepEqual([tally(results, "classic").games, tally(results, "classic").streak], [2, 2]);
  assert.deepEqual([tally(results, "known").games, tally(results, "daily").games], [4, 1]);
});

test("a stored win by the first click is kept, but is not the best", () => {
  const { wins, streak, best } = tally(series({ time_ms: 0, bbbv: 1 }, {}));
  assert.deepEqual([wins, streak, best.map(({ time_ms }) => time_ms)], [2, 2, [SAMPLE.time_ms]]);
});

test("a paused win extends the streak and sets no time", () => {
  const { streak, best } = tally(series({ eligible: false, assisted: false, paused: true }));
  assert.deepEqual([streak, best], [1, []]);
});

test("an ineligible result of the first release counts as helped only on a random board", () => {
  const reason = (origin) => standing({ ...SAMPLE, origin, eligible: false }).no_record;
  assert.equal(reason("random"), "help");
  for (const origin of ["seeded", "fixed", "shared", "daily", "replayed"]) assert.equal(reason(origin), "known_board");
});

test("rates use the solved 3BV, and never divide by zero", () => {
  const pace = (changes) => {
    const result = { ...SAMPLE, bbbv: 30, bbbv_solved: 10, time_ms: 4000, clicks: 20, ...changes };
    return [standing(result).bbbv_rate, standing(result).efficiency];
  };
  assert.deepEqual(pace({}), [2.5, 0.5]);
  assert.deepEqual(pace({ time_ms: 0, clicks: 0 }), [null, null]);
});

test("each measure has its own record, and games without flags have theirs too", () => {
  const { records } = tally(
    series(
      { time_ms: 10_000, flagged: true },
      { time_ms: 20_000, bbbv_solved: 50, clicks: 100, flagged: true },
      { time_ms: 30_000, clicks: 20, flagged: false },
      { time_ms: 25_000, flagged: false },
      // An earlier release's, which does not say whether it had flags.
      { time_ms: 24_000 },
    ),
  );
  assert.deepEqual(
    records.map(({ names }) => names.join(" ")),
    ["time bbbv_rate efficiency", "bbbv_rate", "nf_time nf_bbbv_rate efficiency nf_efficiency", "nf_time nf_bbbv_rate"],
  );
  assert.equal(recordHolder({ records }, "nf_time").time_ms, 25_000);
});

test("an average is of the latest timed wins, and waits until there are enough", () => {
  const wins = [9, 1, 2, 4, 5, 8].map((seconds) => ({ time_ms: 1000 * seconds, bbbv_solved: 40, clicks: 80 }));
  const summed = tally(series(...wins, LOSS, HELPED));
  assert.deepEqual(averages(summed, 5), { time_ms: 4000, bbbv_rate: 16.6, efficiency: 0.5 });
  assert.equal(averages(summed, 12), undefined);
});

test("a day's summary starts again at the device's midnight", () => {
  const at = (day, hour) => new Date(2026, 4, day, hour, 30).getTime();
  const { lastDay } = tally(
    series(
      { ended_at: at(1, 23), time_ms: 1000 },
      { ended_at: at(2, 0), time_ms: 5000 },
      { ended_at: at(2, 12), time_ms: 2000, ...LOSS },
      { ended_at: at(2, 23), ...HELPED },
    ),
  );
  assert.deepEqual(lastDay, {
    day: Date.UTC(2026, 4, 2) / 86_400_000,
    games: 3,
    wins: 2,
    playedMs: 7001,
    bestMs: 5000,
  });
});

test("each custom size counts apart, and only the last played keep their lists", () => {
  const sizes = Array.from({ length: 300 }, (_, index) => ({ level: null, rows: 30, cols: 30, mines: 1 + index }));
  const totals = totalsOf(series(...sizes.flatMap((size) => Array(20).fill(size)), { ...sizes[0], time_ms: 50_000 }));
  const tallies = Object.values(totals.tallies);
  assert.deepEqual([tallies.length, tallies.filter(({ recent }) => recent.length > 0).length], [300, 12]);
  const first = tallyOf(totals, { board: "30x30x1", kind: "no_guess" });
  assert.deepEqual([first.games, first.streak, first.hasWholeLists], [21, 21, false]);
  assert.equal(recordHolder(first, "time").time_ms, SAMPLE.time_ms);
});

test("a result with no recording is indexed under the kind that the rules give it", () => {
  for (const origin of ["random", "daily", "shared", "replayed", "fixed", "seeded"]) {
    for (const { no_guess, logic = null, guesses = "luck" } of rust.kinds_on_offer()) {
      const result = { ...upgraded(SAMPLE), origin, no_guess, logic, guesses };
      const [, , kind] = toRecord({ id: SAMPLE.id, ending: { order: 0, result } }).places.games;
      assert.equal(kind, rust.standing(result).kind);
    }
  }
});
