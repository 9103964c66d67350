// Follows a proof as docs/api.md describes it. It shares no code with the solver and never searches: it only adds up.

import assert from "node:assert/strict";

const names = (cells) => cells.map(String);

function board({ cells, mines }) {
  const covered = cells.flatMap((line, row) =>
    [...line].flatMap((symbol, col) => (/\d/.test(symbol) ? [] : [`${[row, col]}`])),
  );
  const isCovered = new Set(covered);
  /** The undecided cells of a number, or of the board, and how many mines they hold. */
  return function demand(number, facts) {
    const [row, col] = number ?? [];
    const near = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => `${[row + down, col + right]}`));
    const all = number ? near.filter((cell) => isCovered.has(cell)) : covered;
    if (number) assert.match(cells[row][col], /\d/, "a clue is an open cell");
    const need = (number ? Number(cells[row][col]) : mines) - all.filter((cell) => facts.get(cell) === true).length;
    return { need, cells: all.filter((cell) => !facts.has(cell)) };
  };
}

/** What a comparison leaves to spare, and what it decides if that is nothing. */
function compare(demand, facts, { number, bound, groups }) {
  const whole = demand(number, facts);
  const [rest, outside] = [new Set(whole.cells), []];
  for (const group of groups) {
    const clue = demand(group.clue, facts);
    for (const cell of names(group.cells))
      assert.ok(clue.cells.includes(cell) && rest.delete(cell), "a group is its own part of the whole");
    const others = clue.cells.filter((cell) => !names(group.cells).includes(cell));
    assert.equal(group.mines, bound === "least" ? clue.need - others.length : clue.need, "a group's limit");
    outside.push(...others);
  }
  const sum = groups.reduce((sum, { mines }) => sum + mines, 0);
  if (bound === "least") return { whole, spare: whole.need - sum, safe: [...rest], mines: outside };
  return { whole, spare: sum + rest.size - whole.need, safe: outside, mines: [...rest] };
}

function learn(facts, { safe, mines }) {
  for (const cell of names(safe)) facts.set(cell, false);
  for (const cell of names(mines)) facts.set(cell, true);
}

function assertWithin(claimed, follows) {
  for (const kind of ["safe", "mines"])
    for (const cell of names(claimed[kind])) assert.ok(follows[kind].includes(cell), `${cell} follows`);
}

/** Returns the facts that hold after it. */
function followArgument(demand, given, step) {
  let facts = new Map(given);
  const suppositions = [];
  for (const inference of step.argument) {
    if (inference.kind === "suppose") {
      assert.equal(inference.safe.length + inference.mines.length, 1, "one cell is supposed");
      suppositions.push({
        before: new Map(facts),
        opposite: { safe: names(inference.mines), mines: names(inference.safe) },
      });
    } else {
      for (const clue of [inference.number, ...inference.groups.map(({ clue }) => clue)])
        assert.ok(clue ? names(step.clues).includes(`${clue}`) : step.uses_total, "it reads only what its step names");
      const found = compare(demand, facts, inference);
      assert.deepEqual([inference.need, inference.room], [found.whole.need, found.whole.cells.length]);
      assert.equal(Math.sign(found.spare), inference.kind === "clash" ? -1 : 0, "the sum");
      const ended = inference.kind === "clash" && suppositions.pop();
      assertWithin(inference, ended ? ended.opposite : found);
      if (ended) facts = ended.before;
    }
    learn(facts, inference);
  }
  assert.equal(suppositions.length, 0, "every supposition ends");
  return facts;
}

/** Throws unless every step follows, and the last lists the cell under `kind`: "safe" or "mines". */
export function checkProof(position, steps, cell, kind) {
  const [demand, facts] = [board(position), new Map()];
  for (const step of steps) {
    const [first, second] = step.clues.map((clue) => demand(clue, facts));
    assert.deepEqual(
      step.needs,
      step.clues.map((clue) => demand(clue, facts).need),
    );
    const own = (one, other) => one.cells.filter((cell) => !other.cells.includes(cell));
    if (step.rule === "clue_satisfied") assertWithin(step, { safe: first.need === 0 ? first.cells : [], mines: [] });
    else if (step.rule === "clue_needs_all")
      assertWithin(step, { safe: [], mines: first.need === first.cells.length ? first.cells : [] });
    else if (step.rule === "pair") {
      assert.equal(second.need - first.need, own(second, first).length);
      assertWithin(step, { safe: own(first, second), mines: own(second, first) });
    } else {
      const after = [...followArgument(demand, facts, step)];
      const those = (isMine) => after.filter((fact) => fact[1] === isMine).map(([cell]) => cell);
      assertWithin(step, { safe: those(false), mines: those(true) });
    }
    learn(facts, step);
  }
  assert.ok(names(steps.at(-1)[kind]).includes(`${cell}`), "the last step lists the cell");
}

/**
 * The same for the screens of a hint on the page, which starts from mines that are known.
 * Returns all that they prove, by cell: true for a mine.
 */
export function checkScreens(position, knownMines, { cell, screens }) {
  const argument = [];
  for (const { type, inferences } of screens) {
    assert.ok(inferences, "the argument is shown");
    if (type === "reasons") argument.push(...structuredClone(inferences));
    // It is the second half of the inference before.
    else for (const kind of ["safe", "mines"]) argument.at(-1)[kind].push(...inferences[0][kind]);
  }
  const clues = argument.flatMap(({ number, groups }) => [number, ...groups.map(({ clue }) => clue)]);
  const given = knownMines.map((mine) => [mine, true]);
  const facts = followArgument(board(position), given, { argument, clues, uses_total: true });
  assert.equal(facts.get(`${cell}`), false, "the cell is shown safe");
  return facts;
}

/** Throws unless the layout has the position's mines and numbers. */
export function checkLayout({ cells, mines }, layout) {
  assert.equal(layout.join("").split("*").length - 1, mines);
  const around = (row, col) => [-1, 0, 1].map((down) => layout[row + down]?.substring(col - 1, col + 2) ?? "").join("");
  const shown = (symbol, row, col) => (layout[row][col] === "*" ? "*" : `${around(row, col).split("*").length - 1}`);
  assert.deepEqual(
    cells.map((line, row) => line.replace(/\d/g, (symbol, col) => shown(symbol, row, col))),
    cells,
  );
}
