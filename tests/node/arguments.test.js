import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import { explain, hint, probabilities } from "../../dist/core.js";
import { checkLayout, checkProof } from "./argument-checker.js";
import { realPlay } from "./real-play.js";

/** Of each of four kinds. docs/development.md has the long run. */
const GAMES = Number(process.env.ARGUMENT_GAMES ?? 100);

test("the checker refuses each kind of false argument", () => {
  const position = { mines: 9, cells: ["##23#", "#4###", "#3###", "#213#"] };
  const { row, col, steps } = hint(position);
  checkProof(position, steps, [row, col], "safe");
  const forgeries = [
    (argument) => argument.shift(),
    (argument) => argument.pop(),
    (argument) =>
      argument.splice(
        argument.findIndex(({ kind }) => kind === "suppose"),
        1,
      ),
    (argument) => argument.at(-1).groups.pop(),
    (argument) => argument.at(-1).groups[0].mines++,
    (argument) => argument.at(-1).groups.push(argument.at(-1).groups[0]),
    (argument) => argument.at(-1).safe.push([0, 0]),
    (argument) => argument[0].mines.push([0, 0]),
    (_, step) => (step.uses_total = false),
  ];
  for (const forge of forgeries) {
    const [step] = structuredClone(steps);
    forge(step.argument, step);
    assert.throws(() => checkProof(position, [step], [row, col], "safe"), `${forge}`);
  }
  assert.throws(() => checkProof({ ...position, mines: 10 }, steps, [row, col], "safe"));
  assert.throws(() => checkLayout({ mines: 1, cells: ["1##"] }, ["..*"]));
});

test("where nothing simpler works, cases are split", () => {
  const position = { mines: 13, cells: ["######", "###2#2", "34####", "##3###", "4#4#31", "######"] };
  const { row, col, steps } = hint(position);
  checkProof(position, steps, [row, col], "safe");
  assert.deepEqual([steps[0].pattern, steps[0].argument.filter(({ kind }) => kind === "suppose").length], [null, 2]);
});

test("every hint of real play is an argument that can be followed without searching", (context) => {
  const counts = { positions: 0, deep: 0, cases: 0 };
  const patterns = new Set();
  for (const { state, advice, isDeep } of realPlay(GAMES)) {
    if (advice.kind === "guess") continue;
    checkProof(state, advice.steps, [advice.row, advice.col], "safe");
    advice.steps.forEach(({ pattern }) => patterns.add(pattern));
    counts.positions++;
    counts.deep += isDeep;
    counts.cases += advice.steps[0].argument?.filter(({ kind }) => kind === "suppose").length > 1;
  }
  context.diagnostic(JSON.stringify(counts));
  patterns.delete(null);
  assert.ok(counts.positions > 10_000 && counts.deep > 500 && counts.cases < counts.deep / 20);
  assert.equal(patterns.size, 12);
});

test("every kind of cell in real play is explained, as its odds say", (context) => {
  const counts = { safe: 0, mine: 0, uncertain: 0, deep: 0 };
  let seen = 0;
  for (const { state, isDeep } of realPlay(GAMES / 10)) {
    if (!isDeep && seen++ % 50) continue;
    for (const [index, chance] of probabilities(state).entries()) {
      const cell = [Math.floor(index / state.cols), index % state.cols];
      if (state.cells[cell[0]][cell[1]] !== "#" || (chance > 0 && index % 7)) continue;
      const { kind, probability, steps, examples } = explain(state, ...cell);
      assert.deepEqual([kind, probability], [["safe", "mine"][chance] ?? "uncertain", chance]);
      assert.deepEqual(
        examples.map((layout) => layout[cell[0]][cell[1]]),
        kind === "uncertain" ? ["*", "."] : [],
      );
      examples.forEach((layout) => checkLayout(state, layout));
      if (kind !== "uncertain") checkProof(state, steps, cell, kind === "mine" ? "mines" : "safe");
      counts[kind]++;
      counts.deep += steps.some((step) => step.argument);
    }
  }
  context.diagnostic(JSON.stringify(counts));
  assert.ok(Object.values(counts).every((count) => count > 200));
});
