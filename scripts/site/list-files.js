// Lists a folder without what file managers and editors leave in it, such as .DS_Store, ._en.json or Thumbs.db.

import { readdirSync } from "node:fs";
import { extname } from "node:path";

/**
 * @param {string} folder
 * @param {string[]} extensions Each with its dot.
 * @returns {string[]} Their names.
 */
export function listFiles(folder, extensions) {
  return readdirSync(folder).filter((name) => !name.startsWith(".") && extensions.includes(extname(name)));
}
