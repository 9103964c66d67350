import { button, expectTotals, finish, goTo, importFile, notices, sample, secondTab, view } from "./page-support.js";
import { expect, freezeTime, longUnless, test } from "./support.js";
import { leave } from "./tab-states.js";

test("a win sets a record, for its own level and kind of board", async ({ page, player }) => {
  await player.open();
  const seconds = ((await finish(player, "won")).time_ms / 1000).toFixed(3);
  await expect(page.locator(".honours li").first()).toHaveText("Your first timed win");
  await page.reload();
  await player.ready();
  await expectTotals(page, "1 1 100% 1 1");
  await expect(page.locator(".records tbody td").first()).toHaveText(seconds);
  for (const [level, kind] of [
    ["Beginner", "Classic"],
    ["Expert", "No guessing"],
  ]) {
    await button(view(page), level).click();
    await page.getByLabel("Kind of game").selectOption(kind);
    await expect(page.locator(".totals dd")).toHaveText(["0", "0", "–", "0", "0"]);
  }
});

test("with a new kind of board on the table, the last played shows first", async ({ page, player }) => {
  await player.open();
  await finish(player, "lost");
  await player.call("newGame", { level: "expert" });
  await expectTotals(page, "1 0 0% 0 0");
  await expect(button(view(page), "Beginner")).toHaveAttribute("aria-pressed", "true");
});

test("an assisted win counts, but sets no time or streak", async ({ page, player }) => {
  await player.open();
  await player.element.evaluate((game) => game.addEventListener("game-start", () => game.hint()));
  await finish(player, "won");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("No record or streak: you had help");
  await expectTotals(page, "1 1 100% 0 0");
  await expect(view(page)).toContainText("No times yet");
  await expect(notices(page)).toBeEmpty();
});

test("a loss that is undone and repeated counts once", async ({ page, player }) => {
  await player.open();
  await player.element.evaluate((game) => game.addEventListener("game-move", ({ detail }) => (window.last = detail)));
  await finish(player, "lost");
  await player.call("undo");
  await player.element.evaluate((game) => game.reveal(window.last.row, window.last.col));
  expect((await player.summary()).endings).toBe(2);
  await expectTotals(page, "1 0 0% 0 0");
});

test("a loss that is undone back to the start counts once", async ({ page, player }) => {
  await player.open();
  await finish(player, "lost");
  while ((await player.state()).status !== "ready") await player.call("undo");
  await player.element.evaluate(async (game) => {
    for (let cell = 0; cell < 81; cell++) await game.reveal(Math.floor(cell / 9), cell % 9);
  });
  expect((await player.summary()).endings).toBe(2);
  await expectTotals(page, "1 0 0% 0 0");
});

for (const [moment, move] of Object.entries({ before: "toggleFlag", after: "reveal" })) {
  test(`a game restored in two tabs ${moment} its first click counts once${longUnless(moment === "before")}`, async ({
    context,
    page,
    player,
  }) => {
    await player.open();
    await player.call("newGame", { level: "expert" });
    await player.call(move, 0, 0);
    await player.reload();
    for (const tab of [player, await secondTab(context)]) {
      await tab.element.evaluate(async (game) => {
        for (let cell = 0; cell < 480; cell++) await game.reveal(Math.floor(cell / 30), cell % 30);
      });
      expect((await tab.state()).status).toBe("lost");
    }
    await expectTotals(page, "1 0 0% 0 0");
  });
}

test("each play of one board counts, however alike", async ({ page, player }) => {
  await freezeTime(page);
  await player.open();
  for (let play = 0; play < 3; play++) await finish(player, "lost");
  await expectTotals(page, "3 0 0% 0 0");
});

test("two tabs keep each other's results, even if one closes at once", async ({ context, page, player }) => {
  await player.open();
  const other = await secondTab(context);
  // Its database never answers, as when the tab goes first.
  await other.page.evaluate(leave);
  await finish(other, "lost");
  await other.page.close();
  await finish(player, "won");
  await expectTotals(page, "2 1 50% 1 1");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("pending");
});

test("the sample's figures and chart", async ({ page, player }) => {
  await player.open();
  await goTo(page, "you/settings");
  await importFile(page, { ...sample("export"), game: null });
  await expect(notices(page)).toContainText("8 new results");
  await expectTotals(page, "8 6 75% 1 3");
  const best = page.getByRole("table", { name: "Best times" }).locator("tbody tr:first-child td");
  await expect(best).toHaveText(["18.337", "14", "0.76", "82%", /Nov [78], 2026/]);
  const chart = page.getByRole("img", { name: "A chart of 6 winning times, from 41.2 to 21.0 seconds." });
  await expect(chart.locator("circle")).toHaveCount(6);
});
