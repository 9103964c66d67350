// What a player does in one of several tabs, and what can be found of the games afterwards.

export { leave } from "./tab-states.js";

const { stage } = globalThis;
const game = () => document.querySelector("mine-sweeper");

/** A tab that is answering another checks a new game's options first, which draws a seed. So each game gets only one. */
function drawOneSeedPerGame() {
  const draw = crypto.getRandomValues;
  let seed;
  addEventListener("game-new", () => (seed = undefined));
  crypto.getRandomValues = (array) => {
    if (array.byteLength !== 32) return draw(array);
    array.set((seed ??= draw(new Uint8Array(32))));
    return array;
  };
}

drawOneSeedPerGame();

async function loadCore() {
  const core = await stage.load("core.js");
  await core.default();
  return core;
}

/** @param save Bytes. */
async function describe(save) {
  const core = await loadCore();
  const { status, opened, cells } = core.board_state(core.load_game(save));
  // No view of a running game tells its id. In a beginner's save it follows the seed, an empty date and the rules.
  const id = new DataView(save.buffer).getBigUint64(14 + save[13] + 3);
  return { name: Number(id), status, opened, cells: cells.join("/") };
}

export const table = async () => describe(await game().save());

/** @param plays Those in the database. */
export function keptGames(plays) {
  const notes = Object.keys(localStorage).filter((key) => key.startsWith("minesweeper.pending."));
  const saves = [
    ...plays.map(({ recording }) => Uint8Array.from(recording.save)),
    ...notes.map((key) =>
      Uint8Array.from(atob(JSON.parse(localStorage[key]).recording.save), (byte) => byte.charCodeAt()),
    ),
  ];
  return Promise.all(saves.map(describe));
}

const cellAt = (index) => [Math.floor(index / game().state.cols), index % game().state.cols];

export async function move() {
  const [core, state] = [await loadCore(), await game().resume()];
  const { row, col } = state.status === "ready" ? { row: 4, col: 4 } : core.hint(state);
  if (state.cells[row][col] === "F") await game().toggleFlag(row, col);
  const revealing = game().reveal(row, col);
  // A graded board may be dealt by a worker.
  if (state.status === "ready") await stage.answerJobs();
  await revealing;
}

export async function flag() {
  const { cells } = await game().resume();
  await game().toggleFlag(...cellAt(cells.join("").search(/[#F]/)));
}

export async function win() {
  while (game().state.status === "playing") await move();
}

export async function lose() {
  await game().resume();
  for (let cell = 0; game().state.status === "playing"; cell++) await game().reveal(...cellAt(cell));
}

export const restart = () => game().shadowRoot.querySelector("[data-command=new_game]").click();

const KINDS = [{ guesses: "fair" }, { guesses: "strict" }, { logic: "easy" }, { guesses: "fair" }, { logic: "hard" }];

export const restartAs = (kind) => void game().newGame({ level: "beginner", ...KINDS[kind % KINDS.length] });

/** Lays a puzzle over the game, and takes it away again. */
export async function answerPuzzle(col) {
  game().setAttribute("position", "#####/11211/00000");
  await game().reveal(0, col % 5);
  game().removeAttribute("position");
}

/**
 * @param row Which game, if there are several.
 * @returns Whether there was one.
 */
export async function goBack(row) {
  const press = (button) => (button?.click(), stage.settle());
  const entries = () => [...document.querySelectorAll("dialog[open] li button")];
  await press(document.querySelector(".menu-button"));
  const back = entries().find((entry) => entry.textContent === "Back to your game");
  await press(back ?? document.querySelector(".dialog-head button"));
  await press(entries()[row % entries().length]);
  return Boolean(back);
}
