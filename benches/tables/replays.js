// Opening, judging and seeking expert replays, beside ms_toollib, and how reading grows with the file.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/run.js";
import { toollibTimes } from "../peers/toollib.js";
import { percentile, printTable, rounded, spread, timed } from "../support/measure.js";
import { buildReplay } from "../support/replay.js";

/** @typedef {typeof import("../../pkg/full/minesweeper.js")} Files */

const SAMPLES = "../shared/samples";
/** As many as the longest sample has. */
const EVENTS = 10_400;
const SEEKS = 50;

let instances = 0;

/** A new instance, whose memory has never grown. */
async function loadFiles() {
  const stem = join(ROOT, "pkg", "full", "minesweeper");
  /** @type {Files} */
  const files = await import(`${pathToFileURL(`${stem}.js`)}?${instances++}`);
  const { memory } = files.initSync({ module: readFileSync(`${stem}_bg.wasm`) });
  return { files, memory };
}

/**
 * @param {Files} files
 * @param {Uint8Array} bytes
 */
function toEvf(files, bytes) {
  const file = files.open_file(bytes, "");
  const written = file.write("evf");
  file.free();
  return written;
}

/**
 * Makes the calls that Review makes.
 * @param {Files} files
 * @param {Uint8Array} bytes
 */
function study(files, bytes) {
  const open = timed(() => {
    const file = files.open_file(bytes, "");
    const replay = file.watch();
    const save = file.write("save");
    file.report();
    file.free();
    replay.seek_turn(2 ** 31);
    replay.pointer_path();
    return { replay, save, endMs: replay.outline(3).figures.time_ms };
  });
  const { replay, save, endMs } = open.result;
  const judge = timed(() => files.findings_job(save, false));
  // Backwards, which is the slow direction.
  const seeks = Array.from(
    { length: SEEKS },
    (_, step) => timed(() => replay.seek_time(endMs * (1 - step / SEEKS))).ms,
  );
  replay.free();
  return { open: open.ms, judge: judge.ms, seeks };
}

/**
 * @param {Files} files
 * @param {string} label
 * @param {Uint8Array[]} replays
 */
function studyRow(files, label, replays) {
  replays.forEach((bytes) => study(files, bytes)); // Lets the engine compile the hot code.
  const runs = replays.map((bytes) => study(files, bytes));
  const asEvf = replays.map((bytes) => ({ hex: Buffer.from(toEvf(files, bytes)).toString("hex") }));
  const times = [runs.map(({ open }) => open), runs.map(({ judge }) => judge), runs.flatMap(({ seeks }) => seeks)];
  return [`${replays.length} ${label}`, ...times.map(spread), spread(toollibTimes("replay", asEvf))];
}

/**
 * @param {string} format
 * @param {Uint8Array} bytes
 * @param {number} events
 */
async function growthRow(format, bytes, events) {
  const { files, memory } = await loadFiles();
  const before = memory.buffer.byteLength;
  const times = Array.from({ length: 5 }, () => timed(() => files.open_file(bytes, "").free()).ms);
  const megabytes = [bytes.length, memory.buffer.byteLength - before].map((size) => rounded(size / 1e6));
  return [format, `${events}`, megabytes[0], rounded(percentile(times, 50)), megabytes[1]];
}

/** @param {import("../support/measure.js").Bench} bench */
export async function replays({ core, full }) {
  const { files } = await loadFiles();
  const built = Array.from({ length: full ? 200 : 20 }, (_, seed) => buildReplay(core, seed, EVENTS));
  const folder = join(ROOT, SAMPLES);
  const real = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith("expert")) : [];
  const rows = [studyRow(files, "built, as RAWVF", built)];
  if (real.length === 0) console.log(`\nReal replays are skipped: ${SAMPLES} is missing.`);
  else
    rows.push(
      studyRow(
        files,
        "real",
        real.map((name) => readFileSync(join(folder, name))),
      ),
    );
  printTable("Expert replays (ms, median / 99th percentile)", [
    ["Replays", "Open", "Judge all moves", "Seek", "ms_toollib opens the EVF"],
    ...rows,
    ["Target", "under 20", "under 200", "under 16", ""],
  ]);

  const growth = [];
  for (const format of ["rawvf", "evf"]) {
    for (const events of [EVENTS, 10 * EVENTS, 90 * EVENTS]) {
      const text = buildReplay(core, 0, events);
      growth.push(await growthRow(format, format === "evf" ? toEvf(files, text) : text, events));
    }
  }
  printTable("Reading larger files", [["Format", "Events", "File (MB)", "Time (ms)", "Memory (MB)"], ...growth]);
}
