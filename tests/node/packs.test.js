// What docs/learning.md promises of every board of every pack.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playRounds } from "../../benches/support/stalls.js";
import * as rust from "../../pkg/full/minesweeper.js";
import { Dice } from "../../scripts/pictures/dice.js";
import { checkLayout, checkProof, checkScreens } from "./argument-checker.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
rust.initSync({ module: read("pkg/full/minesweeper_bg.wasm") });
const packs = JSON.parse(read("www/page/learn/packs.json"));
const boards = packs.flatMap(({ id, boards }, packIndex) =>
  boards.map((rows, index) => ({ id, packIndex, rows, teaches: index < 3, name: `${id} ${index + 1}` })),
);

const HABITS = [true, false].flatMap((flagsMines) => [true, false].map((opensAll) => ({ flagsMines, opensAll })));
const openCells = (rows) => [...rows.join("")].flatMap((symbol, cell) => (/\d/.test(symbol) ? [cell] : []));
/** The first only points at the numbers. */
const screensOf = ({ screens }) => 1 + screens.length;
const suppositionsOf = ({ screens }) =>
  screens.flatMap(({ inferences }) => inferences).filter(({ kind }) => kind === "suppose").length;

const positionOf = (exercise) => ({ cells: exercise.cells(), mines: exercise.mines() });

/** Clears a board by what the checker accepts of each hint, and returns the hints. */
function followHints({ id, rows }, { flagsMines, opensAll }) {
  const exercise = new rust.ExerciseHandle(rows, "solve", true);
  const flagged = [];
  const hints = [];
  for (;;) {
    const position = positionOf(exercise);
    const hint = exercise.hint();
    hints.push({ ...hint, hasIdea: Boolean(exercise.hint_with(id)) });
    if (!flagsMines) {
      const { row, col, steps } = rust.hint(position);
      checkProof(position, steps, [row, col], "safe");
    }
    for (const [name, isMine] of checkScreens(position, flagged, hint)) {
      const cell = name.split(",").map(Number);
      if (isMine && flagsMines && !flagged.includes(name)) {
        exercise.answer("flag", ...cell);
        flagged.push(name);
      } else if (!isMine && (opensAll || name === `${hint.cell}`)) {
        const reply = exercise.answer("reveal", ...cell);
        if (reply === "done") return hints;
        assert.equal(reply, "played");
      }
    }
  }
}

/** The eight ways to turn and mirror a square. */
function imagesOf(rows) {
  const mirrored = (lines) => lines.map((line) => [...line].reverse().join(""));
  const turned = (lines) => mirrored(lines.map((_, col) => lines.map((line) => line[col]).join("")));
  const turns = [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];
  return turns.flatMap((lines) => [lines, mirrored(lines)]).map(String);
}

test("there are ten packs of twenty boards, 5x5 to 9x9, whose numbers fit their mines", () => {
  assert.deepEqual(
    packs.map(({ boards }) => boards.length),
    Array(10).fill(20),
  );
  for (const { rows, name } of boards) {
    assert.ok(rows.length >= 5 && rows.length <= 9, name);
    assert.match(rows.join("/"), new RegExp(`^([#*1-8]{${rows.length}}(/|$))+$`), name);
    checkLayout({ cells: rows, mines: rows.join("").split("*").length - 1 }, rows);
  }
});

test("a board keeps its pack and its number, which addresses and progress name", () => {
  const digest = createHash("sha256").update(JSON.stringify(packs.map(({ id, boards }) => [id, boards])));
  assert.equal(digest.digest("hex").slice(0, 16), "a943f6c2d96e73c3");
});

test("no two boards have the same mines, however they are turned or mirrored", () => {
  assert.equal(new Set(imagesOf(["ab", "cd"])).size, 8);
  const layouts = boards.map(({ rows }) => imagesOf(rows.map((row) => row.replace(/\d/g, "#"))).sort()[0]);
  assert.equal(new Set(layouts).size, boards.length);
});

test("in the last four packs there are five deep stalls or more, and fewer rounds of single numbers", (context) => {
  const counted = boards.map(({ rows, packIndex, name }) => {
    const rounds = playRounds(rust, rows, openCells(rows));
    const deep = rounds.filter(({ logic }) => logic === "deep").length;
    const routine = rounds.filter(({ logic, opens }) => logic === "one" && opens).length;
    if (packIndex < 4) assert.equal(deep, 0, name);
    if (packIndex >= 6) assert.ok(deep >= 5 && deep > routine, `${name}: ${deep} against ${routine}`);
    return { packIndex, deep };
  });
  for (const [index, { id }] of packs.entries()) {
    const stalls = counted.filter(({ packIndex }) => packIndex === index).map(({ deep }) => deep);
    context.diagnostic(`${id}: ${Math.min(...stalls)} to ${Math.max(...stalls)} deep stalls`);
  }
});

test("hints clear every board in at most 8 screens each, use its pack's idea, and split cases only in the last", () => {
  for (const board of boards) {
    const isLast = board.packIndex === packs.length - 1;
    for (const habit of HABITS) {
      const name = `${board.name} ${JSON.stringify(habit)}`;
      const hints = followHints(board, habit);
      assert.ok(Math.max(...hints.map(screensOf)) <= 8, name);
      assert.ok(isLast || hints.every((hint) => suppositionsOf(hint) <= 1), name);
      if (habit === HABITS[0] && board.teaches) assert.ok(hints[0].hasIdea, name);
      if (habit === HABITS[0])
        assert.ok(
          hints.some(({ hasIdea }) => hasIdea),
          name,
        );
    }
  }
});

test("whichever safe cell is opened, another is safe until the board is cleared", (context) => {
  const dice = new Dice("packs");
  const screens = [];
  for (const { rows, name } of [...boards, ...boards, ...boards]) {
    const exercise = new rust.ExerciseHandle(rows, "solve", true);
    for (let reply = "played"; reply !== "done";) {
      const position = positionOf(exercise);
      const symbols = position.cells.join("");
      const odds = rust.probabilities(position);
      const cells = [...odds.keys()].filter((cell) => symbols[cell] === "#");
      const place = (cell) => [Math.floor(cell / rows.length), cell % rows.length];
      const hint = exercise.hint();
      checkScreens(
        position,
        symbols.split("").flatMap((symbol, cell) => (symbol === "F" ? `${place(cell)}` : [])),
        hint,
      );
      screens.push(screensOf(hint));
      for (const mine of cells.filter((cell) => odds[cell] === 1)) exercise.answer("flag", ...place(mine));
      const safe = cells.filter((cell) => odds[cell] === 0);
      assert.ok(safe.length > 0, name);
      reply = exercise.answer("reveal", ...place(dice.pick(safe)));
      assert.match(reply, /played|done/, name);
    }
  }
  const long = screens.filter((count) => count > 8).length;
  context.diagnostic(`In a random order, ${long} of ${screens.length} hints take more than 8 screens.`);
});
