import { expectAccessible } from "./axe.js";
import { caption, clickCell } from "./learn-support.js";
import { button, dropFile, exportFile, goTo, importFile, notices, sample, view } from "./page-support.js";
import { link } from "./places-support.js";
import { exportOf } from "./results-support.js";
import { expect, STATES, test, WALL } from "./support.js";

test.use({ reducedMotion: "reduce" });

const task = (page) => view(page).locator(".task");

test("a missed drill comes back in the sitting and on the next day, and leaves once it is solved", async ({
  page,
  player,
}) => {
  await page.clock.setFixedTime(new Date(2026, 5, 10, 12));
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.lost);
  await goTo(page, "learn");
  await view(page)
    .getByRole("link", { name: /^Drills/ })
    .click();
  await expect(task(page)).toContainText(/1\/1 4 × 6, 3 mines · Jun 10, 2026.*At move 2/);
  await expectAccessible(page);
  await button(page, "Show the proof").click();
  await expect(task(page)).toContainText("This one will come back.");
  await button(page, "Continue").press("Enter");
  await expect(task(page)).toContainText("2/2");
  await clickCell(page, [3, 2]);
  await expect(caption(page)).toContainText("Correct!");
  await page.reload();
  await expect(view(page)).toContainText("No drill is due");

  await page.clock.setFixedTime(new Date(2026, 5, 11, 12));
  await goTo(page, "learn/drills/mistake?owner=");
  await task(page).getByRole("link").click();
  await expect(caption(page)).toContainText("Next is move 2 of 2");
  await page.goBack();
  await expect(task(page)).toContainText("At move 2");
  await clickCell(page, [3, 2]);
  await expect(caption(page)).toContainText("Correct!");
  await page.clock.setFixedTime(new Date(2026, 5, 12, 12));
  await goTo(page, "learn/drills");
  await expect(view(page)).toContainText("No drill is due");
  await goTo(page, "learn/drills/1-2?owner=");
  await expect(page).toHaveURL(/#learn\/puzzles\/1-2$/);
});

test("a slow find is answered only in its area, and a wasteful win is told what cost it time", async ({
  page,
  player,
}) => {
  const click = (seconds, col, row) =>
    ["lc", "lr"].map((action) => `${seconds} ${action} (${16 * col + 8} ${16 * row + 8})`);
  const clicks = [[0, 0, 2], ...[1, 2, 4, 5, 7, 8, 10, 11].map((col, index) => [index + 1, col, 0])];
  const wasted = [9, 10, 11].map((seconds) => [seconds, 11, 0]);
  const events = [...clicks, ...wasted, [20, 13, 0], [21, 14, 0]].flatMap((made) => click(...made));
  const board = ["*00*00*00*00*00*", "0".repeat(16), "0".repeat(16)];
  await player.open();
  await dropFile(page, ["Width: 16\nHeight: 3\nMines: 6\nBoard:", ...board, "Events:", ...events].join("\n"));
  await button(page, "Practise").click();
  await expect(task(page)).toContainText("Move 10 took you 12.0 s to find");
  await clickCell(page, [0, 3]);
  await expect(caption(page)).toHaveText("That cell lies outside the area.");
  await clickCell(page, [0, 13]);
  await expect(caption(page)).toContainText("Correct!");
  await button(page, "Continue").click();
  await expect(link(page, "Lesson: Wasted clicks")).toHaveAttribute("href", "#learn/lesson/chording_well");
});

test("the drills' state is merged on import, and exported", async ({ page, player }) => {
  const drills = sample("drills");
  const later = { "0000000000000002:3": { state: "solved", at: 1798000070000 } };
  await player.open();
  await goTo(page, "you/settings");
  await page.evaluate((tries) => (localStorage["minesweeper.drills"] = JSON.stringify({ version: 1, tries })), later);
  await importFile(page, { ...exportOf([]), drills });
  await expect(notices(page)).toContainText("Imported");
  expect((await exportFile(page)).drills).toEqual({ version: 1, tries: { ...drills.tries, ...later } });
});
