// Records, the list of every game, and the replays that stay.

import { expectAccessible } from "./axe.js";
import { button, finish, goTo, secondTab, storedPlays, view } from "./page-support.js";
import { bringIn, replayOf, resultsOf, THEMES } from "./results-support.js";
import { exportAll } from "./storage-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const history = (page) => page.locator(".view.history");
const times = (page) => history(page).locator("tbody td:nth-of-type(2)");
const stars = (page) => page.getByRole("button", { name: "Keep whole for good" });
const withMotion = async (page) =>
  (await storedPlays(page)).flatMap(({ id, recording }) => (recording?.has_motion ? id : []));
const expectReplay = (page) => expect(view(page).locator("h2")).toHaveText("Review");

async function openHistory(page) {
  await goTo(page, "you/history");
  await expect(history(page).locator(".pager")).toContainText(" of ");
}

/** Each of the first four holds a record. */
const VARIED = resultsOf(
  { time_ms: 10_000, flagged: true },
  { time_ms: 20_000, bbbv: 60, bbbv_solved: 60, clicks: 120, flagged: true },
  { time_ms: 30_000, clicks: 20 },
  { time_ms: 40_000, flagged: false },
  { time_ms: 50_000, flagged: true },
  { time_ms: 1000, won: false, bbbv_solved: 9, no_guess: false },
  { time_ms: 60_000, level: null, rows: 5, cols: 7, mines: 3, bbbv: 8, bbbv_solved: 8 },
);

/** Enough to push all earlier replays out of the latest 100. */
const LATER = Array.from({ length: 100 }, (_, index) => ({
  ...resultsOf({ won: false, no_guess: false })[0],
  ...{ id: `f${index}`.padEnd(16, "a"), ended_at: 1e9 + index },
}));

test("every kind of record keeps its replay whole, and opens it", async ({ page, player }) => {
  await player.open();
  await bringIn(page, { results: [...VARIED, ...LATER], replays: VARIED.map(replayOf) });
  await finish(player, "lost");
  const kept = [0, 1, 2, 3, 6].map((index) => VARIED[index].id);
  await expect.poll(async () => (await withMotion(page)).filter((id) => id.startsWith("00000000"))).toEqual(kept);
  await goTo(page, "you");
  await expect(page.locator("a.record-tile b")).toHaveText(["10.000", "3.00", "110%", "40.000", "0.55", "63%"]);
  await expect(page.getByRole("table", { name: "Averages" }).locator("td")).toHaveText(["30.000", "1.38", "70%"]);
  await expect(page.locator(".today dd")).toHaveText(["1", "0", "–", /^\d+ sec/]);
  await page.getByRole("group", { name: "Records without flags" }).getByRole("link").first().click();
  await expectReplay(page);
});

test("a custom size has its own statistics, however many others came after it", async ({ page, player }) => {
  const sizes = Array.from({ length: 20 }, (_, index) => ({ level: null, rows: 20, cols: 20, mines: 1 + index }));
  await player.open();
  await bringIn(page, { results: resultsOf({ ...sizes[0], time_ms: 7000 }, ...sizes) });
  await goTo(page, "you");
  await page.getByRole("combobox", { name: "Custom size" }).selectOption("20 × 20, 1 mine");
  await expect(page.locator(".totals dd")).toHaveText(["2", "2", "100%", "2", "2"]);
  await expect(page.getByRole("table", { name: "Best times" }).locator("td:first-child")).toHaveText([
    "7.000",
    "41.250",
  ]);
});

test("a restored ending keeps its records, and one after an undo has none", async ({ page, player }) => {
  const records = page.locator(".honours li");
  await player.open();
  await player.element.evaluate((game) => game.addEventListener("game-move", ({ detail }) => (window.last = detail)));
  await finish(player, "won");
  await expect(records.first()).toHaveText("Your first timed win");
  const last = await page.evaluate(() => window.last);
  await player.reload();
  await expect(records.first()).toHaveText("Your first timed win");
  await player.play([["undo"], ["reveal", last.row, last.col]]);
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/Your best\d/);
  await expect(records).toHaveCount(0);
});

test("the history sorts by each column, and filters", async ({ page, player }) => {
  const expectSeconds = (list) => expect(times(page)).toHaveText(list.map((seconds) => `${seconds}.000`));
  await player.open();
  await bringIn(page, { results: VARIED });
  await openHistory(page);
  await expectSeconds([60, 1, 50, 40, 30, 20, 10]);
  for (const [name, direction, list] of [
    ["Seconds", "ascending", [10, 20, 30, 40, 50, 60, 1]],
    ["Seconds", "descending", [60, 50, 40, 30, 20, 10, 1]],
    ["3BV", "descending", [20, 1, 50, 40, 30, 10, 60]],
    ["3BV/s", "descending", [20, 10, 30, 40, 50, 60, 1]],
    ["Efficiency", "descending", [30, 50, 40, 10, 20, 60, 1]],
    ["Date", "descending", [60, 1, 50, 40, 30, 20, 10]],
  ]) {
    await button(history(page), name).click();
    await expectSeconds(list);
    await expect(history(page).locator(`[aria-sort=${direction}]`)).toHaveText(name);
  }
  for (const [name, choice, list] of [
    ["Board", "5 × 7, 3 mines", [60]],
    ["Kind of game", "Classic", [1]],
    ["Outcome", "Lost", [1]],
  ]) {
    const select = history(page).getByRole("combobox", { name, exact: true });
    await select.selectOption(choice);
    await expectSeconds(list);
    await select.selectOption("");
  }
  await history(page).getByRole("switch", { name: "No flags" }).check();
  await expectSeconds([40]);
});

test("a history of several batches is whole, a page at a time, and fits a small phone", async ({ page, player }) => {
  const results = resultsOf(...Array.from({ length: 1030 }, (_, index) => ({ time_ms: 1000 * (index + 1) })));
  await page.setViewportSize({ width: 360, height: 700 });
  await player.open();
  await bringIn(page, { results, replays: [replayOf(results[1004])] });
  await openHistory(page);
  await button(page, "Next page").click();
  await expect(history(page).locator(".pager")).toHaveText("26–50 of 1,030");
  await expect(times(page)).toHaveCount(25);
  await expect(stars(page)).toBeInViewport({ ratio: 1 });
  expect(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  await history(page).getByRole("cell", { name: "1,005.000" }).click();
  await expectReplay(page);
});

test("a starred replay stays whole through another tab's ending and an export, until it is released @long", async ({
  context,
  page,
  player,
}) => {
  const results = resultsOf({ won: false }, { won: false });
  const [plain, starred] = results.map(({ id }) => id);
  const other = await secondTab(context);
  await player.open();
  await bringIn(page, { results: [...results, ...LATER], replays: results.map(replayOf) });
  await openHistory(page);
  await history(page).getByRole("combobox", { name: "Kind of game" }).selectOption("No guessing");
  await stars(page).first().click();
  await expect.poll(async () => (await storedPlays(page))[1].starred).toBe(true);
  await finish(other, "lost");
  await expect.poll(() => withMotion(page)).not.toContain(plain);
  const { plays } = await exportAll(page);
  expect(plays.filter((play) => play.starred)).toMatchObject([{ id: starred, recording: { has_motion: true } }]);

  await openHistory(page);
  await history(page).getByRole("switch", { name: "Starred" }).check();
  await stars(page).click();
  await expect(stars(page)).toHaveAttribute("aria-pressed", "false");
  await finish(other, "lost");
  await expect.poll(() => withMotion(page)).not.toContain(starred);
});

for (const theme of THEMES) {
  test(`axe finds nothing in the records and the history in the ${theme} theme @long`, async ({ page, player }) => {
    await player.open();
    await bringIn(page, { results: VARIED, replays: VARIED.slice(1).map(replayOf) }, { theme });
    await finish(player, "lost");
    await goTo(page, "you");
    await expect(page.locator(".today")).toBeVisible();
    await expectAccessible(page);
    await openHistory(page);
    await expect(times(page)).toHaveCount(8);
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expectAccessible(page);
  });
}
