// Whether searched boards look like drawn ones.
import { centre, dealtBoard, touchingPairs } from "../support/boards.js";
import { label, mean, percentile, printTable, share } from "../support/measure.js";
import { coveredAtDeepStalls } from "../support/stalls.js";

/**
 * @typedef {import("../support/measure.js").Core} Core
 * @typedef {import("../support/measure.js").Size} Size
 */

const BEGINNER = { rows: 9, cols: 9, mines: 10 };
const DENSE = { rows: 16, cols: 30, mines: 170 };
/** @type {[number, number]} */
const CORNER = [0, 0];
const LAST_FEW = 5;

/**
 * Evil beginner boards from the corner, by the plainest even draw. One in about 50,000 passes.
 * @param {Core} core
 * @param {number} count
 */
function drawnEvil(core, count) {
  const { rows, cols, mines } = BEGINNER;
  const [layouts, opening] = [/** @type {string[][]} */ ([]), [0, 1, cols, cols + 1]];
  let random = 1;
  while (layouts.length < count) {
    const mined = new Set(opening);
    const layout = Array(rows).fill(".".repeat(cols));
    while (mined.size < opening.length + mines) {
      random = (random * 48271) % 0x7fffffff;
      const cell = random % (rows * cols);
      const row = Math.floor(cell / cols);
      const col = cell % cols;
      if (!mined.has(cell)) layout[row] = `${layout[row].slice(0, col)}*${layout[row].slice(col + 1)}`;
      mined.add(cell);
    }
    if (core.grade(layout, ...CORNER)?.logic === "evil") layouts.push(layout);
  }
  return layouts;
}

/** @param {string[][]} layouts */
function frequencies(layouts) {
  const boards = layouts.map((layout) => layout.join(""));
  return [...boards[0]].map((_, cell) => mean(boards.map((board) => Number(board[cell] === "*"))));
}

/**
 * The root mean square gap between two samples' mine frequencies by cell, and what like samples would show.
 * @param {string[][]} layouts
 * @param {string[][]} reference
 */
function frequencyGap(layouts, reference) {
  if (layouts === reference) return "-";
  const [ours, theirs, pooled] = [layouts, reference, [...layouts, ...reference]].map(frequencies);
  const found = mean(ours.map((part, cell) => (part - theirs[cell]) ** 2));
  const byChance = mean(pooled.map((part) => part * (1 - part))) * (1 / layouts.length + 1 / reference.length);
  const [gap, chance] = [found, byChance].map((square) => (100 * Math.sqrt(square)).toFixed(1));
  return `${gap} (${chance})`;
}

/** @param {number[]} values */
function meanAndDeviation(values) {
  const middle = mean(values);
  return `${middle.toFixed(1)} ± ${Math.sqrt(mean(values.map((value) => (value - middle) ** 2))).toFixed(1)}`;
}

/**
 * @param {Core} core
 * @param {string[][]} layouts
 * @param {[number, number]} first
 */
function describeStalls(core, layouts, first) {
  if (!layouts.every((layout) => core.grade(layout, ...first)?.deep_stalls)) return ["-", "-"];
  const stalls = layouts.map((layout) => coveredAtDeepStalls(core, layout, first));
  const median = (/** @type {number} */ index) =>
    percentile(
      stalls.map((covered) => covered.at(index) ?? 0),
      50,
    );
  return [`${median(0)} / ${median(-1)}`, share(stalls.map(([covered]) => covered <= LAST_FEW))];
}

/** @param {import("../support/measure.js").Bench} bench */
export function searched({ core, full }) {
  const length = full ? 1000 : 200;
  /**
   * @param {Size} size
   * @param {[number, number]} first
   * @param {string} generator
   * @param {"hard" | "evil"} [logic]
   */
  const dealt = (size, first, generator, logic) =>
    Array.from({ length }, (_, seed) => dealtBoard(core, { ...size, seed, logic }, first))
      .filter((board) => board.generator === generator)
      .map(({ layout }) => layout);
  /**
   * Compares each kind of board with the first.
   * @param {Size} size
   * @param {[number, number]} first
   * @param {Record<string, string[][]>} kinds
   */
  const compare = (size, first, kinds) =>
    Object.entries(kinds).map(([kind, layouts], _, [[, reference]]) => [
      `${label(size)}, ${first === CORNER ? "corner" : "centre"}`,
      kind,
      `${layouts.length}`,
      frequencyGap(layouts, reference),
      meanAndDeviation(layouts.map(touchingPairs)),
      meanAndDeviation(layouts.map((layout) => core.measure(layout).bbbv)),
      ...describeStalls(core, layouts, first),
    ]);

  printTable("Searched boards beside drawn ones", [
    ["Request", "Kind", "Boards", "Frequency gap", "Touching pairs", "3BV", "Covered at stalls", "All late"],
    ...compare(BEGINNER, CORNER, {
      "drawn evil": drawnEvil(core, length / 4),
      "searched evil": dealt(BEGINNER, CORNER, "searched", "evil"),
      "drawn hard": dealt(BEGINNER, CORNER, "uniform", "hard"),
    }),
    ...compare(BEGINNER, centre(BEGINNER), {
      "drawn hard": dealt(BEGINNER, centre(BEGINNER), "uniform", "hard"),
      "searched evil": dealt(BEGINNER, centre(BEGINNER), "searched", "evil"),
    }),
    ...compare(DENSE, centre(DENSE), {
      "drawn classic": dealt(DENSE, centre(DENSE), "classic"),
      "searched evil": dealt(DENSE, centre(DENSE), "searched", "evil"),
    }),
  ]);
  console.log(`
Frequency gap: from the request's first row, by cell, as a root mean square in points (and what chance alone gives).
Touching pairs and 3BV: mean ± standard deviation.
Covered at stalls: the median number of safe cells left at the first / the last deep stall.
All late: boards whose deep stalls all fall in the last ${LAST_FEW} safe cells.`);
}
