// Every control answers where the player can see it, and no answer hides a control.

import { Buffer } from "node:buffer";
import {
  button,
  choose,
  closeDialog,
  dropFile,
  goTo,
  importFile,
  notices,
  REPLAY,
  showRefusal,
  view,
} from "./page-support.js";
import { expectPlay, expectView, link, overflowOf } from "./places-support.js";
import { expect, longUnless, PHONE, test, WALL } from "./support.js";

/** Whether it is on screen with nothing over it, from its top to its bottom. */
function expectUncovered(control) {
  const isOnTop = (element) => {
    // It was replaced after it was found, and the next try finds the new one.
    if (!element.isConnected) return false;
    const { x, top, bottom, width } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(element.getRootNode().elementFromPoint(x + width / 2, y)),
    );
  };
  return expect.poll(() => control.evaluate(isOnTop), `${control}`).toBe(true);
}

for (const [name, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${name}${longUnless(name === "phone")}`, () => {
    test.use(screen);

    test("a refused file says why in the library, until one opens", async ({ page, player }) => {
      const pick = (name, content) =>
        page.locator("[type=file]").setInputFiles({ name, mimeType: "image/png", buffer: Buffer.from(content) });
      await player.open();
      await goTo(page, "analyse");
      await pick("photo.png", "\x89PNG\r\n\x1a\n");
      await expectUncovered(notices(page).getByText("This picture is damaged"));
      await pick("games.evfs", "\0\0\0\0");
      await expect(notices(page).locator("p")).toHaveText([/\.evfs/]);
      await pick("game.rawvf", REPLAY);
      await expect(page.locator(".study")).toBeVisible();
      await expect(notices(page)).toBeEmpty();
    });

    test("a notice covers neither the board nor a hint", async ({ page, player }) => {
      await player.open("?seed=2&no-guess");
      await player.play([["reveal", 4, 4], ["hint"]]);
      for (const part of [await showRefusal(page), player.message, player.grid]) await expectUncovered(part);
      expect([await player.sees(0, 0), await player.sees(8, 8)]).toEqual([true, true]);
    });

    test("a notice moves nothing in the menu or in a view", async ({ page, player }) => {
      await player.open();
      for (const [open, controls] of [
        [() => page.locator(".menu-button").click(), ".dialog-body :is(a, button)"],
        [() => goTo(page, "analyse"), ".view-body :is(a, button)"],
      ]) {
        await open();
        const control = page.locator(controls).first();
        const before = await control.boundingBox();
        await expectUncovered(await showRefusal(page));
        expect(await control.boundingBox()).toEqual(before);
      }
    });

    test("a notice covers neither Export nor Import", async ({ page, player }) => {
      await player.open();
      await goTo(page, "you/settings");
      await button(page, "Import").focus();
      await importFile(page, [1]);
      await expect(notices(page)).toContainText("not a complete");
      for (const part of [page.locator(".notice"), button(page, "Export"), button(page, "Import")])
        await expectUncovered(part);
    });
  });
}

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("the daily board's ticked cell stays in view, with its neighbours", async ({ page, player }) => {
    const expectInView = async () => {
      await player.painted();
      await expect.poll(async () => [await player.sees(7, 7), await player.sees(9, 9)]).toEqual([true, true]);
    };
    await player.open();
    await button(page, "Daily").tap();
    await expect(player.message).toContainText("ticked cell");
    await expectInView();
    await expect(await showRefusal(page)).toBeVisible();
    await expectInView();
  });
});

test("the odds after a loss are those before the fatal move", async ({ page, player }) => {
  await player.open("?layout=*./..");
  await player.play([
    ["reveal", 1, 1],
    ["reveal", 0, 0],
  ]);
  await choose(page, "Show odds");
  await expect(player.message).toContainText("The odds are those before that move");
  for (const cell of ["0-0", "0-1"]) await expect(player.element.locator(`#cell-${cell}`)).toHaveAccessibleName(/33%/);
});

test("Back goes to the view before, then to Play, and only then leaves", async ({ page, player }) => {
  await page.goto("./icon.svg");
  await player.open(`?layout=${WALL}`);
  await link(page, "Analyse").click();
  await expect(page.locator(".library")).toBeVisible();
  await dropFile(page, REPLAY);
  for (const title of ["Review", "Analyse"]) {
    await expectView(page, title);
    await page.goBack();
  }
  await expectPlay(page);
  // Neither a dialog nor the link to the place on show leaves an entry behind.
  await button(page, "Menu").click();
  await closeDialog(page);
  await link(page, "Play").click();
  await page.goBack();
  await expect(page).toHaveURL(/icon\.svg/);
});

test.describe("in Review on a phone", () => {
  test.use(PHONE);

  test("a guess stays in view when the odds come", async ({ page, player }) => {
    await player.open();
    await player.call("newGame", { layout: [`${".".repeat(28)}*.`, `${".".repeat(28)}..`] });
    await player.play([
      ["reveal", 0, 0],
      ["reveal", 0, 28],
    ]);
    await button(page, "Review").click();
    await page.locator(".key-moments button").first().click();
    await button(page, "Odds").click();
    const guess = page.locator(".study #cell-0-28");
    await expect(guess).toHaveAccessibleName(/%/);
    await expect(guess).toBeInViewport({ ratio: 0.95 });
  });

  test("the way back stays in view with large text", async ({ page, player }) => {
    await player.open();
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await dropFile(page, REPLAY);
    await expect(link(view(page), "Analyse")).toBeInViewport({ ratio: 1 });
    expect(await overflowOf(page)).toBe(0);
  });
});
