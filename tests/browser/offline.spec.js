import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clickCell, shownCells, sortCells } from "./learn-support.js";
import { checkForUpdate, controlled, deploy, SCRIPTS, test, updatedScripts } from "./offline-support.js";
import { boardName, dropFile, goTo, notices, REPLAY, secondTab } from "./page-support.js";
import { expectView } from "./places-support.js";
import { expect } from "./support.js";

test.beforeEach(async ({ page, player }) => {
  await player.open();
  await controlled(page);
});

test("the whole game plays offline after one visit", async ({ page, player, site }) => {
  await expect(notices(page)).toBeEmpty();
  await site.close();
  await player.open("?lang=en");
  for (const [address, title] of Object.entries({
    you: "Statistics",
    "you/settings": "Settings",
    "learn/help": "How to play",
  })) {
    await goTo(page, address);
    await expectView(page, title);
  }
  await goTo(page, "learn/pack/one_one/1");
  const start = await shownCells(page);
  const [cell] = (await sortCells(start)).safe;
  await clickCell(page, cell);
  await expect.poll(async () => (await shownCells(page))[cell[0]][cell[1]]).toMatch(/\d/);
  await goTo(page, "");
  await page.locator(".daily-button").click();
  await expect(boardName(page)).toContainText("Daily");
  await player.call("reveal", 8, 8);
  await player.call("hint");
  await expect(player.message).toContainText("Look at");
  await dropFile(page, REPLAY);
  await expect(page.locator(".counts")).toHaveAttribute("aria-busy", "false");
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
  expect(manifest.display).toBe("standalone");
});

const keptLanguageFiles = (page) =>
  page.evaluate(async () => {
    const kept = await (await caches.open((await caches.keys()).at(-1))).keys();
    return kept.flatMap(({ url }) => url.match(/[\w-]+(?=-\w+\.json$)/) ?? []).sort();
  });
const filesOf = (tag) => [`page-${tag}`, `widget-${tag}`];

test("only a language that was used is kept, whole, and an update keeps it too @long", async ({
  page,
  player,
  site,
}) => {
  expect(await keptLanguageFiles(page)).toEqual([]);
  await player.open("?lang=zh-TW");
  await expect.poll(() => keptLanguageFiles(page)).toEqual(filesOf("zh-Hant"));
  await player.open();
  await deploy(site);
  expect(await checkForUpdate(page)).toBe("installed");
  expect(await keptLanguageFiles(page)).toEqual(filesOf("zh-Hant"));
  await site.close();
  await player.open("?lang=zh-TW");
  await expect(page).toHaveTitle("踩地雷");
  await goTo(page, "learn/puzzles");
  await expect(page.locator(".desk .task")).toContainText("找出一個安全的格子");
});

test("an update from the first release keeps the Chinese that was built into that @long", async ({ page, site }) => {
  await page.evaluate(async () => void (await caches.open(`${(await caches.keys())[0]} of release 1`)));
  await deploy(site);
  expect(await checkForUpdate(page)).toBe("installed");
  expect(await keptLanguageFiles(page)).toEqual(filesOf("zh-Hans"));
});

test("an update waits for the game and for other tabs, then changes every file", async ({ page, player, site }) => {
  await player.call("newGame", { level: "expert", seed: 3 });
  const { cells } = await player.call("reveal", 4, 4);
  await deploy(site);
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(notices(page)).toBeEmpty();
  await player.reload();
  expect([await updatedScripts(page), await player.cells()]).toEqual([[], cells]);

  const other = await secondTab(page.context());
  await player.call("newGame");
  const update = notices(page).getByRole("button", { name: "Update" });
  await update.click();
  await expect(notices(page)).toContainText("other tabs");
  await expect(notices(page).locator("p")).toHaveCount(1);
  await other.page.goto("about:blank");
  await Promise.all([page.waitForEvent("load"), update.click()]);
  expect(await updatedScripts(page)).toEqual(SCRIPTS);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [part, name] of Object.entries({ script: SCRIPTS[1], page: "index.html" })) {
  test(`a release that is deployed without its ${part} is not installed @long`, async ({ page, player, site }) => {
    const file = join(site.folder, name);
    const old = readFileSync(file);
    await deploy(site);
    writeFileSync(file, old);
    expect(await checkForUpdate(page)).toBe("redundant");
    await player.reload();
    expect(await updatedScripts(page)).toEqual([]);
    await expect(notices(page)).toBeEmpty();
  });
}

test("a cache that was deleted is filled again by the next visit @long", async ({ page, player, site }) => {
  const countFiles = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  // With the mark of its language, which the page sends once the worker is there.
  const marked = () => page.evaluate(async () => Boolean(await caches.match("used-language/en")));
  await expect.poll(marked).toBe(true);
  const files = await countFiles();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await expect.poll(countFiles).toBe(files);
  await site.close();
  await player.reload();
  expect((await player.call("reveal", 4, 4)).opened).toBeGreaterThan(0);
});

test("a page that stays open looks for an update when the player comes back to it", async ({ page, site }) => {
  await deploy(site);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(notices(page).getByRole("button", { name: "Update" })).toBeVisible();
});
