// Tabs that are played in, shown, hidden, reloaded and closed at random lose nothing, and never disagree.

import { storedPlays } from "./page-support.js";
import { Dice } from "./stress-dice.js";
import { expectSameRun, INPUTS, isThorough, SEED, tally, Theatre } from "./stress-support.js";
import { expect, test } from "./support.js";

const STEPS = Math.ceil(INPUTS / 40);
/** Nobody gets to another tab sooner. */
const SWITCH_MS = 300;

const ask = ({ page }, deed, argument) =>
  page.evaluate(([deed, argument]) => globalThis.visitor[deed](argument), [deed, argument]);

/** The tabs, and what must be found again of all that was played in them. */
class Visit {
  tabs = [];
  /** By name: how many cells any copy of a game has had open, and how its first copy to end ended. */
  games = new Map();
  endings = 0;
  /** The cells of the game that changed last, if it is under way. */
  latest;
  #marks = 0;

  /** @param witness A tab of the site that keeps no game, and only reads. */
  constructor(theatre, witness) {
    Object.assign(this, { theatre, witness });
  }

  get unfinished() {
    return [...this.games].filter(([, { outcome }]) => !outcome);
  }

  /** localStorage reaches other tabs a little later, in order. So they wait for a mark that is written last. */
  async spread(write) {
    const mark = `${++this.#marks}`;
    await write(mark);
    for (const { page } of [this.witness, ...this.tabs])
      await expect.poll(() => page.evaluate(() => localStorage.mark), { intervals: [10] }).toBe(mark);
  }

  async wait(tab, ms) {
    await this.theatre.pass(ms);
    await this.spread((mark) => tab.page.evaluate((mark) => void (localStorage.mark = mark), mark));
    // What has arrived may set a tab to work, as a changed setting does.
    await this.theatre.settle();
  }

  async expectLatestIn(tab) {
    if (this.latest) expect((await ask(tab, "table")).cells, "the game that changed last").toBe(this.latest);
  }

  async open() {
    const tab = await this.theatre.openTab("visitor");
    this.tabs.push(tab);
    await this.expectLatestIn(tab);
    return tab;
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    return this.spread(async (mark) => {
      await ask(tab, "leave");
      await tab.page.evaluate((mark) => addEventListener("pagehide", () => (localStorage.mark = mark)), mark);
      await tab.page.close();
    });
  }

  async reload(tab) {
    await ask(tab, "leave");
    await tab.reload();
    await this.expectLatestIn(tab);
  }

  setHidden(tab, isHidden) {
    tab.isHidden = isHidden;
    return tab.page.evaluate((isHidden) => globalThis.stage.setHidden(isHidden), isHidden);
  }

  async play(tab, deed, argument) {
    const before = await ask(tab, "table");
    const wentBack = await ask(tab, deed, argument);
    const { name, status, opened, cells } = await ask(tab, "table");
    if (name === before.name && cells === before.cells && !deed.startsWith("restart") && !wentBack) return;
    this.latest = status === "playing" ? cells : undefined;
    if (status === "ready") return;
    const game = this.games.get(name) ?? { opened };
    game.opened = Math.max(game.opened, opened);
    if (status !== "playing") [game.outcome, this.endings] = [game.outcome ?? status, this.endings + 1];
    this.games.set(name, game);
  }

  /** @param tables The games in open tabs. */
  async expectNoGameLost(tables) {
    const copies = [...tables, ...(await ask(this.witness, "keptGames", await storedPlays(this.witness.page)))];
    const isLost = ([name, { opened }]) => !copies.some((copy) => copy.name === name && copy.opened >= opened);
    expect(this.unfinished.filter(isLost), "unfinished games that are nowhere").toEqual([]);
  }

  async expectEndingsKept() {
    const plays = await storedPlays(this.witness.page);
    const results = plays.flatMap(({ id, ending }) => (ending ? { id, ...ending.result } : []));
    const outcomes = [...this.games].filter(([, { outcome }]) => outcome).map(([name, game]) => [name, game.outcome]);
    expect(new Map(results.map(({ id, won }) => [parseInt(id, 16), won ? "won" : "lost"]))).toEqual(new Map(outcomes));
    expect(plays.filter(({ recording }) => recording)).toHaveLength(this.games.size);
  }
}

/** @param tables The games in open tabs. */
function expectNoCopiesDiffer(tables) {
  const begun = tables.filter(({ status }) => status !== "ready");
  for (const table of begun) expect(table).toEqual(begun.find(({ name }) => name === table.name));
}

/** What can be done in a tab now. Each is a weight and a deed. */
function choicesIn(visit, tab, { status }, dice) {
  const play = (weight, deed) => [weight, () => visit.play(tab, deed, dice.below(10))];
  const close = [2, () => visit.close(tab)];
  if (tab.isHidden) return { show: [6, () => visit.setHidden(tab, false)], close };
  const plays = {
    ready: { move: play(12, "move") },
    playing: { move: play(5, "move"), flag: play(2, "flag"), win: play(1, "win"), lose: play(1, "lose") },
  };
  return {
    ...plays[status],
    restart: play(status in plays ? 3 : 12, "restart"),
    "another kind": play(status in plays ? 1 : 6, "restartAs"),
    puzzle: play(1, "answerPuzzle"),
    "go back": play(2, "goBack"),
    hide: [3, () => visit.setHidden(tab, true)],
    reload: [1, () => visit.reload(tab)],
    close,
  };
}

async function run(browser, tabCount) {
  const theatre = await Theatre.open(browser);
  const visit = new Visit(theatre, await theatre.openTab("visitor", "builder.html"));
  const [dice, trace] = [new Dice(SEED + tabCount), []];
  let tab;
  for (let step = 0; step < STEPS; step++) {
    if (!visit.tabs.includes(tab) || dice.oneIn(3)) {
      await visit.wait(visit.tabs.includes(tab) ? tab : visit.witness, SWITCH_MS);
      tab = visit.tabs[dice.below(tabCount)] ?? (await visit.open());
      await theatre.bringToFront(tab.page);
    }
    const [kind, deed] = dice.weighted(choicesIn(visit, tab, await ask(tab, "table"), dice));
    await deed();
    await visit.wait(visit.tabs.includes(tab) ? tab : visit.witness, dice.below(400));
    const tables = [];
    for (const tab of visit.tabs) tables.push(await ask(tab, "table"));
    expectNoCopiesDiffer(tables);
    trace.push([kind, tables.length, ...tables.map(({ name, cells }) => `${name} ${cells}`)]);
    await test.step(`${step}: ${kind}`, () => visit.expectNoGameLost(tables));
  }
  for (const tab of visit.tabs) await visit.close(tab);
  await visit.open();
  await visit.expectNoGameLost([]);
  await visit.expectEndingsKept();
  expect(theatre.faults).toEqual([]);
  if (isThorough) console.log(`${visit.endings} endings, and ${visit.unfinished.length} games left unfinished`);
  await theatre.close();
  return trace;
}

for (const tabCount of [2, 3]) {
  test(`${STEPS} random steps in ${tabCount} tabs from seed ${SEED} lose nothing @long`, async ({ browser }) => {
    test.setTimeout(STEPS * 10_000);
    const trace = await run(browser, tabCount);
    expect(Math.max(...trace.map(([, open]) => open))).toBe(tabCount);
    expect(trace.map(([kind]) => kind)).toEqual(expect.arrayContaining(["move", "hide", "show", "close"]));
    if (isThorough) console.log(tally(trace.map(([kind]) => kind)));
    if (isThorough) expectSameRun(await run(browser, tabCount), trace);
  });
}
