// Prints a line of CSV for each replay in a folder: node folder-to-csv.js FOLDER > games.csv
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import init, { analyse } from "minesweeper-wasm/files";

const COLUMNS = ["player", "played_at", "rows", "cols", "mines", "result", "lost_by", "bbbv", "zini", "time_ms"];

/** @param {unknown} value Text is quoted, and gets an apostrophe where a spreadsheet would take it for a formula. */
function toCell(value) {
  if (typeof value !== "string") return value;
  return `"${value.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

await init();
const folder = process.argv[2] ?? ".";
const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const rows = [];
for (const path of entries.map((entry) => join(entry.parentPath, entry.name)).sort()) {
  try {
    const game = analyse(readFileSync(path), path);
    const figures = Object.fromEntries(COLUMNS.map((column) => [column, game[column]]));
    rows.push({ file: relative(folder, path), ...figures, ...game.spent_ms });
  } catch (error) {
    console.error(`Skipped ${path}: ${error.message}`);
  }
}
const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
// The byte order mark tells a spreadsheet that this is UTF-8.
console.log(`\uFEFF${lines.map((line) => line.map(toCell).join()).join("\n")}`);
