// Writes types/ from the JSDoc: the declarations that the package's entry points lead to, and no others.

import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pack } from "../site/compile.js";
import { runPackage } from "../setup/packages.js";
import { ROOT } from "../setup/run.js";

const TYPES = join(ROOT, "types");

/**
 * Copies a declaration file, and those that it imports.
 * @param {string} from
 * @param {string} file
 */
function ship(from, file) {
  if (existsSync(join(TYPES, file))) return;
  cpSync(join(from, file), join(TYPES, file));
  for (const [, module] of readFileSync(join(from, file), "utf8").matchAll(/(?:from |import\()["'](\..+?)\.js["']/g)) {
    ship(from, join(dirname(file), `${module}.d.ts`));
  }
}

export function writeDeclarations() {
  const emitted = mkdtempSync(join(tmpdir(), "minesweeper-"));
  try {
    runPackage("typescript", "tsc", ["--project", "scripts/package", "--outDir", emitted]);
    for (const file of ["www/public-types.d.ts", "www/engine/types.d.ts"])
      cpSync(join(ROOT, file), join(emitted, file));
    // Rust's types. For a bundler they come without those of the loader, which a program with no DOM lacks.
    pack("full", "bundler", join(emitted, "pkg", "full"));
    rmSync(TYPES, { recursive: true, force: true });
    const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    for (const { types } of Object.values(exports)) if (types) ship(emitted, types.replace("./types/", ""));
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
