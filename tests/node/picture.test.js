import assert from "node:assert/strict";
import { test } from "node:test";
import { figuresAlong } from "../../www/board/labels.js";
import { markFinished, pictureOf } from "../../www/board/picture.js";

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
  const { state, pressed, marks, odds, cursor } = pictureOf(scene, true);
  assert.deepEqual(state, { rows: 3, cols: 2, status: "playing", cells: ["1F", "24", "#5"] });
  assert.deepEqual([pressed, marks, cursor], [[4], [["clue", [[1, 0]]]], [2, 1]]);
  assert.deepEqual(odds, [0, 0.3, 0.1, 0.4, 0.2, 0.5]);
  assert.equal(pictureOf(scene, false), scene);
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
