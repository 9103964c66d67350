// A dialog is alone, and belongs to the place that opened it.

import { choose, closeDialog, dropFile, goTo, notices, REPLAY, startGame } from "./page-support.js";
import { expectView, phone, placeLink } from "./places-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

test.describe("dialogs", () => {
  test.use(phone(360, 700));

  test("never stack, and none outlasts its place", async ({ page, player }) => {
    await page.addInitScript(() => {
      const { showModal } = HTMLDialogElement.prototype;
      window.openAtOnce = [];
      HTMLDialogElement.prototype.showModal = function () {
        showModal.call(this);
        window.openAtOnce.push(document.querySelectorAll("dialog[open]").length);
      };
    });
    await player.open("#learn");
    await goTo(page, "");
    for (let games = 0; games < 3; games++) await startGame(player);
    for (const entry of ["Choose a board", "Share this board", "Back to your game"]) {
      await choose(page, entry);
      await expect(page.locator("dialog")).toHaveAccessibleName(entry);
      await closeDialog(page);
    }
    for (const [leave, title] of [
      [() => page.goBack(), "Learn"],
      [() => dropFile(page, REPLAY), "Review"],
    ]) {
      await choose(page, "Share this board");
      await expect(page.locator("dialog")).toHaveAccessibleName("Share this board");
      await leave();
      await expectView(page, title);
      await expect(page.locator("dialog")).toHaveCount(0);
      await goTo(page, "");
    }
    expect(await page.evaluate(() => window.openAtOnce)).toEqual(Array(10).fill(1));
  });

  test("do not open over another place, when their code comes late", async ({ page, player }) => {
    let release;
    const released = new Promise((done) => (release = done));
    await page.route("**/choice-view-*.js", (route) => released.then(() => route.continue()));
    await player.open();
    await page.locator(".choice-button").tap();
    await placeLink(page, "Learn").tap();
    await expectView(page, "Learn");
    await Promise.all([page.waitForEvent("requestfinished"), release()]);
    await expect(notices(page)).toBeEmpty();
    await player.painted();
    await expect(page.locator("dialog")).toHaveCount(0);
  });
});
