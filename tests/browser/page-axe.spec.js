import { expectAccessible } from "./axe.js";
import { button, choose, closeDialog, dropFile, finish, importFile, notices, REPLAY, sample } from "./page-support.js";
import { expect, PHONE, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

/** Checks the page, or the view of that name, which it then closes. */
const checker = (page) => async (view) => {
  if (view) await expect(page.getByRole("dialog", { name: view })).toBeVisible();
  await expectAccessible(page, { message: view });
  if (view) await closeDialog(page);
};

for (const theme of ["light", "dark", "classic", "contrast"]) {
  test(`axe finds nothing on any view in the ${theme} theme`, async ({ page, player }) => {
    test.slow();
    const check = checker(page);
    await player.open();
    await choose(page, "Settings");
    await importFile(page, { ...sample("export"), settings: { version: 1, theme }, game: null });
    await expect(notices(page)).toContainText("Imported");
    await check("Settings");
    await check();
    for (const view of ["Statistics", "How to play"]) {
      await choose(page, view);
      await check(view);
    }
    await choose(page, "Replays and files");
    await check("Replays and files");
    for (const [view, content] of [
      ["Replay", REPLAY],
      ["Position", "4x1x1\n1?1H"],
    ]) {
      await dropFile(page, content);
      await expect(page.locator(".study .caption")).toContainText(/Next|Look/);
      await check(view);
    }
    await button(page, "Menu").click();
    await check("Menu");
    await button(page, "Custom").click();
    await check("Choose a board");
  });

  test.describe("on a phone", () => {
    test.use(PHONE);
    test(`axe finds nothing in play, on a card or in the chooser in the ${theme} theme`, async ({ page, player }) => {
      const check = checker(page);
      const settings = JSON.stringify({ version: 1, theme, figures: true, dim_finished: true });
      await page.addInitScript((settings) => localStorage.setItem("minesweeper.settings", settings), settings);
      await player.open();
      await button(page, "Beginner No guessing").tap();
      await check("Choose a board");
      await player.play([["newGame", { level: "expert" }], ["reveal", 8, 8], ["hint"]]);
      await check();
      for (const outcome of ["won", "lost"]) {
        await finish(player, outcome);
        await expect(page.locator(".card .figure-list")).toBeVisible();
        await expect(page.locator(".scores")).toContainText(/Streak\d/);
        await check();
      }
    });
  });
}
