// Drives Review.

import { button, view } from "./page-support.js";
import { expect } from "./support.js";

export const keyMoments = (page) => view(page).locator(".key-moments button");

/** Waits until both of its background jobs have answered. */
export async function expectAnalysed(page) {
  for (const list of [".counts", ".key-moments"])
    await expect(page.locator(list)).toHaveAttribute("aria-busy", "false");
}

export const unfold = (page, title = "All figures and moves") =>
  view(page).locator("summary", { hasText: title }).click();

/** @param format As the dialog names it, such as "EVF". */
export async function chooseFormat(page, format) {
  await button(view(page), "Export").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${format} `) })
    .click();
}

/** Gives the download. */
export async function exportAs(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), chooseFormat(page, format)]);
  return download;
}
