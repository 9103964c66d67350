import assert from "node:assert/strict";
import { test } from "node:test";
import { figuresAlong } from "../../www/board/labels.js";
import { createPicturer, markFinished } from "../../www/board/picture.js";

test("a number is finished only with exactly its flags and nothing left to open", () => {
  assert.deepEqual(markFinished(["1F", "11"]), ["aF", "aa"]);
  for (const cells of [
    ["1F", "#2"],
    ["1F", "?2"],
    ["1F", "F3"],
    ["1#", "11"],
  ])
    assert.deepEqual(markFinished(cells), cells);
  assert.deepEqual(markFinished(["FFF", "F8F", "FFF"]), ["FFF", "FhF", "FFF"]);
});

test("every part of a turned scene stays with its cell", () => {
  const scene = {
    state: { rows: 2, cols: 3, status: "playing", cells: ["12#", "F45"] },
    pressed: [2],
    marks: [["clue", [[0, 1]]]],
    odds: [0, 0.1, 0.2, 0.3, 0.4, 0.5],
    cursor: [1, 2],
  };
  const { state, pressed, marks, odds, cursor } = createPicturer(true)(scene);
  assert.deepEqual(state, { rows: 3, cols: 2, status: "playing", cells: ["1F", "24", "#5"] });
  assert.deepEqual([pressed, marks, cursor], [[4], [["clue", [[1, 0]]]], [2, 1]]);
  assert.deepEqual(odds, [0, 0.3, 0.1, 0.4, 0.2, 0.5]);
  assert.equal(createPicturer(false)(scene), scene);
});

test("after a move, only the rows around it are dimmed again, and the picture is as if made afresh", ({ mock }) => {
  const sceneOf = (cells) => ({ state: { rows: 40, cols: 3, status: "playing", cells }, dimsFinished: true });
  const before = Array.from({ length: 40 }, (_, row) => (row % 3 === 1 ? "1#1" : "111"));
  for (const isTurned of [false, true]) {
    const pictureOf = createPicturer(isTurned);
    pictureOf(sceneOf(before));
    for (const cells of [before.with(19, "1F1"), before]) {
      const replace = mock.method(String.prototype, "replace");
      const picture = pictureOf(sceneOf(cells));
      const dimmedRows = replace.mock.calls.filter(({ arguments: [, by] }) => typeof by === "function").length;
      replace.mock.restore();
      assert.deepEqual([dimmedRows, picture], [3, createPicturer(isTurned)(sceneOf(cells))]);
    }
  }
});

test("the ruler has figures at the ends, at every fifth cell and at named cells, and none touch", () => {
  const figures = (named, spacing) =>
    figuresAlong({ count: 16, first: 0, end: 16, named: new Set(named) }, spacing)
      .map((index) => index + 1)
      .sort((a, b) => a - b);
  assert.deepEqual(figures([], 1), [1, 5, 10, 15, 16]);
  assert.deepEqual(figures([10], 1), [1, 5, 10, 11, 15, 16]);
  assert.deepEqual(figures([10], 1.5), [1, 5, 11, 15]);
});
