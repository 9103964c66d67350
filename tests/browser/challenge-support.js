// Sends and races challenges.

import { readFileSync } from "node:fs";
import { expect } from "./support.js";

/** The end of a link in `tests/fixtures/challenges`. */
export const pinned = (name) =>
  `#challenge=${readFileSync(new URL(`../fixtures/challenges/${name}-1.txt`, import.meta.url), "utf8").trim()}`;

/** The board of the pinned table, on which Ana took 16 s. Each of its safe cells needs a click. */
export const ROW = "*.*.*.*.*.";

export const cardButton = (page, index) => page.locator(".card-actions button").nth(index);
export const intro = (page) => page.locator(".race-intro");
export const gap = (page) => page.locator(".gauge b");

/** A locator's texts, without the marks that isolate a name. */
export const plainly = (locator) =>
  expect.poll(async () =>
    (await locator.allInnerTexts()).map((text) =>
      text
        .replace(/[\u2068\u2069]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    ),
  );

/** Presses a button that shares, gives a name, and returns what is to be sent. */
export async function send(page, button, name) {
  await button.click();
  if (name) await page.locator("dialog input").fill(name);
  const message = await page.locator("dialog textarea").inputValue();
  await page.locator(".dialog-head button").click();
  return message;
}

/** On a clock that stands still, opens cells of `ROW`, each after its wait. */
export async function openInTurn({ page, player }, waits, cols = [3, 5, 7, 9]) {
  for (const [index, ms] of waits.entries()) {
    await page.clock.runFor(ms);
    await player.call("reveal", 0, cols[index]);
  }
}
