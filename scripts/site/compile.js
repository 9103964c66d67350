// Compiles the crate to WebAssembly once for each build, into a folder of pkg/.

import { join } from "node:path";
import { ROOT, run } from "../setup/run.js";

const CRATE = join(ROOT, "scripts", "site", "wasm");

/** Inlining large functions and merging similar ones make the file shorter, but the gzipped file longer. */
const SMALLEST = [
  "-Oz",
  "--converge",
  "--one-caller-inline-max-function-size=30",
  "--skip-pass=merge-similar-functions",
];

/** A loop that is inlined into a function that runs once stays in the browser's slow first tier. */
const FAST_FROM_COLD = ["-O2", "--one-caller-inline-max-function-size=30"];

/** Cargo's profile and features for each build, and how wasm-opt then optimises it. */
export const BUILDS = {
  play: { profile: "small", features: ["--no-default-features"], optimise: SMALLEST },
  full: { profile: "release", features: [], optimise: ["-O2"] },
  picture: { profile: "picture", features: ["--features", "picture"], optimise: FAST_FROM_COLD },
};

/**
 * Runs wasm-pack, without wasm-opt: on Windows it could not start the one that set-up installs.
 * @param {keyof typeof BUILDS} name
 * @param {"web" | "bundler"} target
 * @param {string} folder
 */
export function pack(name, target, folder) {
  const { profile, features } = BUILDS[name];
  const options = ["--target", target, "--profile", profile, "--mode", "no-install", "--no-pack", "--no-opt"];
  const output = ["--out-dir", folder, "--out-name", "minesweeper"];
  run("wasm-pack", ["--quiet", "build", CRATE, ...options, ...output, "--", "--locked", ...features]);
}

export function compileWasm() {
  for (const name of /** @type {const} */ (["play", "full", "picture"])) {
    const folder = join(ROOT, "pkg", name);
    pack(name, "web", folder);
    const wasm = join(folder, "minesweeper_bg.wasm");
    run("wasm-opt", [wasm, ...BUILDS[name].optimise, "-o", wasm]);
  }
}
