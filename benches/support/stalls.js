// A board's rounds, as docs/api.md defines them for grades, one by one. `grade` only counts the stalls.

/** @typedef {{ logic: "one" | "pair" | "deep", covered: number, opens: boolean }} Round `covered` safe cells before it. */

/**
 * It stops where a guess is needed.
 * @param {Pick<import("./measure.js").Core, "probabilities">} core
 * @param {string[]} layout With `*` for a mine.
 * @param {number[]} open The cells that start open, by index.
 * @returns {Round[]}
 */
export function playRounds(core, layout, open) {
  const cols = layout[0].length;
  const isMine = [...layout.join("")].map((cell) => cell === "*");
  const cells = [...isMine.keys()];
  const around = cells.map((cell) =>
    [-cols, 0, cols]
      .flatMap((down) =>
        [-1, 0, 1].filter((across) => layout[0][(cell % cols) + across]).map((across) => cell + down + across),
      )
      .filter((near) => near in isMine),
  );
  const mineCount = (/** @type {number[]} */ some) => some.filter((cell) => isMine[cell]).length;
  const undecided = new Set(cells);
  const isOpen = (/** @type {number} */ cell) => !isMine[cell] && !undecided.has(cell);

  const liveNumbers = () =>
    cells
      .filter(isOpen)
      .map((cell) => around[cell].filter((near) => undecided.has(near)))
      .filter((number) => number.length > 0);
  const one = () =>
    [...liveNumbers(), [...undecided]].filter((some) => [0, some.length].includes(mineCount(some))).flat();
  const pair = () =>
    liveNumbers().flatMap((number, _, live) =>
      live.flatMap((other) => {
        const ours = number.filter((cell) => !other.includes(cell));
        const theirs = other.filter((cell) => !number.includes(cell));
        return mineCount(ours) === 0 && mineCount(theirs) === theirs.length ? [...ours, ...theirs] : [];
      }),
    );
  const deep = () => {
    const shown = cells.map((cell) => (isOpen(cell) ? mineCount(around[cell]) : "#")).join("");
    const rows = layout.map((_, row) => shown.slice(row * cols, (row + 1) * cols));
    const odds = core.probabilities({ mines: mineCount(cells), cells: rows });
    return [...undecided].filter((cell) => odds[cell] === 0 || odds[cell] === 1);
  };

  /** @type {Round[]} */
  const rounds = [];
  let decided = open;
  while (decided.length > 0) {
    for (const cell of decided) undecided.delete(cell);
    const covered = undecided.size - mineCount([...undecided]);
    if (covered === 0) break;
    for (const logic of /** @type {const} */ (["one", "pair", "deep"])) {
      decided = { one, pair, deep }[logic]();
      if (decided.length === 0) continue;
      rounds.push({ logic, covered, opens: mineCount(decided) < decided.length });
      break;
    }
  }
  return rounds;
}

/**
 * How many safe cells are still covered at each deep stall of a board that needs no guess.
 * @param {import("./measure.js").Core} core
 * @param {string[]} layout
 * @param {[number, number]} first
 */
export function coveredAtDeepStalls(core, layout, [firstRow, firstCol]) {
  const rounds = playRounds(core, layout, [firstRow * layout[0].length + firstCol]);
  const stalls = rounds.filter(({ logic }) => logic === "deep").map(({ covered }) => covered);
  if (stalls.length !== core.grade(layout, firstRow, firstCol)?.deep_stalls) {
    throw new Error(`The grade counts other deep stalls in ${layout.join("/")}.`);
  }
  return stalls;
}
