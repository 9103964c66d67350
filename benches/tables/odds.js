// The time for a probability map of a position from real play, beside ms_toollib.
import { TOOLLIB_NOTE, toollibTimes } from "../peers/toollib.js";
import { printTable, speedUp, spread, timed } from "../support/measure.js";
import { followHints } from "../support/play.js";

/** Positions a move apart are nearly the same. */
const KEEP_ONE_IN = 10;

/** @param {import("../support/measure.js").Bench} bench */
export function odds({ core, full }) {
  const count = full ? 5000 : 1000;
  /** @type {{ mines: number, cells: string[] }[]} */
  const positions = [];
  for (let seed = 0, seen = 0; positions.length < count; seed++) {
    followHints(core, seed, ({ mines, cells }) => {
      if (++seen % KEEP_ONE_IN === 0 && positions.length < count) positions.push({ mines, cells });
    });
  }
  const measure = () => positions.map((position) => timed(() => core.probabilities(position)).ms);
  measure(); // Lets the engine compile the hot code.
  const ours = measure();
  const theirs = toollibTimes("odds", positions);
  printTable("Probability map, 30x16/99 from real play (ms, median / 99th percentile)", [
    ["Positions", "Ours", "ms_toollib", "Speed-up", "Target"],
    [`${count}`, spread(ours), spread(theirs), speedUp(ours, theirs), "50x"],
  ]);
  console.log(`\n${TOOLLIB_NOTE}`);
}
