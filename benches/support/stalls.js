// Where in a game its deep stalls fall. `grade` only counts them.

/**
 * How many safe cells are still covered at each deep stall of a board that needs no guess.
 * @param {import("./measure.js").Core} core
 * @param {string[]} layout
 * @param {[number, number]} first
 */
export function coveredAtDeepStalls(core, layout, [firstRow, firstCol]) {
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

  const byOneOrTwoNumbers = () => {
    const numbers = cells.filter(isOpen).map((cell) => around[cell].filter((near) => undecided.has(near)));
    const live = numbers.filter((number) => number.length > 0);
    const alone = [...live, [...undecided]].filter((some) => [0, some.length].includes(mineCount(some))).flat();
    if (alone.length > 0) return alone;
    return live.flatMap((one) =>
      live.flatMap((other) => {
        const [ours, theirs] = [
          one.filter((cell) => !other.includes(cell)),
          other.filter((cell) => !one.includes(cell)),
        ];
        return mineCount(ours) === 0 && mineCount(theirs) === theirs.length ? [...ours, ...theirs] : [];
      }),
    );
  };
  const byEverything = () => {
    const shown = cells.map((cell) => (isOpen(cell) ? mineCount(around[cell]) : "#")).join("");
    const rows = layout.map((_, row) => shown.slice(row * cols, (row + 1) * cols));
    const odds = core.probabilities({ mines: mineCount(cells), cells: rows });
    return [...undecided].filter((cell) => odds[cell] === 0 || odds[cell] === 1);
  };

  const stalls = [];
  let decided = [firstRow * cols + firstCol];
  while (decided.length > 0) {
    for (const cell of decided) undecided.delete(cell);
    const covered = undecided.size - mineCount([...undecided]);
    decided = byOneOrTwoNumbers();
    if (covered > 0 && decided.length === 0) {
      stalls.push(covered);
      decided = byEverything();
    }
  }
  if (stalls.length !== core.grade(layout, firstRow, firstCol)?.deep_stalls) {
    throw new Error(`The grade counts other deep stalls in ${layout.join("/")}.`);
  }
  return stalls;
}
