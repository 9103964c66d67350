// How the time of Practise and of `analyse` grows with a game's moves. The expert game is the peer of the larger ones.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as rust from "../../pkg/full/minesweeper.js";
import { ROOT } from "../../scripts/setup/run.js";
import { cpuTimed, label, percentile, printTable, rounded } from "../support/measure.js";

/** @import { Bench, Core, Size } from "../support/measure.js" */

/** About expert's density. */
const SIZES = [
  { rows: 16, cols: 30, mines: 99 },
  { rows: 70, cols: 70, mines: 980 },
  { rows: 140, cols: 140, mines: 3920 },
];
const LARGEST = { rows: 255, cols: 255, mines: 13_000 };
const RUNS = 5;
const WARM_UP_MS = 500;

/**
 * Follows the hints to a win. The guesses that it is forced to make are forgiven.
 * @param {Core} core
 * @param {Size} size
 */
function playByHints(core, size) {
  const game = core.new_game({ ...size, guesses: "fair", seed: 1 });
  let state = core.reveal(game, 8, 15);
  for (let hint; state.status === "playing" && (hint = core.hint(state));)
    state = core.reveal(game, hint.row, hint.col);
  const save = core.save_game(game);
  game.free();
  if (state.status !== "won") throw new Error(`The hints did not win on ${label(size)}.`);
  return save;
}

/** @param {() => unknown} work */
function medianMs(work) {
  // Lets the engine compile the hot code.
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) work();
  const times = Array.from({ length: RUNS }, () => cpuTimed(work).ms);
  return percentile(times, 50);
}

/** @param {Bench} bench */
export async function growth({ core, full }) {
  /** @type {typeof import("../../www/files.js")} */
  const files = await import(pathToFileURL(join(ROOT, "dist", "files.js")).href);
  await files.default();
  rust.initSync({ module: readFileSync(join(ROOT, "pkg", "full", "minesweeper_bg.wasm")) });
  const rows = [...SIZES, ...(full ? [LARGEST] : [])].map((size) => {
    const save = playByHints(core, size);
    const { moves } = files.analyse(save);
    const guesses = moves.filter(({ risk }) => risk).length;
    const times = [medianMs(() => rust.findings_job(save, false)), medianMs(() => files.analyse(save))];
    const costs = times.flatMap((ms) => [rounded(ms), rounded((1000 * ms) / moves.length)]);
    return [label(size), `${moves.length}`, `${guesses}`, ...costs];
  });
  printTable(`Going through a won game (CPU time, median of ${RUNS})`, [
    ["Board", "Moves", "Guesses", "Practise, ms", "µs a move", "analyse, ms", "µs a move"],
    ...rows,
  ]);
}
