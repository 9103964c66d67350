// The lessons on speed, by mouse, keys and touch. tests/teach/sprints.rs proves their boards.

import { expectAccessible } from "./axe.js";
import { caption, centreOf, clickCell, shownCells, storedProgress } from "./learn-support.js";
import { button, goTo, view } from "./page-support.js";
import { expect, PHONE, test } from "./support.js";

async function moveTo(page, cell) {
  const { x, y } = await centreOf(page, cell);
  await page.mouse.move(x, y);
}

test("a board is passed only at par, and a 1.5 click only with the right button held", async ({ page, player }) => {
  await player.open("#learn");
  await view(page).getByRole("link", { name: "When a flag pays" }).click();
  await clickCell(page, [0, 3]);
  await expect(caption(page)).toContainText("a chord could open it along with others");
  for (const cell of [
    [1, 3],
    [2, 2],
    [2, 3],
  ])
    await clickCell(page, cell);
  await expect(view(page).locator(".sprint-count")).toHaveText("Clicks: 4 · Par: 2");
  await expect(button(page, "Start again")).toBeFocused();
  expect(await storedProgress(page)).toBeNull();
  await player.press("Enter", "h");
  await expect(caption(page)).toContainText("Flag the marked cell.");
  await expectAccessible(page);
  await player.press("Control+Home", "ArrowRight", "ArrowRight", "f", "ArrowDown", "Enter");
  await expect(button(page, "Continue")).toBeFocused();

  await goTo(page, "learn/lesson/one_and_a_half");
  await clickCell(page, [2, 3], "right");
  await clickCell(page, [2, 2]);
  await expect(caption(page)).toContainText("Not one motion");
  expect((await shownCells(page))[2]).toBe("##1#");
  await moveTo(page, [2, 3]);
  await page.mouse.down({ button: "right" });
  await moveTo(page, [2, 2]);
  await page.mouse.down();
  for (const button of ["left", "right"]) await page.mouse.up({ button });
  await expect(caption(page)).toContainText("Cleared, with flag and chord in one motion.");
  expect((await storedProgress(page)).lessons).toEqual({ flag_pays: 1, one_and_a_half: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a route is judged by the order of its moves", async ({ page, player }) => {
    const tap = async (...cells) => {
      for (const cell of cells) await page.touchscreen.tap(...Object.values(await centreOf(page, cell)));
    };
    await player.open("#learn/lesson/where_next");
    await tap([0, 8]);
    await expect(caption(page)).toContainText("You jumped away from an easy move");
    await button(page, "Start again").tap();
    await tap([2, 1], [2, 2], [3, 1], [3, 0], [2, 8], [1, 8], [0, 8]);
    await expect(caption(page)).toContainText("Cleared, with no easy move left behind.");
  });
});
