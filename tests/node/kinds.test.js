import assert from "node:assert/strict";
import { test } from "node:test";
import { rust } from "./page-support.js";

const { CHOOSABLE_KINDS, kindOf, optionsOf } = await import("../../www/page/shell/kinds.js");

test("each kind's options deal a game of that kind, and lead back to it", () => {
  assert.equal(CHOOSABLE_KINDS.join(" "), "no_guess easy medium hard evil classic fair strict");
  for (const kind of CHOOSABLE_KINDS) {
    assert.equal(kindOf(optionsOf(kind)), kind);
    assert.equal(rust.new_game(optionsOf(kind)).summary().kind, kind);
  }
});
