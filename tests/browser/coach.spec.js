// The coach on the first view of You.

import { expectAccessible } from "./axe.js";
import { importAnn } from "./coach-support.js";
import { dropFiles, expectSummary, wonReplay } from "./import-support.js";
import { button, finish, goTo, secondTab, view } from "./page-support.js";
import { link } from "./places-support.js";
import { shiftClock } from "./storage-support.js";
import { expect, test } from "./support.js";

const figures = (page, name) => view(page).getByRole("row", { name }).getByRole("cell");

/** Counts the games that are sent to be analysed, from each load of the page on. */
function countAnalysed(page) {
  return page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.analysed = 0;
    Worker.prototype.postMessage = function (order) {
      if (order.job === "digest_job") window.analysed += order.args[0].length;
      postMessage.call(this, order);
    };
  });
}

test("You opens on the trend and a finding, which leads to its example and its lesson", async ({ page, player }) => {
  await player.open();
  await importAnn(page, 10);
  await expect(page.locator(".trend-answer")).toHaveText(/^You have got faster: from \d+\.\d\ss in your first 10 wins/);
  const finding = page.locator(".findings li").first();
  await expect(finding).toContainText(
    /You lose \d+\.\d\ss a game to about (\d+) clicks that achieve nothing: \1 with the left/,
  );
  await expect(link(finding, "Train this: Wasted clicks")).toHaveAttribute("href", "#learn/lesson/chording_well");
  await expect(figures(page, "Games analysed")).toHaveText("22");
  await expect(figures(page, "Win rate")).toHaveText("91%");
  await expectAccessible(page);

  await link(finding, "See an example: Wasted clicks").click();
  await expect(page).toHaveURL(/#analyse\/game\/\w{16}\?move=\d+&cause=wasted_clicks$/);
  await expect(view(page)).toContainText(/Wasted click \d+ of \d+: the left click at row \d, column \d opened nothing/);
});

test("two periods are compared, and a reload finds them again", async ({ page, player }) => {
  await player.open();
  await importAnn(page, 10);
  await page.getByLabel("Compare with").selectOption("First games");
  await expect(figures(page, "Games analysed")).toHaveText(["11", "11"]);
  await page.getByLabel("Period").selectOption("2022");
  await expect(figures(page, "Games analysed")).toHaveText(["12"]);
  await page.getByLabel("Compare with").selectOption("2021");
  await expect(figures(page, "Games analysed")).toHaveText(["12", "10"]);
  await page.reload();
  await expect(figures(page, "Win rate")).toHaveText(["83%", "100%"]);
  const [quick, slow] = (await figures(page, "A whole board").allTextContents()).map(Number);
  expect(slow).toBeGreaterThan(3 * quick);
  await link(view(page), "See an example: Wasted clicks").click();
  await link(view(page), "You").click();
  await expect(page.getByLabel("Period")).toHaveValue("2022");
});

test("with too few games it says how many it needs, and a game is analysed once a method @long", async ({
  page,
  player,
}) => {
  await countAnalysed(page);
  await player.open();
  await finish(player, "won");
  await finish(player, "lost");
  expect(await page.evaluate(() => window.analysed)).toBe(0);
  await goTo(page, "you");
  const expectAnalysed = async (count) => {
    await expect(page.locator(".coach .empty")).toHaveText([/^Win 9 more games/, /^Play 8 more games/]);
    expect(await page.evaluate(() => window.analysed)).toBe(count);
  };
  await expectAnalysed(2);
  await page.reload();
  await expectAnalysed(0);

  await page.evaluate(async () => {
    const opening = indexedDB.open("minesweeper");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("digests", "readwrite");
    const digests = transaction.objectStore("digests");
    digests.getAll().onsuccess = ({ target }) =>
      target.result.forEach((kept) => digests.put({ ...kept, method: "older" }));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expectAnalysed(2);

  // A game is not missed for having ended, by the clock, before the others.
  await shiftClock(page, -86_400_000);
  await player.open();
  await finish(player, "won");
  await goTo(page, "you");
  await expect(page.locator(".coach .empty")).toHaveText([/^Win 8 more games/, /^Play 7 more games/]);
  expect(await page.evaluate(() => window.analysed)).toBe(1);
});

test("the coach follows a second import, and one that another tab takes out @long", async ({
  context,
  page,
  player,
}) => {
  await player.open();
  await importAnn(page, 5);
  await expect(figures(page, "Games analysed")).toHaveText("12");
  await importAnn(page, 6, "2 12 0");
  await expect(figures(page, "Games analysed")).toHaveText("14");
  const other = (await secondTab(context)).page;
  await goTo(other, "you/history/imports");
  await view(other).locator(".import-list button").first().click();
  await button(other.getByRole("dialog"), "Take out").click();
  await expect(figures(page, "Games analysed")).toHaveText("12");

  await page.getByLabel("Period").selectOption("2021");
  await view(other).locator(".import-list button").click();
  await button(other.getByRole("dialog"), "Take out").click();
  await expect(page.locator(".totals")).toBeVisible();
});

test("a later stray file does not hide the player's history or drills", async ({ page, player }) => {
  await player.open();
  await importAnn(page, 5);
  await dropFiles(page, { "a.rawvf": wonReplay(3, "Player: Bob\nTimestamp: 2026-01-01"), "b.txt": "" });
  await expectSummary(page, "1 0 1");
  await goTo(page, "you");
  await expect(figures(page, "Games analysed")).toHaveText("12");
  await goTo(page, "learn/drills");
  await expect(page.locator(".task a")).toContainText("2022");
});
