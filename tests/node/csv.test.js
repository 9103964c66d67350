import assert from "node:assert/strict";
import { test } from "node:test";
import { decimalMarkOf, writeCsvLine } from "../../www/common/csv.js";

test("a cell is quoted where it must be, and never runs as a formula", () => {
  assert.equal(writeCsvLine(["玩家", 'a "b", c', "x\ny", null, -1.5]), '玩家,"a ""b"", c","x\ny",,-1.5\r\n');
  assert.equal(writeCsvLine(["=1+1", "@x", "+1", " -1", "a=b"]), "'=1+1,'@x,'+1,' -1,a=b\r\n");
});

test("where decimals follow a comma, cells are parted by semicolons", () => {
  assert.deepEqual(["en", "de", "es-MX", "ru"].map(decimalMarkOf), [".", ",", ".", ","]);
  assert.equal(writeCsvLine([1.5, "a.b", "a;b"], ","), '1,5;a.b;"a;b"\r\n');
});
