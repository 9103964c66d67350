// The public `analyse`, and the coach on a real player's games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import initCore, { new_game, reveal, save_game, toggle_flag, undo } from "../../dist/core.js";
import init, { analyse, convert, read_file } from "../../dist/files.js";
import * as rust from "../../pkg/full/minesweeper.js";
import { readRealGames, whyNoRealGames as skip } from "../real-games.js";

await Promise.all([init(), initCore()]);
rust.initSync({ module: readFileSync(new URL("../../pkg/full/minesweeper_bg.wasm", import.meta.url)) });

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("every change to the board is a move, with null for what does not apply", () => {
  const game = new_game({ layout: [".....", ".....", ".*.*.", "....."] });
  reveal(game, 0, 0);
  toggle_flag(game, 2, 1);
  reveal(game, 2, 2);
  undo(game);
  reveal(game, 2, 3);
  const bytes = save_game(game);
  const { moves, spent_ms, lost_by, ...report } = analyse(bytes);
  assert.deepEqual(report, read_file(bytes));
  assert.deepEqual(
    moves.map(({ kind, row, col, verdict, risk, pattern }) => [kind, row, col, verdict, risk, pattern]),
    [
      ["reveal", 0, 0, null, null, null],
      ["flag", 2, 1, null, null, null],
      ["reveal", 2, 2, "proven", 0, "1-1"],
      ["undo", null, null, null, null, null],
      ["reveal", 2, 3, "mistake", 1, null],
    ],
  );
  assert.equal(lost_by, "misread");
  assert.equal(sum(Object.values(spent_ms)), report.time_ms);
});

test("a board or a position is refused, since nobody played it", () => {
  for (const bytes of [Uint8Array.of(3, 1, 0, 1, 2, 0), new TextEncoder().encode("###\n121\n000")])
    assert.throws(() => analyse(bytes), { code: "invalid_file", message: /no game to analyse/ });
});

const games = skip ? [] : readRealGames();

test("a real game's causes add up to its clock, in any format and without the pointer's motion", { skip }, () => {
  for (const { name, bytes } of games.filter((_, index) => index % 5 === 0)) {
    const { moves, spent_ms, time_ms } = analyse(bytes, name);
    assert.equal(sum(Object.values(spent_ms)), time_ms);
    assert.equal(moves.at(-1).time_ms, time_ms);
    for (const copy of [convert(bytes, "evf"), rust.without_motion(convert(bytes, "save"))])
      assert.deepEqual(analyse(copy).spent_ms, spent_ms, name);
  }
});

test("the odd and the even real games give the same first finding, and the trend is their fall", { skip }, () => {
  const saves = games.map(({ bytes }) => convert(bytes, "save"));
  const digests = rust.digest_job(saves, false).answer;
  for (const parity of [0, 1]) {
    // The page reads the latest 50 wins.
    const latest = digests.filter((_, index) => index % 2 === parity).slice(-50);
    assert.equal(rust.coach_report(latest.reverse()).findings[0].topic.cause, "wasted_clicks");
  }
  const { from, to, direction } = rust.trend(Float64Array.from(digests, ({ time_ms }) => time_ms / 1000)).overall;
  assert.deepEqual([Math.round(from), Math.round(to), direction], [83, 66, "down"]);
});
