// npm test: runs the suites, and stops at the first that fails. --engines adds the slowest checks.
import { readdirSync } from "node:fs";
import path from "node:path";
import { readArguments } from "./setup/arguments.js";
import { setUpChromium, setUpFirefox, setUpHeadlessChromium, setUpWebKit } from "./setup/browsers.js";
import { runPackage } from "./setup/packages.js";
import { build, setUp } from "./setup/project.js";
import { main, ROOT, run } from "./setup/run.js";
import { setUpToollib } from "./setup/toollib.js";
import { testWasm } from "./setup/wasm-test.js";

const LEFT_OUT = "Firefox and WebKit, the stress runs and other browser tests tagged @long, and the npm package";

/** Listed here because neither Node 20 nor the Windows shell expands a pattern. */
function nodeTests() {
  const folder = path.join(ROOT, "tests", "node");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => path.join(folder, name));
}

/** @param {string} title */
function announce(title) {
  console.log(`\n== ${title}`);
}

await main(async () => {
  const { isOn: engines } = readArguments({
    name: "engines",
    complaint: (argument) => `Unknown option "${argument}". The only one is --engines.`,
  });

  setUp();
  setUpChromium();
  setUpHeadlessChromium();
  setUpToollib();
  if (engines) {
    setUpFirefox();
    setUpWebKit();
  }

  announce("Rust tests");
  run("cargo", ["test"]);

  for (const browser of /** @type {("chrome" | "firefox")[]} */ (engines ? ["chrome", "firefox"] : ["chrome"])) {
    for (const build of /** @type {const} */ (["play", "full"])) {
      announce(`WebAssembly tests of the ${build} build in ${browser}`);
      testWasm(browser, build);
    }
  }

  announce("Build");
  await build();
  // The plain command that examples/minimal names. In the builds' folder, it would make them compile again.
  const env = { CARGO_TARGET_DIR: path.join(ROOT, "target", "plain"), ...process.env };
  run("wasm-pack", ["--quiet", "build", "--target", "web", "--mode", "no-install"], { env });

  announce("Node tests");
  run(process.execPath, ["--test", ...nodeTests()]);

  announce("Browser tests");
  // With a setting, each stress test also checks that its seed repeats it.
  if (engines) process.env.STRESS ??= "3000";
  runPackage("@playwright/test", "playwright", ["test", ...(engines ? [] : ["--grep-invert", "@long"])]);

  if (engines) {
    announce("A game in Firefox and WebKit");
    run(process.execPath, ["--test", "--test-reporter=spec", "tests/engines/game.test.js"]);

    announce("Storage, tabs and offline play in Firefox and WebKit");
    runPackage("@playwright/test", "playwright", ["test", "--config", "tests/engines"]);

    // Last and apart, since packing writes dist/ again.
    announce("The npm package");
    runPackage("@playwright/test", "playwright", ["test", "--config", "tests/package"]);
  }

  if (!engines) console.log(`\nLeft to \`npm test -- --engines\`: ${LEFT_OUT}.`);
});
