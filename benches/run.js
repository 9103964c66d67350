// npm run bench [-- --full] [-- NAME...]: builds, then prints the benchmark tables.
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readArguments } from "../scripts/setup/arguments.js";
import { build } from "../scripts/setup/project.js";
import { main, ROOT } from "../scripts/setup/run.js";
import { against } from "./tables/against.js";
import { analysis } from "./tables/analysis.js";
import { clumping } from "./tables/clumping.js";
import { folder } from "./tables/folder.js";
import { generation } from "./tables/generation.js";
import { grades } from "./tables/grades.js";
import { growth } from "./tables/growth.js";
import { guesses } from "./tables/guesses.js";
import { hard } from "./tables/hard.js";
import { hints } from "./tables/hints.js";
import { history } from "./tables/history.js";
import { loading } from "./tables/loading.js";
import { odds } from "./tables/odds.js";
import { offers } from "./tables/offers.js";
import { page } from "./tables/page.js";
import { pictures } from "./tables/pictures.js";
import { puzzles } from "./tables/puzzles.js";
import { replays } from "./tables/replays.js";
import { searched } from "./tables/searched.js";
import { wins } from "./tables/wins.js";

/** @type {Record<string, (bench: import("./support/measure.js").Bench) => void | Promise<void>>} */
const TABLES = {
  generation,
  clumping,
  grades,
  searched,
  offers,
  guesses,
  odds,
  hard,
  hints,
  puzzles,
  wins,
  against,
  replays,
  analysis,
  growth,
  pictures,
  page,
  history,
  folder,
  loading,
};

await main(async () => {
  const allNames = Object.keys(TABLES);
  const { isOn: full, words: names } = readArguments({
    name: "full",
    words: allNames,
    complaint: (argument) => `"${argument}" is not --full or a table: ${allNames.join(", ")}.`,
  });

  await build();
  const core = await import(pathToFileURL(join(ROOT, "dist", "core.js")).href);
  await core.default();
  console.log(`\nNode ${process.version} on ${cpus()[0]?.model.trim()}. Sizes are columns x rows / mines.`);
  for (const name of names.length > 0 ? names : allNames) {
    await TABLES[name]({ core, full });
  }
});
