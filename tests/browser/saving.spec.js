// What Review's Export gives, for a game that other programs' formats hold only in part.

import { readFileSync } from "node:fs";
import { button, dropFile, goTo, notices, REPLAY, view } from "./page-support.js";
import { expectPlay } from "./places-support.js";
import { chooseFormat, exportAs, keyMoments } from "./review-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const figures = (page) => view(page).locator("dd");

async function watchOwnGame(page, player) {
  await dropFile(page, await player.element.evaluate(async (game) => [...(await game.save())]));
  await expect(button(page, "Export")).toBeVisible();
}

async function saveAndReopen(page, format) {
  const download = await exportAs(page, format);
  await goTo(page, "analyse");
  await dropFile(page, [...readFileSync(await download.path())]);
  await expect(button(page, "Export")).toBeVisible();
}

async function figuresAtTheEnd(page) {
  await expect(view(page).locator(".caption")).toContainText("Won");
  return figures(page).allTextContents();
}

test("a game played on from a replay comes back with its figures", async ({ page, player }) => {
  await player.open();
  await dropFile(page, REPLAY);
  await keyMoments(page).first().click();
  await button(page, "Play from here").click();
  await expectPlay(page);
  await player.click(0, 5);
  await watchOwnGame(page, player);
  const played = await figuresAtTheEnd(page);
  for (const format of ["EVF", "RAWVF"]) {
    await saveAndReopen(page, format);
    expect(await figuresAtTheEnd(page)).toEqual(played);
  }
});

test("a game played on from a position is refused, with the reason", async ({ page, player }) => {
  await player.open();
  await dropFile(page, "4x1x1\n?1HH");
  await button(page, "Play from here").click();
  await expectPlay(page);
  await player.click(0, 3);
  await watchOwnGame(page, player);
  await chooseFormat(page, "EVF");
  await expect(notices(page)).toContainText("This game began at a position");
});

test("a paused game does not come back as a known board", async ({ page, player }) => {
  await player.open();
  await player.call("newGame", { level: "intermediate" });
  await player.play([["reveal", 8, 8], ["pause"], ["resume"]]);
  await watchOwnGame(page, player);
  await saveAndReopen(page, "RAWVF");
  await expect(view(page).locator(".about")).toContainText("paused");
  await saveAndReopen(page, "EVF");
  await expect(view(page).locator(".about")).not.toContainText(/known board|paused/);
});
