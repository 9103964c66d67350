// Drives the views for learning.

import { readFileSync } from "node:fs";
import { goTo, view } from "./page-support.js";
import { expect } from "./support.js";

export const LESSONS = JSON.parse(readFileSync(new URL("../../www/page/learn/lessons.json", import.meta.url), "utf8"));

export const caption = (page) => view(page).locator(".caption");
export const storedProgress = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("minesweeper.learning")));

/** Opens an entry of Learn, or of another place's first view. */
export async function learn(page, name, place = "learn") {
  await goTo(page, place);
  await view(page).getByRole("link", { name }).first().click();
  await expect(view(page).getByRole("gridcell").first()).toBeAttached();
}

const painted = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
  );

export async function centreOf(page, [row, col]) {
  await painted(page);
  const { x, y, width, height } = await view(page).locator(`#cell-${row}-${col}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function clickCell(page, cell, button = "left") {
  const { x, y } = await centreOf(page, cell);
  await page.mouse.click(x, y, { button });
}

/** The board, as a screen reader is told it. */
export async function shownCells(page) {
  await expect(view(page).getByRole("gridcell").first()).toBeAttached();
  await painted(page);
  const rows = await view(page)
    .getByRole("row")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel)));
  const symbols = { covered: "#", flagged: "F", empty: "0" };
  return rows.map((row) =>
    row
      .map((label) => label.match(/: (\w+)/)[1])
      .map((tile) => symbols[tile] ?? tile)
      .join(""),
  );
}

/** The covered cells without a flag that the numbers alone prove safe, and the others. */
export async function sortCells(cells, mines = null) {
  const rust = await import("../../pkg/full/minesweeper.js");
  rust.initSync({ module: readFileSync(new URL("../../pkg/full/minesweeper_bg.wasm", import.meta.url)) });
  const covered = cells.flatMap((line, row) => [...line.matchAll(/#/g)].map(({ index }) => [row, index]));
  const isSafe = (cell) => rust.why_job({ cells, mines }, ...cell, false).answer.finding === "safe";
  return { safe: covered.filter(isSafe), others: covered.filter((cell) => !isSafe(cell)) };
}
