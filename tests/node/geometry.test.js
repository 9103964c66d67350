import assert from "node:assert/strict";
import { test } from "node:test";
import { fitBoard } from "../../www/board/geometry.js";

test("a board too tall for the canvas that iOS draws pans instead", () => {
  const room = { width: 374, height: 9000, gutter: 26, smallest: 28, largest: 44, ratio: 3 };
  const { gutterPixels, widthPixels, heightPixels, pansY } = fitBoard({ rows: 255, cols: 20 }, room, null);
  const area = (gutterPixels + widthPixels) * (gutterPixels + heightPixels);
  assert.ok(area > 4090 ** 2 && area <= 4096 ** 2, `${area} pixels`);
  assert.ok(pansY);
});
