// What the page stores, and what it does when storage is damaged, blocked or full.

import { pinned, ROW } from "./challenge-support.js";
import { expectTotals, finish, goTo, notices, sample, storedPlays, view } from "./page-support.js";
import { resultsIn } from "./results-support.js";
import {
  exportAll,
  fillDatabase,
  fillLocalStorage,
  freeSpace,
  localKeys,
  loseGames,
  storeLocally,
} from "./storage-support.js";
import { expect, test, WALL } from "./support.js";

const SAMPLE_ROW = "02F###";

test("the samples of today's formats load", async ({ page, player }) => {
  const [running] = sample("export", 2).plays;
  const won = sample("play");
  await storeLocally(page, {
    settings: sample("settings"),
    table: sample("table"),
    learning: sample("progress", 3),
    [`pending.${running.id}`]: running,
    [`pending.${won.id}`]: won,
  });
  await player.open();
  await expect(player.element).toHaveAttribute("hold-time", "450");
  await expect(player.message).toContainText("Paused");
  expect((await player.call("resume")).cells[0]).toBe(SAMPLE_ROW);
  const exported = await exportAll(page);
  expect(resultsIn(exported)).toEqual([{ id: won.id, ...won.ending.result }]);
  expect(exported.progress).toEqual({ ...sample("progress", 3), device: undefined, latest_board: undefined });
  expect(await localKeys(page)).toEqual(["minesweeper.learning", "minesweeper.settings", "minesweeper.table"]);
});

test("a board in the address leaves the game on the table alone, in exports too", async ({ page, player }) => {
  const [running] = sample("export", 2).plays;
  await storeLocally(page, { table: sample("table"), [`pending.${running.id}`]: running });
  await player.open("?seed=3");
  await player.click(4, 4);
  expect((await exportAll(page)).running).toBe(running.id);
  await player.open();
  expect((await player.cells())[0]).toBe(SAMPLE_ROW);
});

for (const [kind, text] of Object.entries({ damaged: '{"version":1,"the', newer: '{"version":3}' })) {
  test(`${kind} data is set aside, reported and exported`, async ({ page, player }) => {
    const names = ["settings", "table", "learning", "pending.1"];
    await storeLocally(page, Object.fromEntries(names.map((name) => [name, text])));
    await player.open();
    await expect(notices(page)).toContainText("settings are damaged");
    await expect(player.message).toContainText("set aside");
    await goTo(page, "you/settings");
    await page.getByLabel("Theme").selectOption("Dark");
    expect(Object.values((await exportAll(page)).set_aside)).toEqual(names.map(() => text));
  });
}

for (const fault of ["blocked", "full"]) {
  test(`with storage ${fault} the game plays and says that it cannot save`, async ({ page, player }) => {
    await page.addInitScript((fault) => {
      const refuse = () => {
        throw new DOMException("", fault === "full" ? "QuotaExceededError" : "SecurityError");
      };
      if (fault === "full") Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
      else for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
    }, fault);
    await player.open();
    await finish(player, "won");
    await expect(notices(page)).toContainText("cannot be saved");
    await expectTotals(page, "1 1 100% 1 1");
    await goTo(page, "you/settings");
    await page.getByLabel("Theme").selectOption("Dark");
    await expect(player.element).toHaveAttribute("theme", "dark");
    expect(resultsIn(await exportAll(page))).toHaveLength(1);
  });
}

test("results that both stores refused are written when there is room, and the warning stays until then @long", async ({
  page,
  player,
}) => {
  await player.open();
  await fillLocalStorage(page);
  await fillDatabase(page);
  await finish(player, "lost");
  await finish(player, "won");
  await player.call("newGame");
  await expect(notices(page)).toContainText("cannot be saved");
  expect(await storedPlays(page)).toEqual([]);
  await freeSpace(page);
  await player.call("newGame", { no_guess: true });
  await expect(notices(page)).toBeEmpty();
  await player.reload();
  await expectTotals(page, "2 1 50% 1 1");
});

test("a setting that storage refused is written when there is room", async ({ page, player }) => {
  await player.open();
  await goTo(page, "you/settings");
  await fillLocalStorage(page);
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(notices(page)).toContainText("cannot be saved");
  await freeSpace(page);
  await player.reload();
  await expect(player.element).toHaveAttribute("theme", "dark");
});

test("without a database, localStorage takes 100 replays and every result, and the page says so @long @huge", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    if (localStorage.works) return;
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await player.open();
  await loseGames(player, 130);
  await expect(notices(page)).toContainText("cannot be saved");
  await player.call("newGame", { layout: WALL.split("/") });
  const { cells } = await player.call("reveal", 0, 5);
  await player.reload();
  expect(await player.cells()).toEqual(cells);
  await goTo(page, "you");
  await expect(view(page)).toContainText("some results may be missing");

  await page.evaluate(() => (localStorage.works = true));
  await player.reload();
  const { plays } = await exportAll(page);
  const count = (part) => plays.filter((play) => play[part]).length;
  expect([count("ending"), count("recording")]).toEqual([130, 101]);
});

test("games that end faster than the database writes are each written about once @long @huge", async ({
  page,
  player,
}) => {
  await player.open();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.writes = 0;
    IDBObjectStore.prototype.put = function (...args) {
      window.writes += Number(this.name === "plays" && args[0].recording.has_motion);
      return put.apply(this, args);
    };
  });
  await loseGames(player, 300);
  await expectTotals(page, "300 0 0% – –");
  expect((await storedPlays(page)).filter(({ recording }) => recording)).toHaveLength(300);
  expect(await page.evaluate(() => window.writes)).toBeLessThanOrEqual(2 * 300);
});

test("a record, and nothing before it, asks the browser not to evict the data", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    window.requests = 0;
    Object.defineProperty(navigator, "storage", { value: { persist: async () => ++window.requests > 0 } });
  });
  await finish(player, "lost");
  await finish(player, "won");
  await expect(page.locator(".honours")).toContainText("Your first timed win");
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test("an embed's warning that a game cannot be saved stays for as long as that holds", async ({ page, player }) => {
  await player.host(`layout="${WALL}" storage-key="game"`);
  await fillLocalStorage(page);
  const warning = player.message.getByRole("alert");
  for (const cell of [
    [0, 0],
    [0, 5],
  ]) {
    await player.click(...cell);
    await player.state();
    await expect(warning).toBeInViewport();
    await expect(warning).toContainText("cannot be saved");
  }
  await freeSpace(page);
  await player.click(0, 2, "right");
  await expect(warning).toBeHidden();
});

test("a challenge is raced, and its table outlasts a reload", async ({ page, player }) => {
  await player.open(pinned("table"));
  await expect(page.locator(".race-intro")).toContainText("16.0");
  await player.click(0, 1);
  await expect(page.locator(".gauge b")).toBeVisible();
  await player.clear(ROW);
  await page.getByRole("button", { name: "Head to head" }).click();
  await expect(page.locator(".results tr")).toHaveCount(4);
  await page.reload();
  await expect(page.locator(".results tr")).toHaveCount(4);
  await expect(page.locator(".leads")).toContainText("ahead at");
});
