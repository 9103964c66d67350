// examples/minimal, on what a plain `wasm-pack build --target web` writes. `npm test` runs that command first.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

test("the example is under 100 lines, and the module that it imports is typed", () => {
  assert.ok(read("examples/minimal/index.html").split("\n").length < 100);
  const types = read("pkg/minesweeper.d.ts");
  for (const signature of [
    "new_game(options?: GameOptions): GameHandle;",
    "reveal(game: GameHandle, row: number, col: number): BoardState;",
    "board_state(game: GameHandle): BoardState;",
  ])
    assert.ok(types.includes(signature), signature);
});
