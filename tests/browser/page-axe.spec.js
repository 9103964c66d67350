import { expectAccessible } from "./axe.js";
import { button, closeDialog, dropFile, finish, goTo, importFile, notices, REPLAY, sample } from "./page-support.js";
import { expectView } from "./places-support.js";
import { expect, longUnless, PHONE, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

/** Checks the page, or the dialog of that name, which it then closes. */
const checker = (page) => async (name) => {
  if (name) await expect(page.getByRole("dialog", { name })).toBeVisible();
  await expectAccessible(page, { message: name ?? page.url() });
  if (name) await closeDialog(page);
};

for (const theme of ["light", "dark", "classic", "contrast"]) {
  test(`axe finds nothing on any view in the ${theme} theme${longUnless(theme === "light")}`, async ({
    page,
    player,
  }) => {
    test.slow();
    const check = checker(page);
    await player.open();
    await goTo(page, "you/settings");
    await importFile(page, { ...sample("export"), settings: { version: 1, theme }, game: null });
    await expect(notices(page)).toContainText("Imported");
    await check();
    for (const address of ["", "you", "learn/help", "analyse"]) {
      await goTo(page, address);
      await check();
    }
    for (const [title, content] of [
      ["Review", REPLAY],
      ["Position", "4x1x1\n1?1H"],
    ]) {
      await dropFile(page, content);
      await expectView(page, title);
      await expect(page.locator(".study .caption")).toContainText(/Lost|boxed|guess/);
      await check();
    }
    await goTo(page, "");
    await button(page, "Menu").click();
    await check("Menu");
    await button(page, "Custom").click();
    await check("Choose a board");
  });

  test.describe("on a phone", () => {
    test.use(PHONE);
    test(`axe finds nothing in play, on a card or in the chooser in the ${theme} theme${longUnless(theme === "dark")}`, async ({
      page,
      player,
    }) => {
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
        await expect(page.locator(".scores")).toContainText(/(Streak|Cleared)\d/);
        await check();
      }
    });
  });
}
