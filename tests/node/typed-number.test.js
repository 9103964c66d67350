import assert from "node:assert/strict";
import { test } from "node:test";
import { typedNumber } from "../../www/common/board-attributes.js";

test("a whole number is read however a language sets its thousands apart", () => {
  for (const language of ["en", "de", "de-CH", "fr", "ru", "es", "ja", "zh"])
    for (const number of [0, 7, 999, 1000, 65_024, 1_000_000])
      assert.equal(typedNumber(number.toLocaleString(language)), number, `${number} in ${language}`);
  for (const text of ["1000", " 1 000 ", "１，０００", "01000"]) assert.equal(typedNumber(text), 1000, text);
});

test("anything else stays text, which the rules refuse", () => {
  for (const text of ["", "1.5", "1,5", "1.0", "1.00", "1.0000", "0.001", "1000.000", "1 0", "1e3", "9".repeat(20)])
    assert.equal(typedNumber(text), text);
});
