// Puts cargo with the wasm32 target, wasm-pack, wasm-bindgen and wasm-opt on PATH, preferring the user's own.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { addToPath, install, provideFromConda, TOOLS } from "./cache.js";
import { installWithNpm } from "./packages.js";
import { output, ROOT, ToolError, which } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";
/** The oldest that takes `--profile`. */
const WASM_PACK = "0.14.0";
/** The oldest wasm-opt that the build is tested with. */
const BINARYEN = 121;

function hasWasmTarget() {
  // rustc prints this folder whether or not the target is installed.
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

function setUpRust() {
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, "wasm-pack", "binaryen"];
  if (provideFromConda("env", packages, hasWasmTarget)) return;
  if (which("rustup")) install(`Rust's ${WASM_TARGET} target`, "rustup", ["target", "add", WASM_TARGET]);
  if (!hasWasmTarget()) {
    throw new ToolError(
      `This needs Rust with the ${WASM_TARGET} target: install Rust with rustup (https://rustup.rs).`,
    );
  }
}

/**
 * @param {string} crate
 * @param {string} version
 */
function installCrate(crate, version) {
  // A debug build is ready minutes sooner, and is fast enough for a module of this size.
  const args = ["install", crate, "--version", version, "--root", TOOLS, "--debug", "--force"];
  try {
    install(`${crate} ${version} into ${TOOLS} (once; it compiles for a few minutes)`, "cargo", [...args, "--locked"]);
  } catch {
    // A registry mirror may lack a version that the crate's own lock file names.
    install(`${crate} ${version} again, with the newest versions of its dependencies`, "cargo", args);
  }
}

function setUpWasmBindgen() {
  // The program only reads modules made with the same version of the library.
  const lock = readFileSync(path.join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1];
  if (!version) throw new ToolError("Cargo.lock names no wasm-bindgen version. Run `cargo fetch` to update it.");
  if (output("wasm-bindgen", ["--version"])?.split(" ")[1] !== version) installCrate("wasm-bindgen-cli", version);
}

function hasWasmOpt() {
  return Number(output("wasm-opt", ["--version"])?.match(/\d+/)?.[0]) >= BINARYEN;
}

function setUpWasmOpt() {
  if (hasWasmOpt()) return;
  // Binaryen's own npm package runs wherever Node does, and needs no C++ compiler.
  const folder = path.join(TOOLS, "binaryen");
  addToPath(path.join(folder, "node_modules", "binaryen", "bin"));
  if (!hasWasmOpt()) installWithNpm(`wasm-opt into ${folder}`, folder, ["install", `binaryen@${BINARYEN}.0.0`]);
}

export function setUpToolchain() {
  setUpRust();
  addToPath(path.join(TOOLS, "bin"));
  if (!output("wasm-pack", ["build", "--help"])?.includes("--profile ")) installCrate("wasm-pack", WASM_PACK);
  setUpWasmBindgen();
  setUpWasmOpt();
}
