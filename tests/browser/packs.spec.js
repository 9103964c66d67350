import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.js";
import { caption, centreOf, clickCell, shownCells, sortCells, storedProgress } from "./learn-support.js";
import { button, exportFile, goTo, importFile, notices, sample, view } from "./page-support.js";
import { expectView, link } from "./places-support.js";
import { storeLocally } from "./storage-support.js";
import { expect, PHONE, test } from "./support.js";

const PACKS = JSON.parse(readFileSync(new URL("../../www/page/learn/packs.json", import.meta.url), "utf8"));
const rowsOf = (id, number) => PACKS.find((pack) => pack.id === id).boards[number - 1];
const minesOf = (rows) => rows.join("").split("*").length - 1;
const startOf = (rows) => rows.map((row) => row.replaceAll("*", "#"));
const FIRST = rowsOf("one_one", 1);
const NO_PROGRESS = { version: 3, lessons: {}, puzzles: {}, rating: 400, best_streak: 0, packs: {} };

const status = (page) => view(page).locator(".pack-status");
const sorted = async (page, rows = FIRST) => sortCells(await shownCells(page), minesOf(rows));

async function clear(page, press = (cell) => clickCell(page, cell)) {
  while (!(await status(page).textContent()).includes("Cleared"))
    for (const cell of (await sorted(page)).safe) await press(cell);
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a board teaches its idea, earns its star, and leads to the next", async ({ page, player, fingers }) => {
    await player.open("#learn");
    await link(page, /^One and one/).tap();
    await view(page).locator("[data-state=next]").tap();
    await expect(caption(page)).toContainText("Try it on the boxed numbers.");
    await expect(view(page).getByLabel(/Boxed\./)).toHaveCount(2);
    await clear(page, async (cell) => fingers.tap(await centreOf(page, cell)));
    await expect(status(page)).toContainText("Star earned");
    await goTo(page, "learn");
    await expect(link(page, /^One and one 1 of 20 · 1 star/)).toBeAttached();
    await view(page).locator(".up-next").tap();
    await expectView(page, "One and one, board 2");
    await page.goto(page.url().replace("one_one/2", "cases/20"));
    await expect.poll(() => shownCells(page)).toEqual(startOf(rowsOf("cases", 20)));
    expect((await view(page).locator("#cell-8-8").boundingBox()).width).toBeGreaterThanOrEqual(38);
  });
});

test("a lucky guess opens nothing, is explained, and costs the star until a new try", async ({ page, player }) => {
  await player.open("#learn/pack/one_one/1");
  const isUndecided = ([row, col]) => FIRST[row][col] === "#";
  await clickCell(page, (await sorted(page)).others.find(isUndecided));
  await expect(caption(page)).toContainText("That cell is a guess. The mines could lie like this");
  await button(view(page), "Close").click();
  await expect(view(page).locator(".stepper")).toBeHidden();
  expect(await shownCells(page)).toEqual(startOf(FIRST));
  await page.reload();
  await expect(status(page)).toContainText("No star this time");
  await clear(page);
  expect((await storedProgress(page)).packs).toEqual({ "one_one/1": { best: "cleared" } });
  await button(view(page), "Start again").click();
  await clear(page);
  expect((await storedProgress(page)).packs).toEqual({ "one_one/1": { best: "starred" } });
});

test("a board is kept half done, in every tab, and flags cost nothing but a hint does", async ({ page, player }) => {
  await player.open("#learn/pack/one_one/1");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.bringToFront();
  const { safe, others } = await sorted(page);
  await clickCell(page, safe[0]);
  await clickCell(page, others[0], "right");
  const cells = await shownCells(page);
  expect(cells[others[0][0]][others[0][1]]).toBe("F");
  await expect.poll(() => shownCells(other)).toEqual(cells);
  await page.reload();
  expect(await shownCells(page)).toEqual(cells);
  await expect(status(page)).toContainText("No guess, no hint");
  await player.press("h");
  await expect(status(other)).toContainText("No star this time");
  await expectAccessible(page);
  await player.press("r");
  await button(page.getByRole("dialog"), "Start again").click();
  expect(await shownCells(page)).toEqual(startOf(FIRST));
});

test("the boards of two devices add up, and one file twice adds nothing", async ({ page, player }) => {
  const opened = (id, count) => {
    const cells = startOf(rowsOf(id, 1));
    return {
      attempt: { cells: cells.with(0, "1".repeat(count).padEnd(cells.length, "#")), had_help: false },
      best: "none",
    };
  };
  const here = { "one_one/1": { best: "starred" }, "chains/1": opened("chains", 1), "webs/1": opened("webs", 5) };
  const there = {
    "one_one/1": { best: "cleared" },
    "one_one/2": { best: "cleared" },
    "chains/1": opened("chains", 5),
    "webs/1": { best: "starred" },
    "later/1": { best: "starred" },
  };
  await storeLocally(page, { learning: { ...NO_PROGRESS, packs: here, rating: 900, best_streak: 3, device: "here" } });
  await player.open("#you/settings");
  const file = { ...(await exportFile(page)), progress: { ...NO_PROGRESS, packs: there, best_streak: 7 } };
  for (let time = 0; time < 2; time++) {
    await importFile(page, file);
    await expect(notices(page)).toContainText("Imported");
    const packs = { ...there, "one_one/1": { best: "starred" } };
    expect((await exportFile(page)).progress).toEqual({ ...NO_PROGRESS, packs, rating: 900, best_streak: 7 });
  }
  // Those numbers were made up.
  await goTo(page, "learn/pack/chains/1");
  await expect(caption(page)).toContainText("do not fit this board");
  expect(await shownCells(page)).toEqual(startOf(rowsOf("chains", 1)));
  await goTo(page, "learn/pack/chains/21");
  await expectView(page, "Chains");
  await expectAccessible(page);
});

test("a streak outlasts a reload, cannot be skipped, and ends at a miss with its best", async ({ page, player }) => {
  const task = view(page).locator(".task");
  await storeLocally(page, { streak: sample("streak") });
  await player.open("#learn");
  await link(page, /Your run of 1 is waiting/).click();
  expect(await shownCells(page)).toEqual(sample("streak").run.puzzle.cells);
  await clickCell(page, [0, 1]);
  await expect(caption(page)).toContainText("Correct!");
  await player.press("n");
  await expect(task).toHaveText("Streak: 2. A new best! Find a safe cell.");
  const cells = await shownCells(page);
  await player.press("n", "h");
  await page.reload();
  expect(await shownCells(page)).toEqual(cells);
  const { safe, others } = await sortCells(cells);
  await clickCell(page, others[0]);
  await expect(task).toContainText("Your streak ends at 2.");
  await clickCell(page, safe[0]);
  await button(page, "New streak").click();
  await expect(task).toHaveText("Streak: 0. Your best is 2. Find a safe cell.");
  expect(await storedProgress(page)).toMatchObject({ best_streak: 2, rating: 400 });
});

test("two tabs play one streak, so a miss in either ends it @long", async ({ page, player, context }) => {
  const task = (tab) => view(tab).locator(".task");
  await storeLocally(page, { streak: sample("streak") });
  await player.open("#learn/streak");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(task(other)).toContainText("Streak: 1.");
  await clickCell(page, [0, 1]);
  await expect(task(other)).toHaveText("Streak: 2. A new best! This puzzle was answered in another tab.");
  await button(other, "Next puzzle").click();
  await expect(task(page)).toHaveText("Streak: 2. A new best! Find a safe cell.");
  const cells = await shownCells(page);
  expect(await shownCells(other)).toEqual(cells);

  const { safe, others } = await sortCells(cells);
  await clickCell(page, others[0]);
  await expect(task(other)).toContainText("Your streak ends at 2.");
  await clickCell(other, safe[0]);
  await expect(caption(other)).toContainText("Correct!");
  expect(await storedProgress(page)).toMatchObject({ best_streak: 2 });
  await button(other, "New streak").click();
  await expect(task(page)).toHaveText("Streak: 0. Your best is 2. Find a safe cell.");
});
