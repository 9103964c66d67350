// Takes screenshots of our own element, and brings them to Analyse.

import { view } from "./page-support.js";
import { expect, Player } from "./support.js";

/** The numbers settle row 3, which has a mine under its flag. */
export const CELLS = ["#########", "#########", "#F#######", "112111121", ...Array(5).fill("000000000")];

/** @type {Map<string, Buffer>} */
const taken = new Map();

/** A whole window that shows a position, as a PNG. Each is taken once for all the tests of a worker. */
export async function screenshotOf(page, cells = CELLS, viewport = { width: 640, height: 640 }) {
  const key = JSON.stringify([cells, viewport]);
  if (taken.has(key)) return taken.get(key);
  const baseURL = process.env.MINESWEEPER_TEST_URL;
  const options = { baseURL, viewport, deviceScaleFactor: 1, isMobile: false, hasTouch: false, colorScheme: "light" };
  const context = await page.context().browser().newContext(options);
  const player = new Player(await context.newPage());
  await player.open(`embed.html?${new URLSearchParams({ theme: "classic", position: cells.join("/") })}`);
  await expect(player.element.getByRole("gridcell")).toHaveCount(cells.join("").length);
  await player.painted();
  taken.set(key, await player.page.screenshot());
  await context.close();
  return taken.get(key);
}

/** @param {Buffer} bytes */
export function pastePicture(page, bytes, type = "image/png") {
  return page.evaluate(
    ([base64, type]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([bytes], "image", { type }));
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(event);
    },
    [bytes.toString("base64"), type],
  );
}

export const verdict = (page) => view(page).locator(".verdict");
export const remarks = (page) => view(page).locator(".remarks");
export const answered = (page) => expect(verdict(page)).toHaveAttribute("data-type", /./);

/** Pastes a screenshot, and waits for its answer. */
export async function askAbout(page, ...shown) {
  const bytes = await screenshotOf(page, ...shown);
  await page.evaluate(() => document.querySelector(".verdict")?.removeAttribute("data-type"));
  await pastePicture(page, bytes);
  await answered(page);
}

/** Stands in for what the reader might make of another game's picture, by changing the reading that a reload finds. */
export async function misread(page, { sighting, ...changes }) {
  await page.evaluate(
    ([changes, sighting]) => {
      const [read] = history.state.trail.steps;
      const steps = [{ ...read, ...changes, sighting: { ...read.sighting, ...sighting } }];
      history.replaceState({ ...history.state, trail: { steps, at: 0 } }, "");
      document.querySelector(".verdict").removeAttribute("data-type");
      dispatchEvent(new PopStateEvent("popstate"));
    },
    [changes, sighting],
  );
  await answered(page);
}
