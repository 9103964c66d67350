// Finds its way between the page's places.

import { choose, view } from "./page-support.js";
import { expect, PHONE, WALL } from "./support.js";

export const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });
export const desktop = (width) => ({ viewport: { width, height: 720 } });
export const nameOf = ({ viewport }) => `${viewport.width} x ${viewport.height}`;
export const SCREENS = [desktop(1280), phone(320, 568), phone(360, 700), phone(700, 360)];
export const POSITION = "#####/11211/00000";

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const placeLink = (page, name) => link(page.locator("header"), name);
export const typed = (page) => view(page).getByLabel("As text");
export const minesLeft = (page) => view(page).getByLabel("Mines left");
export const minesInAll = (page) => view(page).getByLabel("Mines in all");

/** Waits for the view of that title. */
export const expectView = (page, title) => expect(view(page).locator("h2")).toHaveText(title);

export async function expectPlay(page) {
  await expect(page.locator("mine-sweeper")).toBeVisible();
  await expect(view(page)).toHaveCount(0);
}

/** How far the page is wider than the window. */
export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function boardLink({ page, player }) {
  await player.open(`?layout=${WALL}`);
  await player.call("reveal", 0, 0);
  await choose(page, "Share this board");
  return page.getByRole("dialog").getByRole("textbox").inputValue();
}
