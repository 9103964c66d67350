// What the tag downloads, and how soon it can be played on a slow connection.
/* global customElements, document, MouseEvent, requestAnimationFrame, window -- Some functions run in the browser. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { findChromium, setUpChromium } from "../../scripts/setup/browsers.js";
import { ROOT } from "../../scripts/setup/run.js";
import { percentile, printTable } from "../support/measure.js";

const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
const PAGES = {
  "The tag, from another origin": "tag.html",
  "embed.html": "embed.html?no-guess",
  "The page": "index.html",
};

/** Runs before the page's own scripts. It clicks a cell in the first frame that shows the board. */
function clickAtOnce() {
  const afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const measure = async () => {
    await customElements.whenDefined("mine-sweeper");
    await afterPaint();
    const game = /** @type {HTMLElementTagNameMap["mine-sweeper"]} */ (document.querySelector("mine-sweeper"));
    const moved = new Promise((done) => game.addEventListener("game-move", done));
    const { x, y } = game.cellRect(4, 4);
    const pointer = { clientX: x + 5, clientY: y + 5, bubbles: true, composed: true };
    const grid = game.shadowRoot?.querySelector("[role=grid]");
    for (const type of ["mousedown", "mouseup"]) grid?.dispatchEvent(new MouseEvent(type, pointer));
    const taken = performance.now();
    await moved;
    await afterPaint();
    return [taken, performance.now()];
  };
  Object.assign(window, { times: measure() });
}

/**
 * A first visit, with nothing cached.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  /** @type {Map<string, number>} */
  const sizes = new Map();
  page.on("response", (response) => sizes.set(response.url(), Number(response.headers()["content-length"])));
  await page.addInitScript(clickAtOnce);
  await page.goto(url);
  /** @type {number[]} */
  const times = await page.evaluate(() => Reflect.get(window, "times"));
  await page.locator("mine-sweeper").evaluate(async (/** @type {HTMLElementTagNameMap["mine-sweeper"]} */ game) => {
    for (let cell = 0; cell < 81; cell++) await game.reveal(Math.floor(cell / 9), cell % 9);
  });
  await page.close();
  const bytes = (/** @type {RegExp} */ kind) =>
    [...sizes].reduce((sum, [file, size]) => sum + (kind.test(file) ? size : 0), 0).toLocaleString("en");
  return { times, bytes: [/\.js$/, /\.wasm$/, /^http(?!.*tag\.html)/].map(bytes) };
}

/** @param {import("../support/measure.js").Bench} bench */
export async function loading({ full }) {
  setUpChromium();
  const visits = full ? 21 : 7;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const site = await serve({ folder: join(ROOT, "dist"), gzip: true });
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  const tag = `<script type="module" src="${site.url}mine-sweeper.js"></script><mine-sweeper no-guess></mine-sweeper>`;
  writeFileSync(join(folder, "tag.html"), `<!doctype html><link rel="icon" href="data:,">${tag}`);
  const host = await serve({ folder });
  try {
    const rows = [["Way in", "Scripts", "Wasm", "All", "Takes a click", "Answers it"]];
    for (const [name, file] of Object.entries(PAGES)) {
      /** @type {Awaited<ReturnType<typeof visit>>[]} */
      const results = [];
      while (results.length < visits)
        results.push(await visit(browser, (file === "tag.html" ? host : site).url + file));
      const spreads = [0, 1].map((moment) => {
        const all = results.map(({ times }) => Math.round(times[moment]));
        return `${percentile(all, 50)} / ${Math.max(...all)}`;
      });
      rows.push([name, ...results[0].bytes, ...spreads]);
    }
    rows.push(["The tag's targets", "", "", "90,000", "700", "1200"]);
    printTable(`Gzipped bytes, and a first visit at 1.6 Mbit/s and 150 ms (ms, median / slowest of ${visits})`, rows);
  } finally {
    await Promise.all([browser.close(), site.close(), host.close()]);
    rmSync(folder, { recursive: true });
  }
}
