// How long a folder of expert replays takes to join the history.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { findChromium, setUpChromium } from "../../scripts/setup/browsers.js";
import { ROOT } from "../../scripts/setup/run.js";
import { printTable, rounded } from "../support/measure.js";
import { buildReplay } from "../support/replay.js";

const REPLAYS = 2000;
/** As many as a real expert game of 80 seconds has. */
const EVENTS = 8000;

/**
 * @param {import("../support/measure.js").Core} core
 * @param {string} folder
 */
async function writeReplays(core, folder) {
  const files = await import(pathToFileURL(join(ROOT, "dist", "files.js")).href);
  await files.default();
  mkdirSync(folder);
  for (let seed = 0; seed < REPLAYS; seed++)
    writeFileSync(join(folder, `${seed}.evf`), files.convert(buildReplay(core, seed, EVENTS), "evf"));
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} folder
 * @returns {Promise<string[]>} The games that were added, and the seconds.
 */
async function timeImport(page, url, folder) {
  await page.goto(url);
  await page.goto(`${url}#you/history/imports`);
  const picker = page.locator("[webkitdirectory]");
  await picker.waitFor({ state: "attached" });
  const start = performance.now();
  // Not awaited: Playwright waits for the folder's files to stay in the input, which the page empties.
  picker.setInputFiles(folder, { timeout: 0 }).catch(() => {});
  const added = await page.locator(".import-run dd").first().innerText({ timeout: 600_000 });
  return [added, rounded((performance.now() - start) / 1000)];
}

/** @param {import("../support/measure.js").Bench} bench */
export async function folder({ core }) {
  setUpChromium();
  const scratch = mkdtempSync(join(tmpdir(), "minesweeper-"));
  const replays = process.env.REPLAYS_FOLDER ?? join(scratch, "replays");
  if (!process.env.REPLAYS_FOLDER) await writeReplays(core, replays);
  const site = await serve({ folder: join(ROOT, "dist") });
  // A profile on disk, since a private one keeps IndexedDB in memory.
  const profile = await chromium.launchPersistentContext(join(scratch, "profile"), {
    executablePath: findChromium(),
    serviceWorkers: "block",
  });
  try {
    const page = await profile.newPage();
    printTable("A folder of expert replays", [
      ["Import", "Games added", "Seconds", "Target"],
      ["The first", ...(await timeImport(page, site.url, replays)), "60 for 2,000"],
      ["The same again", ...(await timeImport(page, site.url, replays)), ""],
    ]);
  } finally {
    await Promise.all([profile.close(), site.close()]);
    rmSync(scratch, { recursive: true });
  }
}
