// The two steps that the commands share.
import { setUpPackages } from "./packages.js";
import { setUpToolchain } from "./toolchain.js";

let ready = false;

/** Installs what a build needs and is missing, and puts the tools on PATH. */
export function setUp() {
  if (ready) return;
  setUpToolchain();
  setUpPackages();
  ready = true;
}

/** Sets up, then writes pkg/ and dist/. */
export async function build() {
  setUp();
  // Imported late, because they need the packages that set-up installs.
  const { compileWasm } = await import("../site/compile.js");
  const { bundleSite } = await import("../site/bundle.js");
  compileWasm();
  await bundleSite();
}
