// Drives the page around the element.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, Player } from "./support.js";
import { setHidden } from "./tab-states.js";

export const sample = (name, version = 1) =>
  JSON.parse(readFileSync(new URL(`../fixtures/storage/${name}-${version}.json`, import.meta.url), "utf8"));

export const notices = (page) => page.locator("#notices");

/** What the header calls a board that the player did not deal. */
export const boardName = (page) => page.locator(".board-name");

/** Picks an entry of the game's menu. */
export async function choose(page, entry) {
  await page.locator(".menu-button").click();
  await page.getByRole("dialog").getByRole("button", { name: entry }).click();
}

/** Goes from the result card to the game's review, and presses one of its buttons. */
export async function fromReview(page, name) {
  await button(page, "Review").click();
  await button(view(page), name).click();
}

/** Switches the speed figures on, and comes back to Play. */
export async function askForFigures(page) {
  await goTo(page, "you/settings");
  await page.getByLabel("Speed figures").check();
  await goTo(page, "");
}

/** The view of the place on show. Play has none. */
export const view = (page) => page.locator("#place .view");

/** Goes to an address as a link to it would, such as "you/history", and waits for its view. Play's is empty. */
export async function goTo(page, address) {
  await page.evaluate((address) => {
    document.querySelector("#place .view")?.classList.add("stale");
    if (location.hash.slice(1) === address) dispatchEvent(new PopStateEvent("popstate"));
    else location.hash = address;
  }, address);
  await expect(page.locator(address ? "#place .view:not(.stale)" : "mine-sweeper")).toBeVisible();
}

/** What the header calls the kind of the game on the table. */
export const kindShown = (page) => page.locator(".chosen-kind");

/** Picks a size, a kind or both in the chooser, and plays. */
export async function pick(page, ...names) {
  await page.locator(".choice-button").click();
  for (const name of names) await page.locator(".chooser").getByLabel(name, { exact: true }).check();
  await button(page, "Play").click();
  await expect(page.locator("dialog")).toHaveCount(0);
}

export async function closeDialog(page) {
  await page.locator(".dialog-head button").click();
  await expect(page.locator("dialog")).toHaveCount(0);
}

export async function secondTab(context) {
  const player = new Player(await context.newPage());
  await player.open();
  return player;
}

/** As a browser does when another tab comes to the front, and this one returns. */
export async function glanceAt(page) {
  for (const isHidden of [true, false]) await page.evaluate(setHidden, isHidden);
}

/** Ends a game through the element's methods. It asks the solver directly, so the game stays unassisted. */
export function finish(player, outcome) {
  return player.element.evaluate(async (game, outcome) => {
    const core = await import(new URL("core.js", location.href));
    await core.default();
    const probe = () => core.probabilities(game.state).findIndex((chance) => chance === 1);
    // Until the first click shows a mine to lose on.
    do {
      await game.newGame({ no_guess: true });
      await game.reveal(4, 4);
    } while (game.state.status !== "playing" || probe() < 0);
    while (game.state.status === "playing") {
      const { row, col } =
        outcome === "lost" ? { row: Math.floor(probe() / 9), col: probe() % 9 } : core.hint(game.state);
      await game.reveal(row, col);
    }
    return game.summary;
  }, outcome);
}

/** Checks games, wins, win rate, streak and best streak. */
export async function expectTotals(page, totals) {
  await goTo(page, "you");
  await expect(page.locator(".totals dd")).toHaveText(totals.split(" "));
}

/** In the settings. */
export function importFile(page, content) {
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  return page.locator("[type=file]").setInputFiles({ name: "export.json", mimeType: "application/json", buffer });
}

/** In the settings. */
export async function exportFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** On `*..*..`: a first click, a forced guess after 1 s, a proven move after 4 s and a mistake after 6 s. */
export const REPLAY = [
  "Player: <img src=x>\nWidth: 6\nHeight: 1\nMines: 2\nBoard:\n*00*00\nEvents:",
  ...[
    [0, 24],
    [1, 40],
    [4, 72],
    [6, 56],
  ].map(([time, x]) => `${time}.000 lc (${x} 8)\n${time}.000 lr (${x} 8)`),
].join("\n");

/** @param content Text, or a list of bytes. */
export function dropFile(page, content, name = "file") {
  return page.evaluate(
    ([content, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Array.isArray(content) ? Uint8Array.from(content) : content], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [content, name],
  );
}

/** Drops a file that is refused, and gives the notice that says so. One that says "Loading" may come and go first. */
export async function showRefusal(page) {
  await dropFile(page, "hello");
  const refusal = page.locator(".notice", { hasText: /not a Minesweeper file|keine Minesweeper-Datei|не файл/ });
  await expect(refusal).toBeAttached();
  return refusal;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** With a board large enough that no first click wins it. */
export async function startGame(player, level = "expert") {
  await player.call("newGame", { level, no_guess: true });
  return (await player.call("reveal", 8, 8)).cells;
}

/** Opens cell after cell until one is a mine. */
export function blunder(player) {
  return player.element.evaluate(async (game) => {
    const { cols } = game.state;
    for (let cell = 0; /ready|playing/.test(game.state.status); cell++)
      await game.reveal(Math.floor(cell / cols), cell % cols);
  });
}

/** Wins the no-guess game on the table. It asks the solver directly, so the game stays unassisted. */
export function solve(player) {
  return player.element.evaluate(async (game) => {
    const core = await import(new URL("core.js", location.href));
    await core.default();
    if (game.summary.start) await game.reveal(...game.summary.start);
    while (game.state.status === "playing") {
      const { row, col } = core.hint(game.state);
      await game.reveal(row, col);
    }
  });
}

export async function follow(page, fragment) {
  await page.evaluate((fragment) => (location.hash = fragment), fragment);
  await expect(page).not.toHaveURL(/#/);
}

/** The plays that have reached the database, in the order of play, with each save as a list of bytes. */
export function storedPlays(page) {
  return page.evaluate(async () => {
    // Opening it first would create it without its stores.
    if (!(await indexedDB.databases()).some(({ name }) => name === "minesweeper")) return [];
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open("minesweeper"));
    const plays = await answer(database.transaction("plays").objectStore("plays").getAll());
    database.close();
    for (const { recording } of plays) if (recording) recording.save = [...recording.save];
    return plays.sort((a, b) => a.order - b.order);
  });
}

/** Their results, each with its play's `id`. */
export async function storedResults(page) {
  return (await storedPlays(page)).flatMap(({ id, ending }) => (ending ? { id, ...ending.result } : []));
}

/** The recordings of those that have not ended, the game on the table included. */
export async function storedUnfinished(page) {
  return (await storedPlays(page)).flatMap(({ recording }) => (recording && !recording.is_over ? recording : []));
}

/** Gives a save that a test has changed its checksum again. */
export function resealed(save) {
  save.writeUInt32BE(crc32(save.subarray(0, -4)), save.length - 4);
  return save;
}

export async function saveOf(player) {
  return Buffer.from(await player.element.evaluate(async (game) => [...(await game.save())]));
}

export function load(player, save) {
  return player.element.evaluate((game, bytes) => game.load(Uint8Array.from(bytes)), [...save]);
}

/** What the heading calls the daily board of a date. */
export const dailyName = (date) =>
  `Daily ${new Date(date).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`;

/** Why this game on a daily board does not count. */
export const dailyWarning = (page) => page.locator(".daily-warning");
