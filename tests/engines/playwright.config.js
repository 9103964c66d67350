// The specs of storage, tabs and offline play again, in Firefox and WebKit.

import process from "node:process";
import { defineConfig } from "@playwright/test";
import chromium from "../../playwright.config.js";
import { ENGINES } from "./webdriver.js";

process.env.MINESWEEPER_TEST_ENGINES = "true";

export default defineConfig({
  ...chromium,
  workers: 2,
  testDir: "../browser",
  testMatch: /[\\/](storage|backup|migration|tabs|offline|statistics|page|choice)\.spec\.js$/,
  // All of the first five, and of the others the tests that have a second tab.
  grep: [/\b(storage|backup|migration|tabs|offline)\.spec\.js/, /\b(two tabs|another tab)\b/],
  // The tests of sheer volume are tagged so.
  grepInvert: /@huge/,
  outputDir: `../../${chromium.outputDir}`,
  globalSetup: `../../${chromium.globalSetup}`,
  projects: Object.keys(ENGINES).map((name) => ({ name, use: { engine: name } })),
});
