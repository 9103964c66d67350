// What each release answered and stored. Every later release must agree.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "../../dist/core.js";
import * as files from "../../dist/files.js";
import { RELEASES } from "../releases.js";

await Promise.all([core.default(), files.default()]);

/** Later releases may add fields. */
const like = (found, released) => Object.fromEntries(Object.keys(released).map((name) => [name, found[name]]));

function assertIsTheGame(game, { state, review, file, undone }) {
  assert.deepEqual(core.board_state(game), state);
  assert.equal(state.status === "lost" ? core.review(game).verdict : null, review);
  assert.deepEqual(like(files.read_file(core.save_game(game)), file), file);
  assert.deepEqual(core.undo(game), undone);
}

for (const { number, names, refusals, games } of RELEASES) {
  test(`every function of release ${number} is exported`, () => {
    for (const [module, exported] of [
      [core, names.core],
      [files, names.files],
    ]) {
      for (const name of exported) assert.equal(typeof module[name], "function", name);
    }
  });

  test(`bad input keeps the code of release ${number}`, () => {
    for (const [name, argument, code] of refusals) assert.throws(() => core[name](argument), { code }, name);
  });

  for (const released of games) {
    const { options, moves, save, file } = released;
    const bytes = Buffer.from(save, "base64");

    test(`${options.seed}: its save opens whole, and again once it is saved anew`, () => {
      assert.deepEqual(like(files.read_file(bytes), file), file);
      assertIsTheGame(core.load_game(bytes), released);
      assertIsTheGame(core.load_game(core.save_game(core.load_game(bytes))), released);
    });

    // A no-guess seed keeps its board only within one release.
    if (options.no_guess || options.logic) continue;

    test(`${options.seed}: its moves give the same game`, () => {
      const game = core.new_game(options);
      for (const [name, ...cell] of moves) core[name](game, ...cell);
      assertIsTheGame(game, released);
    });
  }
}
