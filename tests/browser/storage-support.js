// Puts a browser's storage into a state, and reads it back.

import { exportFile, goTo } from "./page-support.js";

/** Opens a document of the site that runs no script. */
export const openBlank = (page) => page.goto("./icon.svg");

/** @param entries By name, without the prefix. Each is text, or is written as JSON. */
export async function storeLocally(page, entries) {
  await openBlank(page);
  await page.evaluate((entries) => {
    for (const [name, value] of Object.entries(entries))
      localStorage[`minesweeper.${name}`] = typeof value === "string" ? value : JSON.stringify(value);
  }, entries);
}

export const localKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

/** WebKit also lists those that were only looked for, at version 0. */
export async function databaseNames(page) {
  const databases = await page.evaluate(() => indexedDB.databases());
  return databases.flatMap(({ name, version }) => (version > 0 ? [name] : [])).sort();
}

export async function exportAll(page) {
  await goTo(page, "you/settings");
  return exportFile(page);
}

/** Takes all of localStorage's room, until `freeSpace`. */
export function fillLocalStorage(page) {
  return page.evaluate(() => {
    for (let [size, key] = [2 ** 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

/** Has the database refuse every write, until `freeSpace`. */
export function fillDatabase(page) {
  return page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
}

export function freeSpace(page) {
  return page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
    if (window.put) IDBObjectStore.prototype.put = window.put;
  });
}

/** Loses games on a given board, as fast as the element takes the moves. */
export function loseGames(player, count) {
  return player.element.evaluate(async (game, count) => {
    for (let played = 0; played < count; played++) {
      await game.newGame({ layout: ["..*...", "..*...", "..*...", "......"] });
      await game.reveal(0, 0);
      await game.reveal(0, 2);
    }
  }, count);
}

/** Sets the device's clock off by so much, until the next load. */
export function shiftClock(page, ms) {
  return page.evaluate((ms) => {
    window.trueNow ??= Date.now;
    Date.now = () => window.trueNow() + ms;
  }, ms);
}
