// Finds its way between the page's places.

import { view } from "./page-support.js";
import { expect } from "./support.js";

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });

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
