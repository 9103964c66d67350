// Runs the crate's wasm tests in a headless browser.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { BUILDS } from "../site/compile.js";
import { findChromium } from "./browsers.js";
import { ROOT, run, which } from "./run.js";

function capabilities() {
  const args = ["disable-background-networking", "disable-component-update", "disable-quic", "disable-gpu"];
  // Left to itself, chromedriver finds the browser that it was packaged with.
  const binary = process.env.CHROME_BIN ? findChromium() : undefined;
  return { "goog:chromeOptions": { args, binary } };
}

/**
 * @param {"chrome" | "firefox"} browser
 * @param {keyof typeof BUILDS} build They are compiled as it is, with its profile and features.
 */
export function testWasm(browser, build) {
  const { profile, features } = BUILDS[build];
  const hasDriver = which(browser === "chrome" ? "chromedriver" : "geckodriver");
  const mode = hasDriver ? "no-install" : "normal";
  const folder = mkdtempSync(path.join(tmpdir(), "minesweeper-"));
  try {
    const settings = path.join(folder, "webdriver.json");
    writeFileSync(settings, JSON.stringify(browser === "chrome" ? capabilities() : {}));
    run(
      "wasm-pack",
      ["test", "--headless", `--${browser}`, "--mode", mode, "--", "--test", "wasm", "--profile", profile, ...features],
      {
        env: {
          // Tests unwind on a panic and the builds abort. In one folder, each would make the other compile again.
          CARGO_TARGET_DIR: path.join(ROOT, "target", "wasm-tests"),
          // The defaults, 5 and 20 seconds, are too short on a busy machine.
          WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
          WASM_BINDGEN_TEST_TIMEOUT: "180",
          WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
          ...process.env,
        },
      },
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
