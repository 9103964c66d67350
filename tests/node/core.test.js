import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as core from "../../dist/core.js";
import * as files from "../../dist/files.js";

test("a call before init says what to do, and init may be called twice", async () => {
  assert.throws(() => core.new_game(), /await init/);
  await Promise.all([init(), init()]);
  await init();
  assert.equal(core.board_state(core.new_game()).status, "ready");
});

test("a game is played, saved and loaded", () => {
  const game = core.new_game({ layout: ["*..", "...", "..*"] });
  core.reveal(game, 0, 1);
  core.toggle_flag(game, 0, 0);
  const copy = core.load_game(Buffer.from(core.save_game(game)));
  assert.deepEqual(core.chord(copy, 0, 1).cells, ["F10", "121", "###"]);
  assert.deepEqual(core.board_state(game).cells, ["F1#", "###", "###"]);
});

test("a rule for guesses moves the mines, and the review judges the whole move", async () => {
  await files.default();
  const game = core.new_game({ layout: ["*..."], guesses: "strict" });
  core.reveal(game, 0, 1);
  assert.deepEqual(core.reveal(game, 0, 2).cells, ["#1X#"]);
  const review = { verdict: "needless_guess", row: 0, col: 2, probability: 0.5, forced: false, risk: 0.5 };
  assert.deepEqual(core.review(game), { ...review, safe: [[0, 3]] });
  assert.deepEqual(files.read_file(core.save_game(game)).layout, ["..*."]);
  core.undo(game);
  assert.deepEqual(files.read_file(core.save_game(game)).layout, ["*..."]);
});

test("a bad grade or rule is refused by name", () => {
  assert.throws(() => core.new_game({ logic: "insane" }), { code: "invalid_option", message: /easy, medium, hard/ });
  assert.throws(() => core.new_game({ guesses: true }), { code: "invalid_option", message: /luck, fair, strict/ });
  assert.throws(() => core.new_game({ logic: "easy", no_guess: false }), { code: "invalid_option", message: /logic/ });
});

test("anything but a live handle is refused with a code", () => {
  const game = core.new_game();
  game.free();
  game.free();
  for (const bad of [game, null, undefined, 3, {}]) {
    assert.throws(() => core.reveal(bad, 0, 0), { code: "invalid_option", message: /handle/ });
  }
});

test("bad coordinates are refused through the glue too", () => {
  const game = core.new_game();
  for (const bad of [-1, 1.5, NaN, "3", 9, 2 ** 32, null, undefined, 1n, Symbol("row")]) {
    assert.throws(() => core.reveal(game, bad, 0), { code: "out_of_range", message: /from 0 to 8/ });
  }
  assert.equal(core.board_state(game).status, "ready");
});

test("a layout is measured, and a bad one is refused with its fault", () => {
  assert.deepEqual(core.measure(["...*.*.."]), { bbbv: 3, openings: 2, islands: 1, zini: 3 });
  for (const bad of [undefined, "..*", [], [""], ["*", ".."], [".x"], [3], ["**"], [".".repeat(256)]]) {
    assert.throws(() => core.measure(bad), { code: "invalid_option", message: /layout|safe cell/ }, `${bad}`);
  }
});

test("a file has the measures of its board, and solved 3BV only if it was played", async () => {
  await files.default();
  const figures = (text) => {
    const { openings, islands, zini, bbbv_solved } = files.read_file(new TextEncoder().encode(text));
    return [openings, islands, zini, bbbv_solved];
  };
  assert.deepEqual(figures("08 01 00 02 03 00 05 00"), [2, 1, 3, null]);
  assert.deepEqual(figures("8x1x2\n001?H?HH"), [2, 1, 3, 1]);
  assert.deepEqual(figures("8x1x2\n001HHHHH"), [null, null, null, null]);
});
