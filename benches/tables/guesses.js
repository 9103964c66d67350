// Expert games under the rules for guesses: who wins, and what a move costs beside a probability map of its position.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/setup/run.js";
import { printTable, spread, timed } from "../support/measure.js";

/**
 * @typedef {typeof import("../../pkg/play/minesweeper.js")} Rules
 * @typedef {Record<"safe" | "forced" | "needless" | "chord" | "odds", number[]>} Times
 * @typedef {[row: number, col: number]} Cell
 */

const COLS = 30;
/** A needless guess is tried, and undone, in one position of so many. */
const NEEDLESS_ONE_IN = 8;

/** @type {(cells: string[], test: (symbol: string, index: number) => boolean) => Cell[]} */
const cellsWhere = (cells, test) =>
  [...cells.join("")].flatMap((symbol, index) =>
    test(symbol, index) ? [[Math.floor(index / COLS), index % COLS]] : [],
  );

/**
 * Flags the likeliest mines around a number that touches an uncertain cell, chords there, and takes it all back.
 * @param {Rules} rules
 * @param {ReturnType<Rules["new_game"]>} game
 * @param {string[]} cells
 * @param {(cell: Cell) => number} chance
 * @param {Cell} uncertain
 * @returns {number[]} The chord's time, if the cell touches a number.
 */
function timeChord(rules, game, cells, chance, uncertain) {
  /** @type {(centre: Cell, symbols: RegExp) => Cell[]} */
  const around = ([row, col], symbols) =>
    cellsWhere(cells, (symbol) => symbols.test(symbol)).filter(([r, c]) => Math.hypot(r - row, c - col) < 2);
  const [number] = around(uncertain, /\d/);
  if (!number) return [];
  const likeliest = around(number, /#/).sort((one, other) => chance(other) - chance(one));
  const flags = likeliest.slice(0, Number(cells[number[0]][number[1]]));
  for (const cell of flags) rules.toggle_flag(game, ...cell);
  const { ms } = timed(() => rules.chord(game, ...number));
  for (let moves = 0; moves <= flags.length; moves++) rules.undo(game);
  return [ms];
}

/**
 * Opens every safe cell. Where there is none it opens any cell that could be safe, however risky.
 * @param {import("../support/measure.js").Core} core
 * @param {Rules} rules
 * @param {"fair" | "strict"} guesses
 * @param {number} seed
 * @param {Times} times
 */
function isWon(core, rules, guesses, seed, times) {
  const game = rules.new_game({ level: "expert", first_click: "safe", guesses, seed });
  let state = rules.reveal(game, 0, 0);
  const reveal = (/** @type {Cell} */ cell, /** @type {number[]} */ list) =>
    list.push(timed(() => (state = rules.reveal(game, ...cell))).ms);
  for (let turn = seed; state.status === "playing"; turn++) {
    const { result: odds, ms } = timed(() => core.probabilities(state));
    times.odds.push(ms);
    const safe = cellsWhere(state.cells, (symbol, index) => symbol === "#" && odds[index] === 0);
    const uncertain = cellsWhere(state.cells, (_, index) => odds[index] > 0 && odds[index] < 1);
    const guess = uncertain[(turn * 7919) % uncertain.length];
    if (guess && (safe.length === 0 || turn % NEEDLESS_ONE_IN === 0))
      times.chord.push(...timeChord(rules, game, state.cells, ([row, col]) => odds[row * COLS + col], guess));
    if (safe.length === 0) reveal(guess, times.forced);
    else if (guess && turn % NEEDLESS_ONE_IN === 0) {
      reveal(guess, times.needless);
      state = rules.undo(game);
    }
    for (const cell of safe) if (state.cells[cell[0]][cell[1]] === "#") reveal(cell, times.safe);
  }
  game.free();
  return state.status === "won";
}

/** @param {import("../support/measure.js").Bench} bench */
export async function guesses({ core, full }) {
  const games = full ? 10_000 : 500;
  // The element's build, which is compiled for size and so is the slower one.
  const play = await import("../../pkg/play/minesweeper.js");
  play.initSync({ module: readFileSync(join(ROOT, "pkg", "play", "minesweeper_bg.wasm")) });
  const rows = /** @type {const} */ (["fair", "strict"]).map((rule) => {
    /** @type {Times} */
    const times = { safe: [], forced: [], needless: [], chord: [], odds: [] };
    let won = 0;
    for (let seed = 0; seed < games; seed++) won += Number(isWon(core, play, rule, seed, times));
    return [rule, `${won} of ${games}`, `${times.forced.length}`, ...Object.values(times).map(spread)];
  });
  printTable("Moves under a rule for guesses, 30x16/99, in the play build (ms, median / 99th percentile; target 2)", [
    ["Rule", "Won", "Forced guesses", "Safe cell", "Forced", "Needless", "Chord that guesses", "Odds, full build"],
    ...rows,
  ]);
}
