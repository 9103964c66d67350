// The time to deal a board of each grade, beside plain no-guess dealing.
import { centre } from "../support/boards.js";
import { cpuTimed, label, printTable, share, spread } from "../support/measure.js";

export const GRADES = /** @type {const} */ (["easy", "medium", "hard", "evil"]);
const SIZES = [
  { rows: 9, cols: 9, mines: 10, isLevel: true },
  { rows: 16, cols: 16, mines: 40, isLevel: true },
  { rows: 16, cols: 30, mines: 99, isLevel: true },
  { rows: 20, cols: 30, mines: 130, isLevel: false },
];
const WARM_UP_BOARDS = 10;

/** @param {import("../support/measure.js").Bench} bench */
export function grades({ core, full }) {
  const count = full ? 1000 : 200;
  const rows = SIZES.flatMap(({ isLevel, ...size }) =>
    [undefined, ...GRADES].map((logic) => {
      const deal = (/** @type {[number, number]} */ first, /** @type {number} */ length) =>
        Array.from({ length }, (_, seed) =>
          cpuTimed(() => {
            const game = core.new_game({ ...size, seed, no_guess: true, logic });
            const { generator } = core.reveal(game, ...first);
            game.free();
            return generator;
          }),
        );
      deal(centre(size), WARM_UP_BOARDS);
      const runs = [deal(centre(size), count), deal([0, 0], count)];
      const target = !isLevel || !logic ? "-" : logic === "evil" ? "50 / 500" : "5";
      const uniform = share(runs.flat().map(({ result }) => result === "uniform"));
      return [label(size), logic ?? "any", uniform, ...runs.map((run) => spread(run.map(({ ms }) => ms))), target];
    }),
  );
  printTable(`Graded boards (CPU ms, median / 99th percentile of ${count})`, [
    ["Size", "Grade", "Uniform", "From the centre", "From a corner", "Target"],
    ...rows,
  ]);
}
