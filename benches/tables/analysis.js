// The public `analyse` on expert replays, beside ms_toollib's plain reading of the same files.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/run.js";
import { readRealGames, whyNoRealGames } from "../../tests/real-games.js";
import { TOOLLIB_NOTE, toollibTimes } from "../peers/toollib.js";
import { printTable, spread, timed } from "../support/measure.js";
import { buildReplay } from "../support/replay.js";

/** As many as a real expert game of 80 seconds has. */
const EVENTS = 8000;

/** @param {import("../support/measure.js").Bench} bench */
export async function analysis({ core, full }) {
  /** @type {typeof import("../../www/files.js")} */
  const files = await import(pathToFileURL(join(ROOT, "dist", "files.js")).href);
  await files.default();
  /** @type {(label: string, format: string, replays: Uint8Array[]) => string[]} */
  const row = (label, format, replays) => {
    replays.forEach((bytes) => files.analyse(bytes)); // Lets the engine compile the hot code.
    const own = [files.analyse, files.read_file].map((call) => replays.map((bytes) => timed(() => call(bytes)).ms));
    const inputs = replays.map((bytes) => ({ format, hex: Buffer.from(bytes).toString("hex") }));
    return [`${replays.length} ${label}`, ...own.map(spread), spread(toollibTimes("replay", inputs))];
  };
  const build = (/** @type {number} */ seed) => files.convert(buildReplay(core, seed, EVENTS), "evf");
  const built = Array.from({ length: full ? 200 : 20 }, (_, seed) => build(seed));
  const real = whyNoRealGames ? [] : readRealGames().map(({ bytes }) => bytes);
  if (whyNoRealGames) console.log(`\nReal games are skipped: ${whyNoRealGames}.`);
  printTable("Analysing an expert game (ms, median / 99th percentile)", [
    ["Replays", "analyse", "read_file", "ms_toollib reads it"],
    row("built, as EVF", "evf", built),
    ...(real.length > 0 ? [row("real, as AVF", "avf", real)] : []),
    ["Target", "under 15", "", ""],
  ]);
  console.log(TOOLLIB_NOTE);
}
