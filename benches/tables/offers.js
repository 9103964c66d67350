// Grades at unusual sizes: how long a board or a refusal takes, and whether the refusal's offer then deals.
import { centre } from "../support/boards.js";
import { cpuTimed, label, printTable, rounded } from "../support/measure.js";
import { GRADES } from "./grades.js";

/** @typedef {{ logic: (typeof GRADES)[number], mines: number }} Request */

const SIZES = [
  [1, 1, 0],
  [1, 30, 5],
  [2, 2, 1],
  [2, 20, 7],
  [5, 5, 5],
  [9, 9, 0],
  [9, 9, 70],
  [16, 30, 10],
  [16, 30, 170],
  [100, 100, 2000],
  [255, 255, 100],
  [255, 255, 13000],
  [255, 255, 40000],
].map(([rows, cols, mines]) => ({ rows, cols, mines }));

/**
 * The generator of the board dealt, or else the offer.
 * @param {import("../support/measure.js").Core} core
 * @param {Request & { rows: number, cols: number, seed: number }} options
 * @param {[number, number]} first
 */
function ask(core, options, first) {
  const game = core.new_game(options);
  try {
    return { generator: core.reveal(game, ...first).generator };
  } catch (error) {
    const { code, details } = /** @type {{ code: string, details: { nearest: Request | null } }} */ (error);
    if (code !== "no_board") throw error;
    return { offer: details.nearest };
  } finally {
    game.free();
  }
}

/** @param {import("../support/measure.js").Bench} bench */
export function offers({ core, full }) {
  const length = full ? 40 : 10;
  const rows = SIZES.map((size) => {
    const answers = GRADES.map((logic) => cpuTimed(() => ask(core, { ...size, logic, seed: 0 }, centre(size))));
    const retries = answers.flatMap(({ result: { offer } }) =>
      Array.from({ length: offer ? length : 0 }, (_, index) => {
        const request = { ...size, .../** @type {Request} */ (offer), seed: index + 1 };
        return ask(core, request, [(index * 7) % size.rows, ((index + 1) * 13) % size.cols]).generator;
      }),
    );
    return [
      label(size),
      ...answers.map(
        ({ result: { generator, offer } }) => generator ?? (offer ? `→ ${offer.logic}/${offer.mines}` : "no offer"),
      ),
      rounded(Math.max(...answers.map(({ ms }) => ms))),
      retries.length > 0 ? `${retries.filter(Boolean).length} of ${retries.length}` : "-",
    ];
  });
  printTable("Grades at other sizes (the generator, or → the grade / mines offered)", [
    ["Size", "Easy", "Medium", "Hard", "Evil", "Slowest (CPU ms)", "Offers that dealt"],
    ...rows,
  ]);
  console.log("\nEach offer is taken with other seeds and other first clicks.");
}
