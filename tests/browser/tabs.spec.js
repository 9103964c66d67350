// No other tab and no closed window loses a game, a result or a replay.

import {
  blunder,
  button,
  choose,
  expectTotals,
  finish,
  glanceAt,
  secondTab,
  startGame,
  storedEntries,
} from "./page-support.js";
import { expect, test, WALL } from "./support.js";
import { leave, stallTransactions } from "./tab-states.js";

const keptGame = (page) => expect.poll(() => page.evaluate(() => localStorage["minesweeper.game"]));

test("the game that changed last returns, and the one that it displaced can be brought back", async ({
  context,
  page,
  player,
}) => {
  await player.open();
  const first = await startGame(player, "intermediate");
  await keptGame(page).toContain("intermediate");
  const other = await secondTab(context);
  const last = await startGame(other);
  await other.page.goto("about:blank");
  await keptGame(page).toContain("expert");
  await glanceAt(page);
  await player.reload();
  expect(await player.cells()).toEqual(last);
  await choose(page, "Back to your game");
  await expect.poll(() => player.cells()).toEqual(first);
});

test("the last move is written before the page begins to unload", async ({ player }) => {
  await player.open();
  const kept = await player.element.evaluate(async (game) => {
    await game.newGame({ level: "expert" });
    await game.reveal(8, 8);
    dispatchEvent(new Event("beforeunload"));
    return localStorage["minesweeper.game"];
  });
  expect(kept).toContain("expert");
});

test("two tabs that play by turns keep both games, each once", async ({ context, page, player }) => {
  await player.open();
  const other = await secondTab(context);
  // A player takes longer to change tabs than one tab's writes take to reach the other.
  const expectStored = async (level, shelved) => {
    for (const tab of [player, other]) await keptGame(tab.page).toContain(level);
    await expect.poll(async () => (await storedEntries(page, "shelf")).map(({ cols }) => cols)).toEqual(shelved);
  };
  await startGame(player, "intermediate");
  await expectStored("intermediate", []);
  await startGame(other);
  await expectStored("expert", [16]);
  for (let turn = 0; turn < 3; turn++) {
    for (const [tab, level, shelved] of [
      [player, "intermediate", [30]],
      [other, "expert", [16]],
    ]) {
      const covered = (await tab.cells()).join("").indexOf("#");
      const { cols } = await tab.state();
      await tab.call("toggleFlag", Math.floor(covered / cols), covered % cols);
      await glanceAt(tab.page);
      await expectStored(level, shelved);
    }
  }
  const games = [await other.cells(), await player.cells()];
  await other.page.goto("about:blank");
  await expect.poll(async () => (await storedEntries(page, "shelf")).map(({ cols }) => cols)).toEqual([16]);
  await player.reload();
  expect(await player.cells()).toEqual(games[0]);
  await choose(page, "Back to your game");
  await expect.poll(() => player.cells()).toEqual(games[1]);
});

test("a flag in a tab that lags behind costs no cell that another has opened", async ({ context, page, player }) => {
  await player.open();
  await player.call("newGame", { layout: WALL.split("/") });
  await player.call("reveal", 0, 1);
  await player.reload();
  const other = await secondTab(context);
  await other.call("reveal", 1, 1);
  await other.call("newGame");
  const shelved = () => expect.poll(async () => (await storedEntries(page, "shelf")).map(({ opened }) => opened));
  await shelved().toEqual([2]);
  await player.call("toggleFlag", 0, 2);
  await player.reload();
  await shelved().toEqual([2]);
});

test("a game that ends in one tab leaves the shelf that another put it on", async ({ context, page, player }) => {
  await player.open();
  await startGame(player);
  await keptGame(page).toContain("expert");
  await (await secondTab(context)).call("newGame");
  await expect.poll(() => storedEntries(page, "shelf")).toHaveLength(1);
  await blunder(player);
  await expect.poll(() => storedEntries(page, "shelf")).toEqual([]);
});

test("a tab that goes at the moment of a win keeps the result and the replay", async ({ context, page, player }) => {
  const other = await secondTab(context);
  await other.page.evaluate(leave);
  const { time_ms } = await finish(other, "won");
  await other.page.close();
  await player.open();
  for (const name of ["results", "replays"])
    await expect.poll(() => storedEntries(page, name)).toMatchObject([{ won: true, time_ms }]);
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

test("two pages whose snippets have one key each keep their game", async ({ player }) => {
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
