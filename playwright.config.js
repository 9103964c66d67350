import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "./scripts/setup/browsers.js";

// Each worker loads this file again, and learns the run's folder and address from the environment.
process.env.MINESWEEPER_TEST_RUN ??= String(process.pid);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  outputDir: `test-results/run-${process.env.MINESWEEPER_TEST_RUN}`,
  globalSetup: "./scripts/setup/test-server.js",
  // One more than two cores need, since a test spends part of its time waiting for frames.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  // No test measures time, so a slow machine must not fail one.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: process.env.MINESWEEPER_TEST_URL,
    // A service worker would answer requests before `page.route` sees them.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findHeadlessChromium() },
  },
});
