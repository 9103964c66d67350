import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreByName } from "../../www/page/data/friend-scores.js";

const contest = (own, ...rivals) => ({
  own: own && { place: own },
  rivals: rivals.map(([name, place]) => ({ name, place })),
});

test("a board counts once for each name, when both have finished it", () => {
  const contests = [
    contest(1, ["Once", 2]),
    contest(2, ["Zoé", 1], ["", 3], ["zoé", 4], ["__proto__", 5]),
    contest(1, ["ZOE\u0301", 1]),
    contest(undefined, ["Zoé", 1], ["Ben", 2]),
  ];
  assert.deepEqual(scoreByName(contests), [
    { name: "Zoé", won: 0, lost: 1, drawn: 1 },
    { name: "Once", won: 1, lost: 0, drawn: 0 },
    { name: "__proto__", won: 1, lost: 0, drawn: 0 },
  ]);
});
