import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (name) => JSON.parse(readFileSync(new URL(`../../www/page/learn/${name}.json`, import.meta.url)));
const pictures = read("pictures");

/** Every way to lay mines that fits, as the picture's symbols with `F` for each mine. */
function layoutsOf({ rows, mines }) {
  const cols = rows[0].length;
  const symbols = [...rows.join("")];
  const covered = [...symbols.keys()].filter((cell) => !/[\d.F]/.test(symbols[cell]));
  const touches = (one, other) =>
    Math.abs((one % cols) - (other % cols)) < 2 && Math.abs(Math.floor(one / cols) - Math.floor(other / cols)) < 2;
  const minesOf = (layout) => [...layout.keys()].filter((cell) => layout[cell] === "F");
  const fitsNumber = (layout, cell) => minesOf(layout).filter((mine) => touches(mine, cell)).length === +layout[cell];
  return Array.from({ length: 2 ** covered.length }, (_, bits) =>
    symbols.map((symbol, cell) => (covered.includes(cell) && (bits >> covered.indexOf(cell)) & 1 ? "F" : symbol)),
  )
    .filter((layout) => layout.every((symbol, cell) => !/\d/.test(symbol) || fitsNumber(layout, cell)))
    .filter((layout) => !mines || minesOf(layout).length === mines);
}

test("each lesson and each pack has a picture", () => {
  const ids = (...names) => names.flatMap(read).map(({ id }) => id);
  assert.deepEqual(Object.keys(pictures.lessons), ids("lessons", "speed-lessons"));
  assert.deepEqual(Object.keys(pictures.packs), ids("packs"));
});

test("a picture's numbers prove each mine and safe cell that it marks", () => {
  for (const picture of [...Object.values(pictures.lessons), ...Object.values(pictures.packs)]) {
    const layouts = layoutsOf(picture);
    assert.ok(layouts.length > 0, `${picture.rows}`);
    for (const [cell, symbol] of [...picture.rows.join("")].entries()) {
      const outcomes = [...new Set(layouts.map((layout) => layout[cell] === "F"))].sort();
      const wanted = { "*": [true], "+": [false], "?": [false, true] }[symbol];
      if (wanted) assert.deepEqual(outcomes, wanted, `${picture.rows}: ${cell}`);
    }
  }
});
