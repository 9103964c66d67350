// Seeded random inputs, in rounds. STRESS=INPUTS:SEED sets the run.

import { Dice, KEYS, POSITIONS, SOUND_POSITIONS } from "./stress-dice.js";
import { expectSameRun, INPUTS, isThorough, SEED, tally, Theatre } from "./stress-support.js";
import { storedResults } from "./page-support.js";
import { expect, Fingers, test } from "./support.js";

const ROUND = { dispatched: 980, real: 19, interruptions: 1 };
const ROUNDS = Math.ceil(INPUTS / (ROUND.dispatched + ROUND.real + ROUND.interruptions));
/** Inputs for each scene of a round's tour, which come on top. */
const SCENE = 25;

/** Where inputs must have changed something. */
const PLACES = [
  ...[
    "a lesson",
    "a pack",
    "puzzles",
    "a streak",
    "practice",
    "the editor",
    "an answer",
    "Review",
    "the element's puzzle",
    "a link's puzzle",
    "You",
    "the keys",
    "a picture",
    "a race",
    "head to head",
  ],
  ...["classic", "fair", "strict"].map((kind) => `a game of the kind ${kind}`),
  expect.stringMatching(/kind (easy|medium|hard|evil)$/),
];

test.use({ hasTouch: true, acceptDownloads: false, viewport: { width: 900, height: 700 } });

/** Inputs that pass through the browser's own hit testing, focus and gestures. Each is a weight and an input. */
const REAL = {
  "real click": [5, ({ page, dice }, { x, y }) => page.mouse.click(x, y, { button: dice.pick(["left", "right"]) })],
  "real chord": [
    2,
    async ({ page, dice }, { x, y }) => {
      await page.mouse.move(x, y);
      for (const button of ["left", "right"]) await page.mouse.down({ button });
      await page.mouse.move(x + dice.below(60), y);
      for (const button of ["left", "right"]) await page.mouse.up({ button });
    },
  ],
  "real key": [7, ({ page, dice }) => page.keyboard.press(dice.pick(KEYS))],
  "real tap": [3, ({ fingers }, point) => fingers.tap(point)],
  "real pinch": [
    1,
    async ({ fingers, dice }, point) => {
      await fingers.down(point, { x: point.x + 30, y: point.y });
      await fingers.slide([0, 0], [dice.below(80) - 25, dice.below(40)]);
      await fingers.up();
    },
  ],
  resize: [
    1,
    ({ page, dice }) => page.setViewportSize({ width: 320 + dice.below(900), height: 400 + dice.below(400) }),
  ],
};

async function interruptSolver(player, turn) {
  // The old document counts as loaded until the new one begins.
  const reloaded = new Promise((done) => player.page.once("load", done));
  try {
    await player.page.evaluate((turn) => globalThis.monkey.interruptSolver(turn), turn);
  } catch (error) {
    if (!error.message.includes("navigation")) throw error;
    await reloaded;
    await player.ready();
  }
  await player.painted();
}

/** Gets the game that the inputs left behind back into play, and finds a covered cell on screen. */
function findCoveredCell(player) {
  return player.element.evaluate(async (game) => {
    for (const dismiss of document.querySelectorAll(".notice > button")) dismiss.click();
    game.shadowRoot.querySelector(".swap[aria-pressed=true]")?.click();
    game.removeAttribute("position");
    game.removeAttribute("swap-buttons");
    const { status } = await game.resume();
    if (status === "won" || status === "lost") await game.undo();
    const { cells } = game.state;
    const row = cells.findIndex((line) => /[#F?]/.test(line));
    const col = cells[row].search(/[#F?]/);
    const grid = game.shadowRoot.querySelector("[role=grid]");
    // Measured, since a narrow screen turns a wide board on its side.
    const [first, cell] = [game.cellRect(0, 0), game.cellRect(row, col)];
    grid.scrollTo(cell.x - first.x, cell.y - first.y);
    scrollBy(0, game.cellRect(row, col).y - innerHeight / 2);
    return { row, col, symbol: cells[row][col] };
  });
}

async function expectMoveToWork(player) {
  await player.page.evaluate(() => globalThis.monkey.goToPlay());
  await player.page.evaluate(() => document.querySelector("mine-sweeper [data-held] .pencil-toggle")?.click());
  await player.painted();
  const { row, col, symbol } = await findCoveredCell(player);
  // By its place on the screen, since the ids of a turned board's cells are turned too.
  const label = async () =>
    player.element.evaluate(
      (game, { x, y }) => game.shadowRoot.elementsFromPoint(x, y).find(({ role }) => role === "gridcell").ariaLabel,
      await player.centre(row, col),
    );
  // Or the click could be taken for the second of two.
  await player.theatre.pass(600);
  const before = await label();
  await player.click(row, col, "right");
  await player.painted();
  expect((await player.cells())[row][col], "a right click changes a cell's mark").not.toBe(symbol);
  expect(await label()).not.toBe(before);
}

const noted = (page, list) => page.evaluate((list) => globalThis.monkey.noted(list), list);

async function expectEndingsToBeStored(page) {
  const [seen, results] = [await noted(page, "endings"), await storedResults(page)];
  const stored = new Map(results.map(({ id, won }) => [parseInt(id, 16), won ? "won" : "lost"]));
  // Copies of a game share an id and count once, however each ends.
  const kept = new Set(seen.filter(({ id, status }) => stored.get(id) === status).map(({ id }) => id));
  expect(seen.filter(({ id }) => !kept.has(id))).toEqual([]);
}

/** @returns {Promise<[kind: string, game?: string, place?: string][]>} All that happened. */
async function run(browser, rounds) {
  const theatre = await Theatre.open(browser);
  const player = await theatre.openTab("monkey");
  const { page } = player;
  const [dice, fingers, trace] = [new Dice(SEED), await Fingers.on(page), []];
  const dispatch = async (way, count) => {
    const order = [way, dice.below(2 ** 32), count];
    trace.push(...(await page.evaluate(([way, ...batch]) => globalThis.monkey[way](...batch), order)));
  };
  for (let round = 0; round < rounds; round++) {
    // Only after the round that ends in a reload, so that a document still lives for three.
    for (const positions of round % 3 === 1 ? [POSITIONS, SOUND_POSITIONS] : []) {
      const [position, mines] = dice.pick(positions);
      await player.open(`?${new URLSearchParams({ position, ...(mines && { mines }) })}`);
      await player.painted();
      await dispatch("stay", 2 * SCENE);
    }
    await dispatch("tour", SCENE);
    await dispatch("sendInputs", ROUND.dispatched);
    for (let sent = 0; sent < ROUND.real; sent++) {
      const { width, height } = page.viewportSize();
      const [kind, input] = dice.weighted(REAL);
      await theatre.pass(20 + dice.below(200));
      await input({ page, dice, fingers }, { x: width / 4 + dice.below(width / 2), y: dice.below(height * 0.8) });
      await theatre.settle();
      trace.push([kind, await page.evaluate(() => globalThis.monkey.describe())]);
    }
    expect(theatre.faults, `round ${round}`).toEqual([]);
    await expectMoveToWork(player);

    await interruptSolver(player, round);
    await expectMoveToWork(player);
    await expectEndingsToBeStored(page);
    expect(theatre.faults, `round ${round}`).toEqual([]);
    if (isThorough) console.log(`Round ${round + 1} of ${rounds} passed`);
  }
  for (const { id, status } of await noted(page, "endings")) trace.push([`games ${status}`, `${id}`]);
  for (const kind of await noted(page, "interruptions")) trace.push([kind]);
  for (const answer of await noted(page, "answers")) trace.push([`${answer} answers`]);
  await theatre.close();
  return trace;
}

test(`${INPUTS} random inputs from seed ${SEED} break nothing @long`, async ({ browser }) => {
  test.setTimeout((ROUNDS + 1) * 120_000);
  const trace = await run(browser, ROUNDS);
  const sent = tally(trace.map(([kind]) => kind));
  const changes = trace.filter(([, game, place], index) => place && game !== trace[index - 1]?.[1]);
  const changedIn = tally(changes.map(([, , place]) => place));
  if (isThorough) console.log({ sent, changedIn });
  expect(Object.keys(sent)).toEqual(
    expect.arrayContaining(["back or forward", "games won", "games lost", "reload during solver work"]),
  );
  expect(Object.keys(changedIn)).toEqual(expect.arrayContaining(PLACES));
  if (isThorough) expectSameRun(await run(browser, ROUNDS), trace);
});
