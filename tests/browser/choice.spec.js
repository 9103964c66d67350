// What the player chose is one thing, and the game on the table another.

import { button, goTo, importFile, kindShown, notices, pick, sample, secondTab } from "./page-support.js";
import { expect, test } from "./support.js";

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

test("an old export sets the kind, and an untouched board follows it", async ({ page, player }) => {
  await player.open();
  await pick(page, "Strict");
  await goTo(page, "you/settings");
  await importFile(page, { ...sample("export"), game: null, settings: { version: 1, no_guess: false } });
  await expect(notices(page)).toContainText("Imported");
  await goTo(page, "");
  await expect(kindShown(page)).toHaveText("Classic");
  expect((await player.call("reveal", 4, 4)).generator).toBe("classic");
});

test("another tab's choice changes the next game, never the one under way", async ({ context, page, player }) => {
  await player.open();
  await player.call("newGame", { level: "expert", no_guess: true });
  const state = await player.call("reveal", 8, 8);
  await pick((await secondTab(context)).page, "Strict");
  await expect.poll(() => player.element.evaluate((game) => game.options.guesses)).toBe("strict");
  await expect(kindShown(page)).toHaveText("No guessing");
  expect(await player.state()).toEqual(state);
  await button(page, "New game").click();
  expect(await player.summary()).toMatchObject({ level: "expert", kind: "strict" });
  await expect(kindShown(page)).toHaveText("Strict");
});
