// npm run wins -- [OPTION...]: measures, in native code, how often the hints win. `--help` lists the options.
import { main, run } from "./setup/run.js";
import { setUpToolchain } from "./setup/toolchain.js";

const CRATE = ["--manifest-path", "benches/wins/Cargo.toml", "--target-dir", "target"];

await main(() => {
  setUpToolchain();
  run("cargo", ["run", "--quiet", "--release", ...CRATE, "--", ...process.argv.slice(2)]);
});
