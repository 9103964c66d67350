import assert from "node:assert/strict";
import { test } from "node:test";
import { fitBoard } from "../../www/board/geometry.js";

test("a board too tall for the canvas that iOS draws pans instead", () => {
  const room = { width: 374, height: 9000, gutter: 26, smallest: 16, comfortable: 28, largest: 44, ratio: 3 };
  const { gutterPixels, widthPixels, heightPixels, pansY } = fitBoard({ rows: 255, cols: 20 }, room, 28);
  const area = (gutterPixels + widthPixels) * (gutterPixels + heightPixels);
  assert.ok(area > 4090 ** 2 && area <= 4096 ** 2, `${area} pixels`);
  assert.ok(pansY);
});

test("a board is whole down to the smallest cell, then pans along one side if it can, or else along both", () => {
  const room = { width: 400, height: 640, gutter: 0, smallest: 16, comfortable: 28, largest: 44, ratio: 1 };
  const fit = (rows, cols) => {
    const { cell, pansX, pansY } = fitBoard({ rows, cols }, room, null);
    return [cell, pansX, pansY];
  };
  assert.deepEqual(fit(40, 25), [16, false, false]);
  assert.deepEqual(fit(41, 20), [20, false, true]);
  assert.deepEqual(fit(60, 60), [28, true, true]);
});
