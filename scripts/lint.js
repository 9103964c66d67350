// npm run lint: runs every static check, then names those that failed.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { setUpActionlint, setUpRustLinters } from "./setup/linters.js";
import { runPackage } from "./setup/packages.js";
import { setUp } from "./setup/project.js";
import { main, ROOT, run, ToolError } from "./setup/run.js";
import { WASM_TARGET } from "./setup/toolchain.js";

const FUZZER = ["--manifest-path", "fuzz/Cargo.toml"];
const WINS = ["--manifest-path", "benches/wins/Cargo.toml"];

/** @param {string[]} options */
function clippy(...options) {
  run("cargo", ["clippy", ...options, "--", "-D", "warnings"]);
}

/** Each module of the crate may use only those before it. eslint.config.js has the layers of www/. */
const RUST_LAYERS =
  "error budget bytes rng rules solver generate game coach insight teach sharing challenge formats picture wasm".split(
    " ",
  );

function checkRustLayers() {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  const faults = files
    .filter((file) => file.endsWith(".rs") && file !== "lib.rs")
    .flatMap((file) => {
      const allowed = RUST_LAYERS.slice(0, RUST_LAYERS.indexOf(file.split(sep)[0].replace(".rs", "")) + 1);
      const used = readFileSync(join(ROOT, "src", file), "utf8").matchAll(/\bcrate::(\w+|\{)/g);
      return [...used].filter(([, name]) => !allowed.includes(name)).map(([path]) => `src/${file} may not use ${path}`);
    });
  if (faults.length > 0) throw new ToolError(faults.join("\n"));
}

/** @type {Record<string, () => void | Promise<void>>} */
const CHECKS = {
  rustfmt: () => run("cargo", ["fmt", "--all", "--check"]),
  "layers of the crate": checkRustLayers,
  "clippy (native)": () => clippy("--all-targets"),
  "clippy (wasm32)": () => clippy("--target", WASM_TARGET, "--all-targets"),
  "clippy (the play build)": () => clippy("--target", WASM_TARGET, "--no-default-features", "--lib"),
  "clippy (the picture build)": () => clippy("--target", WASM_TARGET, "--features", "picture", "--lib"),
  "rustfmt (fuzzer)": () => run("cargo", ["fmt", ...FUZZER, "--check"]),
  // Its default feature compiles libFuzzer, which a check does not need.
  "clippy (fuzzer)": () => clippy(...FUZZER, "--no-default-features", "--target-dir", "target"),
  "rustfmt (wins)": () => run("cargo", ["fmt", ...WINS, "--check"]),
  "clippy (wins)": () => clippy(...WINS, "--target-dir", "target"),
  ESLint: () => runPackage("eslint", "eslint", ["--max-warnings", "0", "."]),
  Prettier: () => runPackage("prettier", "prettier", ["--check", "."]),
  async tsc() {
    // www/ takes types from the generated pkg/, and publint reads the package.
    run(process.execPath, ["scripts/prepare.js"]);
    // The service worker has other globals than a page, so it is a project of its own.
    for (const project of [".", "www/service-worker"]) runPackage("typescript", "tsc", ["--project", project]);
  },
  publint: () => runPackage("publint", "publint", ["--strict"]),
  actionlint() {
    setUpActionlint();
    run("actionlint", []);
  },
};

await main(async () => {
  setUp();
  setUpRustLinters();
  const failed = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    console.log(`\n== ${name}`);
    try {
      await check();
    } catch (error) {
      console.error(error instanceof ToolError ? error.message : error);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new ToolError(`Failed: ${failed.join(", ")}.`);
  console.log("\nAll checks passed.");
});
