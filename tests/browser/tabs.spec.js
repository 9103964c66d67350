// Tabs show one game, and no other tab and no closed window loses a game, a result or a replay.

import {
  blunder,
  button,
  choose,
  expectTotals,
  finish,
  glanceAt,
  goTo,
  secondTab,
  solve,
  startGame,
  storedPlays,
  storedUnfinished,
} from "./page-support.js";
import { expect, longUnless, Player, STATES, test, WALL } from "./support.js";
import { deafen, leave, stallTransactions } from "./tab-states.js";

const expectOnTable = (page, level) =>
  expect.poll(() => page.evaluate(() => localStorage["minesweeper.table"])).toContain(level);
const card = (page) => page.getByRole("region", { name: "Result" });

/** Begins a game in the test's tab, and opens it in a second. */
async function shareGame(context, player, isTold) {
  // A tab that was frozen hears nothing of what happened meanwhile.
  if (!isTold) await player.page.addInitScript(deafen);
  await player.open();
  await player.call("newGame", { layout: WALL.split("/") });
  await player.call("reveal", 0, 1);
  await expect.poll(() => storedUnfinished(player.page)).toHaveLength(1);
  const other = await secondTab(context);
  await other.call("resume");
  return other;
}

for (const [tab, isTold] of Object.entries({ "a tab": true, "a tab that missed the news": false })) {
  test(`${tab} catches up with a closed one before it takes a move${longUnless(!isTold)}`, async ({
    context,
    player,
  }) => {
    const other = await shareGame(context, player, isTold);
    await other.call("reveal", 1, 1);
    await other.page.goto("about:blank");
    await player.play([["resume"], ["toggleFlag", 0, 2]]);
    await player.reload();
    expect((await player.cells()).slice(0, 2)).toEqual(["#2F###", "#3####"]);
    expect(await storedPlays(player.page)).toHaveLength(1);
  });

  test(`${tab} cannot win a game that another has lost @long`, async ({ context, page, player }) => {
    const other = await shareGame(context, player, isTold);
    await other.call("reveal", 0, 2);
    for (const cell of [
      [0, 0],
      [0, 5],
      [3, 2],
    ])
      await player.call("reveal", ...cell);
    expect((await player.state()).status).toBe("lost");
    await expect(card(page)).toContainText("Cleared");
    await expectTotals(page, "1 0 0% – –");
  });
}

test("a tab that is in view shows another's moves unasked", async ({ context, player }) => {
  const other = await shareGame(context, player, true);
  const { cells } = await other.call("reveal", 0, 5);
  await expect.poll(() => player.element.evaluate((game) => game.state.cells)).toEqual(cells);
});

test("two tabs that move at once make one game of all their moves", async ({ context, player }) => {
  const other = await shareGame(context, player, true);
  await player.call("resume");
  const flagRow = async (tab, row) => {
    for (let col = 2; col < 6; col++) await tab.call("toggleFlag", row, col);
  };
  await Promise.all([flagRow(player, 1), flagRow(other, 2)]);
  for (const tab of [player, other]) expect((await tab.cells()).slice(1, 3)).toEqual(["##FFFF", "##FFFF"]);
});

/** Presses on a button's words. WebKit loses the click if they are written again before the release. */
async function pressDuring(page, words, news) {
  const { x, y, height } = await words.evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
  });
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  await news();
  await page.mouse.up();
}

test("a press counts though news comes before its release", async ({ page, player }) => {
  const dealAgain = () => player.call("newGame");
  const hearOfSettings = () =>
    page.evaluate(() => {
      const [key, newValue] = ["minesweeper.settings", '{"version":1}'];
      dispatchEvent(new StorageEvent("storage", { key, newValue }));
    });
  await player.open();
  await pressDuring(page, page.locator(".daily-button > span"), dealAgain);
  await expect.poll(async () => (await player.summary()).origin).toBe("daily");

  await player.call("newGame", { layout: WALL.split("/") });
  await player.play(STATES.lost);
  await expect(card(page)).toContainText("Cleared");
  await pressDuring(page, button(page, "Play again"), hearOfSettings);
  await expect.poll(async () => (await player.state()).status).toBe("ready");

  await pressDuring(page, page.locator(".chosen-kind"), dealAgain);
  await expect(page.getByRole("dialog")).toBeVisible();
});

for (const [moment, isOpenBefore] of Object.entries({ before: true, after: false })) {
  test(`a tab that was opened ${moment} the daily was begun carries on with it${longUnless(isOpenBefore)}`, async ({
    context,
    page,
    player,
  }) => {
    const pressDaily = async (tab) => {
      await button(tab.page, "Daily").click();
      await expect.poll(async () => (await tab.summary()).origin).toBe("daily");
    };
    await player.open();
    const early = isOpenBefore && (await secondTab(context));
    await pressDaily(player);
    const { cells } = await player.call("reveal", ...(await player.summary()).start);
    const other = early || (await secondTab(context));
    if (early) await pressDaily(other);
    expect(await other.cells()).toEqual(cells);
    await other.call("resume");
    await solve(other);
    await expect(card(other.page)).toContainText("Daily streak1");
    expect(await storedPlays(page)).toHaveLength(1);
  });
}

test("a reload after another tab's game offers this tab's own, with its time @long", async ({
  context,
  page,
  player,
}) => {
  await player.open();
  const first = await startGame(player, "intermediate");
  await expect.poll(async () => (await player.summary()).time_ms).toBeGreaterThan(2500);
  const other = await secondTab(context);
  const last = await startGame(other);
  await other.page.goto("about:blank");
  await expectOnTable(page, "expert");
  const { time_ms } = await player.summary();
  await player.reload();
  expect(await player.cells()).toEqual(last);
  await button(player.element, "Back to your game").click();
  await expect.poll(() => player.cells()).toEqual(first);
  expect((await player.summary()).time_ms).toBeGreaterThanOrEqual(time_ms);
});

test("the last move is written before the page begins to unload", async ({ player }) => {
  await player.open();
  const [note] = await player.element.evaluate(async (game) => {
    await game.newGame({ level: "expert" });
    await game.reveal(8, 8);
    dispatchEvent(new Event("beforeunload"));
    return Object.keys(localStorage).flatMap((key) => (key.includes("pending") ? JSON.parse(localStorage[key]) : []));
  });
  expect(note.recording.cols).toBe(30);
});

test("two tabs that play by turns keep both games, each once", async ({ context, page, player }) => {
  await player.open();
  const other = await secondTab(context);
  await startGame(player, "intermediate");
  await startGame(other);
  for (let turn = 0; turn < 3; turn++) {
    for (const [tab, level] of [
      [player, "intermediate"],
      [other, "expert"],
    ]) {
      const covered = (await tab.cells()).join("").indexOf("#");
      const { cols } = await tab.state();
      await tab.call("toggleFlag", Math.floor(covered / cols), covered % cols);
      await glanceAt(tab.page);
      await expectOnTable(page, level);
    }
  }
  const games = [await player.cells(), await other.cells()];
  await other.page.goto("about:blank");
  await expect.poll(async () => (await storedUnfinished(page)).map(({ cols }) => cols)).toEqual([16, 30]);
  await player.reload();
  expect(await player.cells()).toEqual(games[1]);
  await choose(page, "Back to your game");
  await expect.poll(() => player.cells()).toEqual(games[0]);
  expect((await player.call("newGame")).cols).toBe(16);
});

test("the game on the table is not offered for going back to", async ({ page, player }) => {
  await player.open();
  await startGame(player);
  await expect.poll(() => storedUnfinished(page)).toHaveLength(1);
  await page.locator(".menu-button").click();
  await expect(button(page, "Share this board")).toBeVisible();
  await expect(button(page, "Back to your game")).toHaveCount(0);
});

test("a game that ends in one tab is no longer offered in another", async ({ context, page, player }) => {
  await player.open();
  await startGame(player);
  const other = await secondTab(context);
  await other.call("newGame");
  await expect.poll(() => storedUnfinished(page)).toHaveLength(1);
  await player.call("resume");
  await blunder(player);
  await expect.poll(() => storedUnfinished(page)).toEqual([]);
  await button(other.element, "Back to your game").click();
  await expect.poll(async () => (await other.state()).status).toBe("lost");
});

test("the history shows a game that ends in another tab", async ({ context, page, player }) => {
  await player.open();
  await goTo(page, "you/history");
  await finish(await secondTab(context), "lost");
  await expect(page.locator(".history tbody tr")).toHaveCount(1);
});

test("a tab that goes at the moment of a win keeps the result and the replay", async ({ context, page, player }) => {
  const other = await secondTab(context);
  await other.page.evaluate(leave);
  const { time_ms } = await finish(other, "won");
  await other.page.close();
  await player.open();
  const won = { ending: { result: { won: true, time_ms } }, recording: { is_over: true, time_ms } };
  await expect.poll(async () => (await storedPlays(page)).at(-1)).toMatchObject(won);
});

test("a tab that is left in the middle of a write holds up no other", async ({ context, page, player }) => {
  const other = await secondTab(context);
  await other.page.evaluate(stallTransactions);
  await finish(other, "won");
  await other.page.waitForFunction(() => window.isWriting);
  await other.page.goto("about:blank");
  await player.open();
  await expectTotals(page, "1 1 100% 1 1");
});

test("an embed catches up with its copy in another tab before it takes a move @long", async ({
  context,
  page,
  player,
}) => {
  const other = new Player(await context.newPage());
  await player.host(`layout="${WALL}" storage-key="game"`);
  await player.call("reveal", 0, 1);
  await glanceAt(page);
  await other.host(`layout="${WALL}" storage-key="game"`);
  await other.play([["resume"], ["reveal", 1, 1]]);
  await glanceAt(other.page);
  // One tab's writes take a moment to reach another.
  const storedIn = (tab) => tab.evaluate(() => localStorage.game);
  await expect.poll(() => storedIn(page)).toBe(await storedIn(other.page));
  await other.page.goto("about:blank");
  await player.play([["resume"], ["toggleFlag", 0, 2]]);
  expect((await player.cells()).slice(0, 2)).toEqual(["#2F###", "#3####"]);
});

test("two pages whose snippets have one key each keep their game @long", async ({ player }) => {
  const visit = (board) => player.host(`${board} storage-key="minesweeper"`);
  const [boards, games] = [[`layout="${WALL}"`, 'level="expert"'], []];
  for (const board of boards) {
    await visit(board);
    games.push((await player.call("reveal", 0, 0)).cells);
  }
  for (const index of [0, 1, 0]) {
    await visit(boards[index]);
    expect(await player.cells()).toEqual(games[index]);
  }
});

test("an embedded game that was restarted by a slip is one step away after a reload too", async ({ page, player }) => {
  await player.host('level="expert" storage-key="game"');
  const { cells } = await player.call("reveal", 8, 8);
  await button(page, "New game").click();
  await player.reload();
  await button(page, "Back to your game").click();
  expect(await player.cells()).toEqual(cells);
});
