// node scripts/keep-published.js ADDRESS: adds to dist/ the older files of the site that it is about to replace.
import { join } from "node:path";
import { main, ROOT, ToolError } from "./setup/run.js";
import { keepPublished } from "./site/published.js";

await main(async () => {
  const [address = ""] = process.argv.slice(2);
  if (!URL.canParse(address)) throw new ToolError("Give the site's address, such as https://example.org/minesweeper/.");
  const kept = await keepPublished(address, join(ROOT, "dist"));
  console.log(`Kept ${kept.length} files of earlier releases.`);
});
