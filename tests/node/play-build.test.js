// The play build, byte for byte as it ships, answers as the full one does. The other tests here use the full one.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, * as core from "../../dist/core.js";
import * as play from "../../pkg/play/minesweeper.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { games } = JSON.parse(read("../fixtures/release-1.json"));
const shipped = readdirSync(new URL("../../dist", import.meta.url)).find((name) => /^play-.*\.wasm$/.test(name));

play.initSync({ module: read(`../../dist/${shipped}`) });
await init();

function thrown(call) {
  try {
    call();
  } catch ({ code, message, details }) {
    return { code, message, details };
  }
}

test("bad input gets the same coded error, and never a trap", () => {
  for (const options of [{ rows: 0 }, { mines: 81 }, { level: "x" }, { seed: -1 }, { layout: ["*", ".."] }, { a: 1 }]) {
    const error = thrown(() => play.new_game(options));
    assert.deepEqual([error.code, error], ["invalid_option", thrown(() => core.new_game(options))]);
  }
  assert.deepEqual(thrown(() => play.new_game({ rows: 0 })).details, {
    reason: "bad_number",
    name: "rows",
    min: 1,
    max: 255,
    value: "0",
  });
});

test("it opens the saves of release 1, and deals and plays the same games", () => {
  for (const { options, moves, save, state } of games) {
    assert.deepEqual(play.board_state(play.load_game(Buffer.from(save, "base64"))), state);
    const [own, other] = [play.new_game(options), core.new_game(options)];
    for (const [name, ...cell] of moves) assert.deepEqual(play[name](own, ...cell), core[name](other, ...cell));
  }
});
