// What a long history costs the page, beside a short one.
/* global customElements, document, IDBDatabase, MutationObserver, requestAnimationFrame, window -- Some functions run in the browser. */
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { findChromium, setUpChromium } from "../../scripts/setup/browsers.js";
import { ROOT } from "../../scripts/setup/run.js";
import { percentile, printTable, rounded } from "../support/measure.js";
import { buildReplay } from "../support/replay.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("../support/browser.js").Game} Game
 */

const SIZES = [1_000, 100_000];
const REPLAYS = 100;
/** About twenty minutes of pointer motion. */
const REPLAY_EVENTS = 72_000;
const LEVELS = { beginner: [9, 9, 10], intermediate: [16, 16, 40], expert: [16, 30, 99] };
const LONG = { timeout: 600_000 };

const sample = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/storage/export-2.json"), "utf8"));

/**
 * Every play has a beginner's win as its moves.
 * @param {number} length
 * @param {string} save That of the latest plays instead, in base64.
 */
function exportOf(length, save) {
  const won = sample.plays[1];
  const plays = Array.from({ length }, (_, index) => {
    const [level, [rows, cols, mines]] = Object.entries(LEVELS)[index % 3];
    // Ids are hashes, so their order is not that of play.
    const id = (Math.imul(index, 2654435761) >>> 0).toString(16).padStart(16, "0");
    const order = 1.7e12 + index * 60_000;
    const result = {
      ...won.ending.result,
      ...{ level, rows, cols, mines, no_guess: index % 2 === 0, clicks: 200, bbbv: 150, bbbv_solved: 150 },
      ...{ ended_at: order, won: index % 4 > 0, time_ms: 20_000 + ((index * 7919) % 90_000) },
    };
    const recording = { ...won.recording, ...(index < length - REPLAYS ? { has_motion: false } : { save }) };
    return { ...won, id, board: id, order, recording, ending: { order, result } };
  });
  return JSON.stringify({ ...sample, running: null, plays });
}

/** Runs before the page's own scripts. It notes the start, the last use of IndexedDB, and the longest wait for a frame. */
function watch() {
  const seen = { started: 0, stored: 0, longestFrame: 0 };
  Object.assign(window, { seen });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (/** @type {Parameters<typeof transaction>} */ ...args) {
    const begun = transaction.apply(this, args);
    begun.addEventListener("complete", () => (seen.stored = performance.now()));
    return begun;
  };
  const frame = (/** @type {number} */ last) =>
    requestAnimationFrame(() => {
      seen.longestFrame = Math.max(seen.longestFrame, performance.now() - last);
      frame(performance.now());
    });
  frame(performance.now());
  customElements.whenDefined("mine-sweeper").then(async () => {
    await /** @type {Game} */ (document.querySelector("mine-sweeper")).ready;
    requestAnimationFrame(() => setTimeout(() => (seen.started = performance.now())));
  });
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number[]>} Its time, and the longest wait for a frame meanwhile.
 */
async function timeWithFrames(page, work) {
  await page.evaluate(() => (Reflect.get(window, "seen").longestFrame = 0));
  const start = performance.now();
  await work();
  return [performance.now() - start, await page.evaluate(() => Reflect.get(window, "seen").longestFrame)];
}

/**
 * @param {Page} page
 * @param {string} file
 */
async function importAndExport(page, file) {
  for (const name of ["You", "Settings"]) await page.getByRole("link", { name, exact: true }).click();
  const imported = await timeWithFrames(page, async () => {
    await page.locator("[type=file]").setInputFiles(file);
    await page.getByText("Imported, with").waitFor(LONG);
  });
  const exported = await timeWithFrames(page, () =>
    Promise.all([page.waitForEvent("download", LONG), page.getByRole("button", { name: "Export" }).click()]),
  );
  return [...imported, ...exported];
}

/** @param {Game} game Wins a game, and gives the time from its last move to the last use of IndexedDB. */
async function timeEnding(game) {
  /** @type {import("../support/measure.js").Core} */
  const core = await import(new URL("core.js", document.baseURI).href);
  await core.default();
  await game.newGame({ no_guess: true });
  let state = await game.reveal(4, 4);
  let start = performance.now();
  for (let hint; state.status === "playing" && (hint = core.hint(state));) {
    start = performance.now();
    state = await game.reveal(hint.row, hint.col);
  }
  const seen = Reflect.get(window, "seen");
  while (performance.now() - Math.max(start, seen.stored) < 1000) await new Promise((done) => setTimeout(done, 50));
  return seen.stored - start;
}

/**
 * Presses a button or a link, and gives the time until something new is painted.
 * @param {HTMLElement} button
 * @param {string} selector What is waited for.
 */
async function timePress(button, selector) {
  const start = performance.now();
  const before = document.querySelector(selector);
  const arrival = new Promise((done) =>
    new MutationObserver(() => (document.querySelector(selector) ?? before) !== before && done(null)).observe(
      document.body,
      {
        childList: true,
        subtree: true,
      },
    ),
  );
  button.click();
  await arrival;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}

/**
 * @param {Page} page
 * @param {string} url
 */
async function visit(page, url) {
  await page.goto(url);
  const started = await (await page.waitForFunction(() => Reflect.get(window, "seen").started)).jsonValue();
  const ended = await page.locator("mine-sweeper").evaluate(timeEnding);
  return [started, ended, await page.getByRole("link", { name: "You", exact: true }).evaluate(timePress, ".totals")];
}

/** @param {Page} page With You open. */
async function browse(page) {
  const press = (/** @type {string} */ name, /** @type {"button" | "link"} */ role = "button") =>
    page.getByRole(role, { name, exact: true }).evaluate(timePress, ".history tbody tr");
  let opened = 0;
  const read = await timeWithFrames(page, async () => {
    opened = await press("History", "link");
    await page.locator(".history .done").waitFor({ state: "attached", ...LONG });
  });
  return [opened, await press("Next page"), await press("3BV/s"), ...read];
}

/** @param {import("../support/measure.js").Bench} bench */
export async function history({ core, full }) {
  setUpChromium();
  const files = await import(pathToFileURL(join(ROOT, "dist", "files.js")).href);
  await files.default();
  const game = Buffer.from(files.convert(buildReplay(core, 0, REPLAY_EVENTS), "save")).toString("base64");
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  const site = await serve({ folder: join(ROOT, "dist") });
  const visits = full ? 21 : 7;
  /** @type {number[][]} */
  const columns = [];
  try {
    for (const size of SIZES) {
      const file = join(folder, `${size}.json`);
      writeFileSync(file, exportOf(size, game));
      // A profile on disk, since a private one keeps IndexedDB in memory.
      const profile = await chromium.launchPersistentContext(join(folder, `${size}`), {
        executablePath: findChromium(),
        serviceWorkers: "block",
      });
      try {
        const page = await profile.newPage();
        await page.addInitScript(watch);
        await page.goto(site.url);
        const moved = await importAndExport(page, file);
        /** @type {number[][]} */
        const times = [];
        while (times.length < visits) times.push(await visit(page, site.url));
        const medians = [0, 1, 2].map((moment) =>
          percentile(
            times.map((visit) => visit[moment]),
            50,
          ),
        );
        columns.push([...medians, ...(await browse(page)), ...moved, statSync(file).size / 1e6]);
      } finally {
        await profile.close();
      }
    }
  } finally {
    await site.close();
    rmSync(folder, { recursive: true });
  }
  const names = [
    "The page starts",
    "A game ends",
    "You opens",
    "The history shows its first page",
    "It turns a page",
    "It sorts by 3BV/s",
    "It has read every result",
    "Its longest frame",
    "Import",
    "Its longest frame",
    "Export",
    "Its longest frame",
    "The file (MB)",
  ];
  const rows = names.map((name, row) => {
    const [short, long] = columns.map((column) => column[row]);
    return [name, rounded(short), rounded(long), row < 3 ? `${rounded(long / short)}x` : "", row < 3 ? "2x" : ""];
  });
  const head = ["Work", ...SIZES.map((size) => `${size.toLocaleString("en")} games`), "Ratio", "Target"];
  printTable(`A history with ${REPLAYS} long replays (ms; the first three are medians of ${visits} visits)`, [
    head,
    ...rows,
  ]);
}
