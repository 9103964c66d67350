// What the player chose is one thing, and the game on the table another.

import { button, choose, closeView, importFile, notices, sample, secondTab } from "./page-support.js";
import { expect, test } from "./support.js";

const noGuess = (page) => page.getByRole("switch", { name: "No guessing" });

test("the level outlasts the daily board and a reload", async ({ page, player }) => {
  await player.open();
  await button(page, "Expert").click();
  await button(page, "Daily").click();
  await expect.poll(() => player.summary()).toMatchObject({ origin: "daily" });
  await player.reload();
  await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "false");
  await button(page, "New game").click();
  await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "true");
  expect(await player.summary()).toMatchObject({ level: "expert", origin: "random", no_guess: true });
});

test("an import sets the switch, and an untouched board follows it", async ({ page, player }) => {
  await player.open();
  await choose(page, "Settings");
  await importFile(page, { ...sample("export"), game: null, settings: { version: 1, no_guess: false } });
  await expect(notices(page)).toContainText("Imported");
  await closeView(page);
  await expect(noGuess(page)).not.toBeChecked();
  expect((await player.call("reveal", 4, 4)).generator).toBe("classic");
});

test("another tab's switch changes the next game, never the one under way", async ({ context, page, player }) => {
  await player.open();
  await player.call("newGame", { level: "expert", no_guess: true });
  const state = await player.call("reveal", 8, 8);
  await noGuess((await secondTab(context)).page).click();
  await expect(noGuess(page)).not.toBeChecked();
  expect(await player.state()).toEqual(state);
  await button(page, "New game").click();
  expect(await player.summary()).toMatchObject({ level: "expert", no_guess: false });
});

test("a first click that misses the daily board's marked start is no bad luck", async ({ player }) => {
  await player.open("#daily=2026-12-26");
  await expect.poll(() => player.summary()).toMatchObject({ origin: "daily" });
  await player.click(5, 5);
  await expect(player.message).toContainText("A needless guess: that cell had a 16% chance");
});
