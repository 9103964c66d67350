// Where the keyboard is left when the button that it was on goes, or has done its work.

import { button, pick } from "./page-support.js";
import { expect, STATES, test, WALL } from "./support.js";

test("after Undo it is on the board, and in an explanation on its next step", async ({ player }) => {
  await player.host(`layout="${WALL}"`);
  await player.play(STATES.lost);
  await button(player.element, "Why?").press("Enter");
  await expect(player.element.locator(".actions :is(.next, .hide_hint)").first()).toBeFocused();
  await player.press("Escape");
  await expect(player.grid).toBeFocused();
  await button(player.element, "Undo").press("Enter");
  await expect(player.grid).toBeFocused();
  await button(player.element, "Show odds").press("Enter");
  await expect(button(player.element, "Hide odds")).toBeFocused();
});

test("choosing a board in any way hands it the keyboard", async ({ page, player }) => {
  await player.open();
  await button(page, "Expert").press("Enter");
  await expect(player.grid).toBeFocused();
  await page.locator(".daily-button").press("Enter");
  await expect(player.grid).toBeFocused();
  await pick(page, "Beginner");
  await expect(player.grid).toBeFocused();
});
