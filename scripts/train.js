// npm run train: draws boards in many fonts, colours and sizes, and trains the classifier of glyphs on them.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setUp } from "./setup/project.js";
import { main, ROOT, ToolError } from "./setup/run.js";

const TRAINER = ["run", "--quiet", "--release", "--example", "train", "--", "src/picture/weights.bin"];

await main(async () => {
  setUp();
  // The fonts are large, and nothing else needs them.
  execSync("npm ci --no-audit --no-fund", { cwd: join(ROOT, "scripts", "train"), stdio: "inherit" });
  const { drawSamples } = await import("./train/samples.js");
  const trainer = spawn("cargo", TRAINER, { cwd: ROOT, stdio: ["pipe", "inherit", "inherit"] });
  const [[status]] = await Promise.all([once(trainer, "exit"), pipeline(drawSamples(), trainer.stdin)]);
  if (status !== 0) throw new ToolError("The training failed.");
});
