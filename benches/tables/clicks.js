// What a click costs, each kind beside its peer. It is part of the table `page`.
import { readFileSync } from "node:fs";
import * as rules from "../../pkg/play/minesweeper.js";
import { onBareCanvas, onElement, takeTurns } from "../support/clicks.js";
import { countFrames, SLOWDOWN } from "../support/frames.js";
import { mean, percentile, printTable, rounded, share, spread } from "../support/measure.js";

/**
 * @import { Browser } from "../support/browser.js"
 * @import { Clicker, Script } from "../support/clicks.js"
 * @import { Bench, Core } from "../support/measure.js"
 * @import { GameOptions } from "../../www/engine/types.js"
 */

/** @type {GameOptions} */
const EXPERT = { level: "expert", seed: 1 };
const HUGE = { rows: 255, cols: 255 };
const TURN = 20;
/** Longer than the autosave waits. */
const REST_MS = 350;
const MOTIONS_IN_AN_HOUR = 60 * 3600;
/** Five seconds' worth, so that the clicks meet the save's tail at every length, and a whole save too. */
const MOTIONS_BETWEEN_CLICKS = 300;
/**
 * @param {Core} core
 * @param {number} seed
 * @returns {Script} A win.
 */
function expertWin(core, seed) {
  const start = { ...EXPERT, no_guess: true, seed };
  const game = core.new_game(start);
  const cells = [[8, 15]];
  let state = core.reveal(game, 8, 15);
  while (state.status === "playing") {
    const { row, col } = /** @type {{ row: number, col: number }} */ (core.hint(state));
    cells.push([row, col]);
    state = core.reveal(game, row, col);
  }
  game.free();
  return { start, cells, opened: state.opened };
}

/**
 * @param {number} seed
 * @returns {Script} A first click that opens nearly everything.
 */
function flood(seed) {
  const start = { ...HUGE, mines: 650, seed };
  const game = rules.new_game(start);
  const { opened } = rules.reveal(game, 10, 30);
  game.free();
  return { start, cells: [[10, 30]], opened };
}

/**
 * @param {GameOptions} options
 * @param {number} clicks
 * @param {number} [motions] Of the pointer, at 60 a second.
 * @returns {Script} A game under way, and clicks near its corner that open one cell each.
 */
function singleCells(options, clicks, motions = 0) {
  const game = rules.new_game(options);
  let { opened } = rules.reveal(game, 8, 15);
  for (let motion = 0; motion < motions; motion++) {
    game.advance_by(17);
    game.mouse("motion", 15 + 14 * Math.sin(motion / 50), 8 + 7 * Math.sin(motion / 31));
  }
  const [start, cells] = [rules.save_game(game), /** @type {number[][]} */ ([])];
  for (let cell = 0; cells.length < clicks; cell++) {
    const row = Math.floor(cell / 30);
    const col = cell % 30;
    const state = rules.reveal(game, row, col);
    if (state.opened === opened + 1) {
      opened++;
      cells.push([row, col]);
    } else if (state.opened > opened || state.status === "lost") rules.undo(game);
  }
  game.free();
  return { start, cells, opened };
}

/**
 * @param {Browser} browser
 * @param {Bench} bench
 */
export async function printClicks(browser, { core, full }) {
  // Only the element's own build takes pointer motion.
  rules.initSync({ module: readFileSync(new URL("../../pkg/play/minesweeper_bg.wasm", import.meta.url)) });
  const play = async (/** @type {Script[]} */ ...scripts) => onElement(await browser.openElement(), scripts);
  const bare = async (/** @type {number} */ clicks) => onBareCanvas(await browser.openBareCanvas(), clicks);
  const wins = Array.from({ length: full ? 10 : 3 }, (_, seed) => expertWin(core, seed));
  const floods = Array.from({ length: full ? 100 : 20 }, (_, seed) => flood(seed));
  const [few, many] = full ? [100, 150] : [30, 100];

  const rows = [["Clicks", "CPU ms", "Peer", "Its CPU ms", "Ratio", "Target"]];
  /** @type {(names: string[], costs: number[][], percents: number[], target: string) => void} */
  const addRow = ([name, peer], [ours, theirs], percents, target) => {
    const ratios = percents.map((percent) => `${rounded(percentile(ours, percent) / percentile(theirs, percent))}x`);
    rows.push([`${ours.length} ${name}`, spread(ours), peer, spread(theirs), ratios.join(" / "), target]);
  };
  const onExpert = await takeTurns(browser, [
    [await play(...wins), TURN],
    [await bare(wins.flatMap(({ cells }) => cells).length), TURN],
  ]);
  addRow(["that win on 30x16/99", "A bare canvas"], onExpert, [50, 99], "1.7x at the median");
  const flooding = await takeTurns(browser, [
    [await play(...floods), 1],
    [await bare(floods.length * TURN), TURN],
  ]);
  addRow(["floods on 255x255/650", "A bare canvas"], flooding, [50], "4x");
  const bySize = await takeTurns(browser, [
    [await play(singleCells({ ...HUGE, mines: 13_000, seed: 1 }, many)), TURN],
    [await play(singleCells(EXPERT, many)), TURN],
  ]);
  addRow(["of one cell on 255x255/13000", "The same on 30x16/99"], bySize, [50], "no growth");
  const byAge = await takeTurns(
    browser,
    [
      [await play({ ...singleCells(EXPERT, few, MOTIONS_IN_AN_HOUR), motions: MOTIONS_BETWEEN_CLICKS }), 1],
      [await play(singleCells(EXPERT, few)), 1],
    ],
    REST_MS,
  );
  addRow(["with their autosave, after an hour", "The same in a new game"], byAge, [50], "1.5x");
  printTable(`From click to frame in Chromium ${browser.version} (median / 99th percentile)`, rows);

  const slowed = wins.slice(0, full ? wins.length : 1);
  await printSlowClicks([await play(...slowed), await bare(slowed.flatMap(({ cells }) => cells).length)]);
}

/** @param {Clicker[]} clickers The element's, and the bare canvas's. */
async function printSlowClicks(clickers) {
  const [ours, theirs] = (await countFrames(clickers)).map((counts) => counts.toSorted((a, b) => a - b));
  // No two clicks fall on the same moment of a frame, so the nth quickest of each page are compared.
  const areInSameFrame = ours.map((frames, rank) => frames <= theirs[rank]);
  printTable(`Frames from release to screen, with the CPU slowed ${SLOWDOWN} times`, [
    ["Clicks", "Mean frames", "A bare canvas", "In the same frame", "Target"],
    [`${ours.length} on 30x16/99`, rounded(mean(ours)), rounded(mean(theirs)), share(areInSameFrame), "99%"],
  ]);
}
