import assert from "node:assert/strict";
import { test } from "node:test";
import init, { board_state, explain, hint, new_game, probabilities, reveal, review } from "../../dist/core.js";

await init();

test("probabilities are a Float64Array, row by row", () => {
  assert.deepEqual(probabilities({ mines: 1, cells: ["F1?#"] }), Float64Array.of(0.5, 0, 0.5, 0));
});

test("a hint carries its proof", () => {
  assert.deepEqual(hint({ mines: 1, cells: ["1#1#"] }), {
    kind: "safe",
    row: 0,
    col: 3,
    probability: 0,
    steps: [
      {
        rule: "clue_needs_all",
        clues: [[0, 0]],
        needs: [1],
        uses_total: false,
        safe: [],
        mines: [[0, 1]],
        pattern: "basic",
      },
      {
        rule: "clue_satisfied",
        clues: [[0, 2]],
        needs: [0],
        uses_total: false,
        safe: [[0, 3]],
        mines: [],
        pattern: "basic",
      },
    ],
  });
  assert.equal(hint({ mines: 2, cells: ["##"] }), null);
  assert.equal(hint({ mines: 1, cells: ["#1#"] }).kind, "guess");
});

test("a bad position has a code", () => {
  const malformed = [
    null,
    3,
    {},
    { mines: 1, cells: "##" },
    { mines: 1, cells: ["##", "#"] },
    { mines: 1, cells: ["#x"] },
  ];
  malformed.push(...[-1, 0.5, NaN, Infinity, "1"].map((mines) => ({ mines, cells: ["##"] })));
  for (const ask of [probabilities, hint, (position) => explain(position, 0, 0)]) {
    for (const position of malformed) assert.throws(() => ask(position), { code: "invalid_position" });
    for (const mines of [3, 1e12]) assert.throws(() => ask({ mines, cells: ["##"] }), { code: "contradiction" });
  }
});

test("any covered cell is explained, and no open one", () => {
  const position = { mines: 2, cells: ["#####", "11211", "00000"] };
  const [safe, mine] = [explain(position, 0, 0), explain(position, 0, 1)];
  assert.deepEqual([safe.kind, safe.probability, safe.examples], ["safe", 0, []]);
  assert.deepEqual([mine.kind, mine.probability, mine.steps.at(-1).pattern], ["mine", 1, "1-2-1"]);
  assert.deepEqual(explain({ mines: 1, cells: ["F1#"] }, 0, 0), {
    kind: "uncertain",
    probability: 0.5,
    steps: [],
    examples: [["*.."], ["..*"]],
  });
  for (const cell of [
    [1, 0],
    [3, 0],
    [0, -1],
    [0, "1"],
  ])
    assert.throws(() => explain(position, ...cell), { code: "out_of_range" });
});

test("a position that is cut off proves only what holds beyond it too", () => {
  const wall = { mines: null, cells: ["###", "111"] };
  assert.equal(hint(wall).kind, "safe");
  assert.equal(hint({ ...wall, cut: ["left", "right"] }), null);
  assert.deepEqual(explain({ mines: null, cells: ["1#"], cut: ["left"] }, 0, 1), {
    kind: "uncertain",
    probability: null,
    steps: [],
    examples: [[".*"], [".."]],
  });
  assert.throws(() => explain({ ...wall, cut: ["bottom"] }, 2, 0), { code: "out_of_range" });
});

test("a proof through cells out of view names only those in view", () => {
  // The 0 clears two cells above, which leaves the 2 one place there and one in view.
  const { kind, steps } = explain({ mines: null, cells: ["02#"], cut: ["top"] }, 0, 2);
  assert.equal(kind, "mine");
  assert.deepEqual(
    steps.map(({ rule, safe, mines, argument }) => ({ rule, safe, mines, argument })),
    [{ rule: "set", safe: [], mines: [[0, 2]], argument: null }],
  );
});

test("cut sides are named, and rule out a total and odds", () => {
  const cells = ["#1#"];
  for (const cut of ["top", ["up"], [1], {}]) {
    assert.throws(() => hint({ mines: null, cells, cut }), { code: "invalid_position", message: /^cut must/ });
  }
  for (const ask of [hint, probabilities]) {
    assert.throws(() => ask({ mines: 1, cells, cut: ["top"] }), { code: "invalid_position", message: /cut off/ });
  }
  assert.throws(() => probabilities({ mines: null, cells }), { code: "invalid_position" });
  assert.equal(hint({ mines: 1, cells, cut: [] }).kind, "guess");
});

test("a loss is reviewed", () => {
  const game = new_game({ layout: ["*..."] });
  reveal(game, 0, 1);
  assert.throws(() => review(game), { code: "invalid_position" });
  reveal(game, 0, 0);
  assert.deepEqual(review(game), {
    verdict: "needless_guess",
    row: 0,
    col: 0,
    probability: 0.5,
    forced: false,
    risk: 0.5,
    safe: [[0, 3]],
  });
});

test("hints alone clear no-guess boards", () => {
  for (const size of [{ level: "beginner" }, { level: "expert" }, { rows: 16, cols: 30, mines: 170 }]) {
    const game = new_game({ ...size, no_guess: true, seed: 1 });
    let state = reveal(game, 3, 3);
    while (state.status === "playing") {
      const { kind, row, col } = hint(state);
      assert.equal(kind, "safe");
      state = reveal(game, row, col);
    }
    assert.equal(board_state(game).status, "won");
  }
});
