import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as full from "../../pkg/full/minesweeper.js";
import * as play from "../../pkg/play/minesweeper.js";

const wasm = (build) => readFileSync(new URL(`../../pkg/${build}/minesweeper_bg.wasm`, import.meta.url));
full.initSync({ module: wasm("full") });
play.initSync({ module: wasm("play") });
const { grade, grade_job, new_game, reveal, save_game } = full;

test("a grade has its stalls, and a board that needs a guess has none", () => {
  assert.deepEqual(grade(["...", "...", "*.*"], 0, 0), { logic: "medium", pair_stalls: 1, deep_stalls: 0 });
  assert.equal(grade(["..", "..", "*."], 0, 0), null);
  assert.equal(grade(["*.."], 0, 0), null);
});

test("bad input to grade gets the usual codes", () => {
  for (const layout of [null, [], ["*"], [".", ".."], ["x"]]) {
    assert.throws(() => grade(layout, 0, 0), { code: "invalid_option" });
  }
  for (const row of [1, -1, 0.5, "0", undefined]) assert.throws(() => grade([".*"], row, 0), { code: "out_of_range" });
});

test("a saved game has the grade that it was dealt", () => {
  for (const logic of ["easy", "medium", "hard", "evil"]) {
    const game = new_game({ logic, seed: 1 });
    assert.throws(() => grade_job(save_game(game), true), { code: "invalid_option" });
    assert.equal(reveal(game, 4, 4).generator, logic === "evil" ? "searched" : "uniform");
    assert.equal(grade_job(save_game(game), true).answer.logic, logic);
  }
});

test("a game lost at its first click has no grade", () => {
  const game = new_game({ layout: ["*.."] });
  reveal(game, 0, 0);
  assert.deepEqual(grade_job(save_game(game), false), { type: "done", answer: null });
});

test("a deal that outlasts a frame says so", () => {
  const save = save_game(new_game({ logic: "evil", seed: 1 }));
  assert.deepEqual(full.deal_job(save, 4, 4, true), { type: "too_slow" });
});

test("a refusal names the nearest request that works", () => {
  assert.throws(
    () => reveal(new_game({ rows: 5, cols: 5, mines: 2, logic: "evil", seed: 1 }), 0, 0),
    (error) => {
      const { nearest, ...request } = error.details;
      assert.deepEqual(request, { reason: "no_graded_board", rows: 5, cols: 5, mines: 2, logic: "evil" });
      assert.deepEqual(Object.keys(nearest), ["logic", "mines"]);
      assert.ok(error.message.endsWith(`try ${nearest.logic} with a mine count of ${nearest.mines}`));
      assert.equal(reveal(new_game({ rows: 5, cols: 5, ...nearest, seed: 2 }), 2, 2).generator, "uniform");
      return error.code === "no_board";
    },
  );
});

test("the play build refuses to deal a grade, which it could not check", () => {
  assert.throws(() => play.reveal(play.new_game({ logic: "easy" }), 4, 4), { code: "no_board" });
});
