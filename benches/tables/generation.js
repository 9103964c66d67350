// The time to deal a no-guess board, beside the peers.
import { TATHAM_NOTE, tathamTimes } from "../peers/tatham.js";
import { TOOLLIB_NOTE, toollibTimes } from "../peers/toollib.js";
import { label, printTable, speedUp, spread, timed } from "../support/measure.js";

// ms_toollib draws until a board is solvable, which takes seconds or more on the last three.
export const CASES = [
  { rows: 9, cols: 9, mines: 10, boards: 500, toollib: true, target: "10x" },
  { rows: 16, cols: 16, mines: 40, boards: 500, toollib: true, target: "-" },
  { rows: 16, cols: 30, mines: 99, boards: 500, toollib: true, target: "25x" },
  { rows: 20, cols: 30, mines: 130, boards: 300, toollib: true, target: "15x" },
  { rows: 16, cols: 30, mines: 170, boards: 200, toollib: false, target: "4x" },
  { rows: 30, cols: 30, mines: 240, boards: 200, toollib: false, target: "-" },
  { rows: 100, cols: 100, mines: 2000, boards: 100, toollib: false, target: "4x" },
];
/** The peers are compiled ahead of time, so the engine first gets this long to compile ours, on other seeds. */
const WARM_UP_MS = 300;

/**
 * Times a new game and its first click, at the centre.
 * @param {import("../support/measure.js").Core} core
 * @param {import("../support/measure.js").Size} size
 * @param {number} count
 */
function deal(core, size, count, firstSeed = 0) {
  return Array.from({ length: count }, (_, index) =>
    timed(() => {
      const game = core.new_game({ ...size, seed: firstSeed + index, no_guess: true });
      const { generator } = core.reveal(game, size.rows >> 1, size.cols >> 1);
      game.free();
      return generator;
    }),
  );
}

/** @param {import("../support/measure.js").Bench} bench */
export function generation({ core, full }) {
  const cold = deal(core, { rows: 9, cols: 9, mines: 10 }, CASES[0].boards).map(({ ms }) => ms);
  const rows = CASES.map(({ boards, toollib, target, ...size }) => {
    const count = full ? 5 * boards : boards;
    const end = performance.now() + WARM_UP_MS;
    for (let seed = count; performance.now() < end; seed++) deal(core, size, 1, seed);
    const deals = deal(core, size, count);
    const ours = deals.map(({ ms }) => ms);
    const uniform = `${Math.round((100 * deals.filter(({ result }) => result === "uniform").length) / count)}%`;
    const tatham = tathamTimes(size, count);
    const drawn = toollib ? toollibTimes("deal", Array(count).fill(size)) : undefined;
    return [
      label(size),
      `${count}`,
      uniform,
      spread(ours),
      spread(tatham),
      speedUp(ours, tatham),
      target,
      spread(drawn),
    ];
  });
  const head = ["Size", "Boards", "Uniform", "Ours", "Tatham", "Speed-up", "Target", "ms_toollib"];
  printTable("No-guess boards (ms, median / 99th percentile)", [head, ...rows]);
  console.log(`\nThe first boards of 9x9/10, while our code is being compiled, took ${spread(cold)}.`);
  console.log(`${TATHAM_NOTE}\n${TOOLLIB_NOTE}`);
}
