import assert from "node:assert/strict";
import { test } from "node:test";
import { CHOOSABLE_KINDS, kindOf, optionsOf, preferredKind } from "../../www/page/kinds.js";

test("every kind comes back from its options and from its settings", () => {
  for (const kind of CHOOSABLE_KINDS) {
    assert.equal(kindOf(optionsOf(kind)), kind);
    assert.equal(preferredKind({ no_guess: optionsOf(kind).no_guess, kind }), kind);
  }
});

test("`no_guess` keeps its meaning where `kind` is missing, unknown or left behind by an earlier release", () => {
  for (const [settings, kind] of [
    [{}, "no_guess"],
    [{ no_guess: true }, "no_guess"],
    [{ no_guess: false }, "classic"],
    [{ no_guess: false, kind: "evil" }, "classic"],
    [{ no_guess: true, kind: "strict" }, "no_guess"],
    [{ no_guess: false, kind: "newer" }, "classic"],
  ])
    assert.equal(preferredKind(settings), kind);
});
