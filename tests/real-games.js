// One player's 200 expert wins, which are not in this repository. docs/development.md says where they are looked for.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ARCHIVE = fileURLToPath(new URL("../../shared/games/expert-games.tar.xz", import.meta.url));

export const whyNoRealGames = !existsSync(ARCHIVE) && "../shared/games is absent";

/** @returns {{ name: string, bytes: Buffer }[]} Oldest first. */
export function readRealGames() {
  const scratch = mkdtempSync(join(tmpdir(), "minesweeper-"));
  execFileSync("tar", ["-xf", ARCHIVE, "-C", scratch]);
  const folder = join(scratch, "expert-games");
  const names = readdirSync(folder).filter((name) => name.endsWith(".avf"));
  const games = names.sort().map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
  rmSync(scratch, { recursive: true });
  return games;
}
