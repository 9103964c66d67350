// Random inputs that are dispatched inside the page, which is many times faster than sending real ones.

import { Dice, KEYS, POSITIONS } from "./stress-dice.js";
import { enter, goToPlay, placeLink, placeOf, SCENES, setPuzzle, topView } from "./stress-scenes.js";

/** From stress-stage.js. Between two of its waits no task runs, so nothing can come between the inputs. */
const { stage } = globalThis;

const BOARDS = [
  ...["beginner", "intermediate", "expert"].flatMap((level) => [{ level }, { level, no_guess: true }]),
  { rows: 1, cols: 1, mines: 0 },
  { rows: 4, cols: 5, mines: 3 },
  { rows: 1, cols: 255, mines: 30, first_click: "any" },
  { rows: 255, cols: 2, mines: 60 },
  { rows: 60, cols: 60, mines: 750, seed: 1 },
  { rows: 2, cols: 2, mines: 2, first_click: "safe", no_guess: true },
  { layout: ["*..*..", "......"] },
  { logic: "hard", guesses: "strict" },
  { logic: "easy" },
  { level: "intermediate", logic: "evil" },
  { rows: 5, cols: 5, mines: 8, guesses: "strict" },
  { level: "intermediate", guesses: "fair", first_click: "any" },
];
/** Good and bad values. `null` removes the attribute. */
const ATTRIBUTES = {
  level: [null, "beginner", "expert", "impossible"],
  rows: [null, null, "5", "40", "0"],
  cols: [null, null, "7", "70", "2.5"],
  mines: [null, null, "1", "20", "99999"],
  seed: [null, "", "7"],
  "first-click": [null, "opening", "safe", "any"],
  "no-guess": [null, ""],
  logic: [null, null, "medium", "evil", "?"],
  guesses: [null, "fair", "strict", "?"],
  layout: [null, null, null, "..*/.../*..", "?"],
  "storage-key": ["minesweeper.game", "minesweeper.game", "other", null],
  odds: [null, ""],
  lang: ["en", "zh", "xx"],
  theme: [null, "dark", "classic", "contrast", "plaid"],
  "question-marks": [null, "on", "off"],
  "click-chord": [null, "off"],
  "hold-time": [null, "150", "150", "9"],
  labels: [null, "off"],
  "dim-finished": [null, ""],
  "flag-chord": [null, ""],
  "pointer-keys": [null, ""],
  "swap-buttons": [null, null, ""],
  "hide-clock": [null, ""],
  style: [null, null, "width: 130px", "--mine-cell-size: 9px", "scale: 0.7", "display: none"],
};
const TYPED = ["1 1", "f2 3", "g 9 9", "3", "12", "0", "300", "", "x"];
const TYPED_POSITIONS = POSITIONS.map(([position]) => position.replaceAll("/", "\n"));
const CONTROLS = "button, select, textarea, input:not([type=file])";
const BUTTON_BITS = [1, 4, 2];

/** Lets the game's queue drain, as it does between real events, without the cost of the frame that a task invites. */
async function drain() {
  for (let turns = 0; turns < 60; turns++) await null;
}
const passFrames = () => globalThis.passTime(32);
/** What the random values can get wrong, beside a game's options. */
const POSITION_FAULTS = ["invalid_position", "contradiction"];
const isShown = (element) => element.checkVisibility() && !element.disabled;
/** Adds to a list that outlives a reload. */
const note = (list, entry) => (sessionStorage[list] = JSON.stringify([...noted(list), entry]));
export const noted = (list) => JSON.parse(sessionStorage[list] ?? "[]");
const send = (target, Kind, type, init) =>
  target.dispatchEvent(new Kind(type, { bubbles: true, composed: true, cancelable: true, ...init }));

class Monkey {
  game = document.querySelector("mine-sweeper");
  grid = this.game.shadowRoot.querySelector("[role=grid]");
  buttons = 0;
  fingers = new Map();

  constructor(dice, core) {
    Object.assign(this, { dice, core });
  }

  /** Mostly a cell, and sometimes a little off the board. */
  somewhere(grid = this.grid) {
    const { x, y, width, height } = grid.getBoundingClientRect();
    return { clientX: x - 8 + this.dice.below(width + 16), clientY: y - 8 + this.dice.below(height + 16) };
  }

  /** Presses a mouse button, or releases it if it is down. */
  toggleButton(button, point) {
    this.buttons ^= BUTTON_BITS[button];
    const type = this.buttons & BUTTON_BITS[button] ? "mousedown" : "mouseup";
    const keys = { shiftKey: this.dice.oneIn(20), ctrlKey: this.dice.oneIn(20) };
    send(this.grid, MouseEvent, type, { ...point, ...keys, button, buttons: this.buttons });
  }

  async click(...buttons) {
    const point = this.somewhere();
    for (const button of [...buttons, ...buttons]) {
      this.toggleButton(button, point);
      await drain();
    }
  }

  touch(type, pointerId, point = this.fingers.get(pointerId)) {
    const isPrimary = this.fingers.size === 0;
    if (type === "pointerdown" || type === "pointermove") this.fingers.set(pointerId, point);
    else this.fingers.delete(pointerId);
    send(this.grid, PointerEvent, type, { ...point, pointerId, isPrimary, pointerType: "touch" });
  }

  /** A click, a right click or a tap on a view's board. */
  pickCell(grid) {
    const [point, button] = [this.somewhere(grid), this.dice.pick([0, 0, 2, undefined])];
    const finger = { ...point, pointerId: 9, isPrimary: true, pointerType: "touch" };
    if (button === undefined) for (const type of ["pointerdown", "pointerup"]) send(grid, PointerEvent, type, finger);
    else
      for (const type of ["mousedown", "mouseup", button ? "contextmenu" : "click"])
        send(grid, MouseEvent, type, { ...point, button, detail: 1 });
  }

  key(target) {
    send(target, KeyboardEvent, "keydown", { key: this.dice.pick(KEYS), ctrlKey: this.dice.oneIn(12) });
  }

  /** Works one of the buttons, fields or sliders under a root. */
  operate(root, selector = `a, ${CONTROLS}`) {
    const { dice } = this;
    const control = dice.pick([...root.querySelectorAll(selector)].filter(isShown));
    if (!control) return;
    if (control.matches("a, button, [type=checkbox], [type=radio]")) return control.click();
    if (control.matches(".key")) return this.key(control);
    if (control.matches("select")) control.selectedIndex = dice.below(control.length);
    else if (control.matches("textarea")) control.value = dice.pick(TYPED_POSITIONS);
    else control.value = control.type === "range" ? dice.below(Number(control.max) + 1) : dice.pick(TYPED);
    for (const type of ["input", "change"]) send(control, Event, type);
    send(control, KeyboardEvent, "keydown", { key: "Enter" });
  }

  /** Sometimes it does not wait for the view, which then arrives amid other inputs. */
  async openView(button) {
    // The browser notes a scroll in its own time. A board that is hidden sooner comes back where it was before.
    await stage.settle();
    if (button && isShown(button)) button.click();
    if (!this.dice.oneIn(4)) await stage.settle();
  }

  /** Gives the browser its turn, and lets time pass. */
  async rest() {
    await (this.dice.oneIn(2) ? stage.answerJobs() : stage.settle());
    await globalThis.passTime(this.dice.below(600));
  }

  /** A safe move where there is one, so that games get far and are sometimes won. */
  playWell() {
    const { state } = this.game;
    if (this.game.hasAttribute("position")) return this.call("reveal", this.dice.below(2), this.dice.below(5));
    if (state.status === "won" || state.status === "lost") return this.game.newGame();
    const { row = 0, col = 0 } = (state.rows * state.cols <= 256 && this.core.hint(state)) || {};
    if (state.cells[row][col] === "F") this.call("toggleFlag", row, col);
    this.call("reveal", row, col);
  }

  /** Nothing waits for the call. It may be refused, but only for what the random values can get wrong. */
  call(method, ...args) {
    const isPuzzle = this.game.hasAttribute("position");
    this.game[method](...args).catch((error) => {
      if (!["no_board", "out_of_range", ...(isPuzzle ? POSITION_FAULTS : [])].includes(error.code)) throw error;
    });
  }

  letGo() {
    for (const pointerId of [...this.fingers.keys()]) this.touch("pointerup", pointerId);
    stage.setHidden(false);
    this.game.removeAttribute("style");
  }
}

/** Each outlasts a frame, so that a worker takes it on. */
const SLOW_WORK = [
  function deal(game) {
    game.newGame({ rows: 120, cols: 120, mines: 5000, no_guess: true, seed: 1 });
    game.reveal(8, 8);
  },
  /** A lattice of numbers that all lean on each other. */
  function oddsAndHint(game) {
    const [dice, indices] = [new Dice(1), [...Array(15).keys()]];
    const isClue = (row, col) => row % 2 === 1 && col % 2 === 1;
    const symbol = (row, col) => (!isClue(row, col) && dice.below(100) < 45 ? "*" : ".");
    game.removeAttribute("odds");
    game.newGame({ layout: indices.map((row) => indices.map((col) => symbol(row, col)).join("")) });
    for (const row of indices) for (const col of indices) if (isClue(row, col)) game.reveal(row, col);
    game.save().then(() => game.setAttribute("odds", ""));
    game.hint();
  },
];

const INTERRUPTIONS = Object.entries({
  reload: () => location.reload(),
  "new game": (game) => game.newGame({ level: "beginner" }),
  "new attribute": (game, turn) => game.setAttribute("seed", `turn ${turn}`),
});

/** Each is a weight and an input. */
const ON_THE_GAME = {
  click: [110, (monkey) => monkey.click(0)],
  "right click": [60, (monkey) => monkey.click(2)],
  chord: [60, (monkey) => monkey.click(...monkey.dice.pick([[1], [0, 2], [2, 0]]))],
  "lone button": [20, (monkey) => monkey.toggleButton(monkey.dice.below(3), monkey.somewhere())],
  motion: [
    40,
    (monkey) => send(monkey.grid, MouseEvent, "mousemove", { ...monkey.somewhere(), buttons: monkey.buttons }),
  ],
  key: [160, (monkey) => monkey.key(monkey.grid)],
  tap: [
    60,
    (monkey) => {
      monkey.touch("pointerdown", 9, monkey.somewhere());
      monkey.touch("pointerup", 9);
    },
  ],
  finger: [
    60,
    (monkey) => {
      const id = monkey.dice.below(3);
      const next = monkey.dice.pick(["pointermove", "pointerup", "pointerup", "pointercancel"]);
      monkey.touch(monkey.fingers.has(id) ? next : "pointerdown", id, monkey.somewhere());
    },
  ],
  scroll: [10, ({ grid, dice }) => grid.scrollTo(dice.below(3000), dice.below(3000))],
  "good move": [250, (monkey) => void monkey.playWell()],
  undo: [50, (monkey) => monkey.call("undo")],
  hint: [20, (monkey) => monkey.call("hint")],
  "game control": [40, (monkey) => monkey.operate(monkey.game.shadowRoot)],
  // It may hide the board, so it waits as `openView` does.
  "page control": [15, (monkey) => stage.settle().then(() => monkey.operate(document))],
  menu: [3, (monkey) => monkey.openView(document.querySelector(".menu-button"))],
  "another place": [2, (monkey) => monkey.openView(placeLink(monkey.dice.pick(["learn", "analyse", "you"])))],
  review: [11, (monkey) => monkey.openView(document.querySelectorAll(".card-actions button")[1])],
  "new game": [12, (monkey) => monkey.call("newGame", monkey.dice.pick(BOARDS))],
  "slow work": [1, (monkey) => monkey.dice.pick(SLOW_WORK)(monkey.game)],
  "save and load": [4, (monkey) => void monkey.game.save().then((bytes) => monkey.call("load", bytes))],
  attribute: [
    25,
    ({ game, dice }) => {
      const name = dice.pick(Object.keys(ATTRIBUTES));
      const value = dice.pick(ATTRIBUTES[name]);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    },
  ],
  "set a puzzle": [2, ({ game, dice }) => setPuzzle(game, dice.pick(POSITIONS))],
  "remove the puzzle": [12, ({ game }) => game.removeAttribute("position")],
  "tab switch": [6, (monkey) => stage.setHidden(monkey.dice.oneIn(3))],
  blur: [4, () => send(window, Event, "blur")],
  "out and back": [
    3,
    async ({ game }) => {
      const parent = game.parentNode;
      game.remove();
      await stage.settle();
      parent.prepend(game);
    },
  ],
};

const bodyOf = (view) => view.querySelector(".dialog-body, .view-body");

/** A view's board has a shadow root of its own. In a view without one, the inputs go to its body. */
function boardIn(view) {
  const grids = [...view.querySelectorAll("*")].flatMap((part) => part.shadowRoot?.querySelector("[role=grid]") ?? []);
  return grids.find(isShown) ?? bodyOf(view);
}

const IN_A_VIEW = {
  "view control": [
    20,
    (monkey, view) => {
      monkey.operate(view);
      // A menu's entry leads to another view.
      if (view.matches("dialog:not([open])")) return stage.settle();
    },
  ],
  "view key": [10, (monkey, view) => monkey.key(monkey.dice.oneIn(3) ? view : boardIn(view))],
  "view cell": [15, (monkey, view) => monkey.pickCell(boardIn(view))],
  close: [2, (_, view) => (view.matches("dialog") ? view.close() : placeLink("play").click())],
  "back or forward": [1, ({ dice }) => stage.traverse(dice.pick([-1, -1, 1]))],
};

/** Without the inputs that do nothing but leave. */
const IN_A_SCENE = {
  view: {
    ...IN_A_VIEW,
    "view control": [8, (monkey, view) => monkey.operate(bodyOf(view), CONTROLS)],
    close: [0],
    "back or forward": [0],
  },
  game: { ...ON_THE_GAME, "new game": [0], "slow work": [0], "remove the puzzle": [0] },
};

/** Starts slow work and cuts it short, in another way at each turn. */
export async function interruptSolver(turn) {
  const game = document.querySelector("mine-sweeper");
  const [kind, interrupt] = INTERRUPTIONS[turn % INTERRUPTIONS.length];
  await stage.answerJobs();
  await game.newGame({});
  const jobsBefore = stage.jobsSent;
  SLOW_WORK[turn % SLOW_WORK.length](game);
  await stage.settle();
  note("interruptions", `${kind} ${stage.jobsSent > jobsBefore ? "during" : "without"} solver work`);
  await interrupt(game, turn);
  // This document must not answer any more, so that the test waits for the next.
  if (kind === "reload") await new Promise(() => {});
}

const hashOf = (text) => [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt()) | 0, 0);

/** What a run that is repeated must meet again. */
export function describe() {
  const { state, summary, shadowRoot } = document.querySelector("mine-sweeper");
  const worded = [
    shadowRoot.querySelector("[part=message]"),
    ...document.querySelectorAll(
      ".desk, .tabs, .key, .contest-verdict, .view.statistics, .study :is(.main, .side, .verdict, textarea)",
    ),
  ];
  const seen = hashOf([state?.cells, worded.map((part) => part.value ?? part.textContent)].join());
  return `${state?.rows}x${state?.cols} ${state?.status} ${seen} ${summary?.clicks} clicks ${summary?.time_ms} ms`;
}

async function createMonkey(seed) {
  const core = await import(new URL("core.js", location.href));
  await core.default();
  return new Monkey(new Dice(seed), core);
}

/** @returns {Promise<[kind: string, game: string, place: string][]>} Each input, the game after it, and where it went. */
async function sendSome(monkey, count, choices) {
  const sent = [];
  while (sent.length < count) {
    // Behind a view the game still takes calls, and work that began earlier still ends.
    const view = monkey.dice.oneIn(10) ? undefined : topView();
    const place = placeOf(monkey.game, view);
    const [kind, input] = monkey.dice.weighted(view ? choices.view : choices.game);
    const wasShown = isShown(monkey.game);
    await input(monkey, view);
    // A board that comes back into sight is laid out in its first frame, before which no player can reach it.
    if (!wasShown && isShown(monkey.game)) await passFrames();
    await (monkey.dice.oneIn(60) ? monkey.rest() : drain());
    sent.push([kind, describe(), place]);
  }
  monkey.letGo();
  // Or a view or a board that is on its way would race with the next batch.
  await passFrames();
  return sent;
}

export { goToPlay };

export async function sendInputs(seed, count) {
  const monkey = await createMonkey(seed);
  // The last round may have left its huge board, on which every input is slow.
  monkey.call("newGame", monkey.dice.pick(BOARDS));
  return sendSome(monkey, count, { view: IN_A_VIEW, game: ON_THE_GAME });
}

/** Keeps to what the address has put on the table. */
export const stay = async (seed, count) => sendSome(await createMonkey(seed), count, IN_A_SCENE);

/** Sends `count` inputs in each scene, and three times as many in a view, where most of them miss. */
export async function tour(seed, count) {
  const [monkey, sent] = [await createMonkey(seed), []];
  for (const scene of SCENES) {
    await enter(scene, monkey.game, monkey.dice);
    // A board is laid out in its first frame.
    await passFrames();
    sent.push(...(await sendSome(monkey, topView() ? 3 * count : count, IN_A_SCENE)));
  }
  return sent;
}

/** Reports what the page would catch and merely show, notes first endings, and disarms links that leave the page. */
function watch() {
  addEventListener("game-error", ({ target, detail: { code, message } }) => {
    const earned = ["invalid_option", "no_board", ...(target.hasAttribute("position") ? POSITION_FAULTS : [])];
    if (!earned.includes(code)) console.error(`The game showed: ${message}`);
  });
  // wasm-bindgen's words for a handle that was freed, or left borrowed by a panic.
  globalThis.Error = new Proxy(Error, {
    construct(target, args, subclass) {
      if (/null pointer|recursive use/.test(args[0])) console.error(args[0]);
      return Reflect.construct(target, args, subclass);
    },
  });
  addEventListener("game-end", ({ target: { summary }, detail: { status } }) => {
    if (summary.endings === 1) note("endings", { id: summary.id, status, origin: summary.origin });
  });
  addEventListener("puzzle-answer", ({ detail }) => note("answers", detail.correct ? "right" : "wrong"));
  addEventListener(
    "click",
    (event) => event.target.closest?.("a:not([download], [href^='#'])") && event.preventDefault(),
  );
}

watch();
