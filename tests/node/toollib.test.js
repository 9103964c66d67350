// Our files and measures, checked by another program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as core from "../../dist/core.js";
import init, { convert, read_file } from "../../dist/files.js";
import { findToollib } from "../../scripts/setup/toollib.js";
import { recordGame } from "./recorded-games.js";

await Promise.all([init(), core.default()]);
const python = findToollib();
const skip = !python && "ms_toollib is missing";

function askToollib(task, items) {
  const script = fileURLToPath(new URL("toollib.py", import.meta.url));
  return JSON.parse(execFileSync(python, [script, task], { input: JSON.stringify(items), maxBuffer: Infinity }));
}

const toHex = (bytes) => Buffer.from(bytes).toString("hex");
const sizeOf = (seed) => (seed % 10 ? {} : { level: "intermediate" });

function assertIsTheGame(found, { save, status, time_ms, bbbv }, seed) {
  const expected = { won: status === "won", time_ms, bbbv, layout: read_file(save).layout };
  assert.deepEqual(found, { ...found, ...expected, official: false, fair: false }, `seed ${seed}`);
}

test("ms_toollib gives our games the same board, result and time", { skip }, () => {
  const games = Array.from({ length: 400 }, (_, seed) => recordGame(seed, sizeOf(seed)));
  assert.deepEqual(new Set(games.map(({ status }) => status)), new Set(["won", "lost"]));
  const files = games.map(({ save }) => toHex(convert(save, "evf")));
  askToollib("evf", files).forEach((found, seed) => assertIsTheGame(found, games[seed], seed));
});

test("ms_toollib plays games with flag chords to the same flags and result, as helped ones", { skip }, () => {
  const CHEAT = 2;
  const recorded = Array.from({ length: 300 }, (_, seed) => recordGame(seed, sizeOf(seed), { flagChords: true }));
  const games = recorded.filter(({ flagChords }) => flagChords > 0);
  assert.ok(games.length > 200);
  assert.deepEqual(new Set(games.map(({ status }) => status)), new Set(["won", "lost"]));
  // ms_toollib has no reader of RAWVF, so that goes by way of ours.
  for (const format of ["evf", "rawvf"]) {
    const written = games.map(({ save }) => convert(save, format));
    const files = written.map((file) => toHex(format === "evf" ? file : convert(file, "evf")));
    for (const [index, found] of askToollib("evf", files).entries()) {
      const { status, cells } = games[index];
      assertIsTheGame(found, games[index], index);
      assert.equal(found.mode, CHEAT);
      const flags = cells.map((row) => row.replace(/[^F]/g, "."));
      if (status === "won") assert.deepEqual(found.flags, flags);
    }
  }
});

test("ms_toollib plays games whose mines moved to the same result, in the mode of their rule", { skip }, () => {
  for (const [guesses, mode] of Object.entries({ fair: 8, strict: 7 })) {
    const games = Array.from({ length: 100 }, (_, seed) => recordGame(seed, { mines: 18, guesses }));
    assert.ok(games.filter(({ forgiven }) => forgiven > 0).length > 10);
    assert.deepEqual(new Set(games.map(({ status }) => status)), new Set(["won", "lost"]));
    const files = games.map(({ save }) => toHex(convert(save, "evf")));
    for (const [seed, found] of askToollib("evf", files).entries()) {
      assertIsTheGame(found, games[seed], seed);
      assert.equal(found.mode, mode);
    }
  }
});

test("ms_toollib measures random boards as we do", { skip }, () => {
  const oddSize = (seed) => {
    const [rows, cols] = [1 + ((seed * 7) % 41), 2 + ((seed * 11) % 37)];
    return { rows, cols, mines: Math.floor((rows * cols * (seed % 47)) / 100) };
  };
  const layouts = Array.from({ length: 1600 }, (_, seed) => {
    const level = ["beginner", "intermediate", "expert"][seed % 4];
    const game = core.new_game({ seed, first_click: "any", ...(level ? { level } : oddSize(seed)) });
    core.reveal(game, 0, 0);
    const { layout } = read_file(core.save_game(game));
    game.free();
    return layout;
  });
  for (const [seed, found] of askToollib("measure", layouts).entries()) {
    assert.deepEqual(core.measure(layouts[seed]), found, `seed ${seed}`);
  }
});
