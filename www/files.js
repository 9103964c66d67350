// minesweeper-wasm/files: replays, boards and positions, with no DOM. docs/files.md is the reference.

import { full, loadFull } from "./engine/full.js";

/**
 * @typedef {import("./engine/types.js").FileReport} FileReport
 * @typedef {FileReport & import("./engine/types.js").GameAnalysis} Analysis
 * @typedef {import("./engine/types.js").Target} WritableFormat
 */

/**
 * @template T
 * @param {Uint8Array} bytes
 * @param {string | undefined} name
 * @param {(file: import("./engine/types.js").FileHandle) => T} use
 */
function withFile(bytes, name, use) {
  const file = full().open_file(bytes, name);
  try {
    return use(file);
  } finally {
    file.free();
  }
}

/**
 * Loads the readers and writers. Call it before anything else; calling it again is harmless.
 * @returns {Promise<void>}
 */
export default async function init() {
  await loadFull();
}

/**
 * Reads a replay, a board, a position or a save.
 * @param {Uint8Array} bytes
 * @param {string} [name] The file's name, which is only a hint at its format.
 * @returns {FileReport}
 */
export function read_file(bytes, name) {
  return withFile(bytes, name, (file) => file.report());
}

/**
 * Reads a replay or a save, judges every move, and says where its time went.
 * @param {Uint8Array} bytes
 * @param {string} [name] As for `read_file`.
 * @returns {Analysis}
 */
export function analyse(bytes, name) {
  return withFile(bytes, name, (file) => ({ ...file.report(), ...file.analyse() }));
}

/**
 * Writes a file in another format. A replay keeps its board, result and time.
 * @param {Uint8Array} bytes
 * @param {WritableFormat} format
 * @param {string} [name] The name of the file that is read.
 * @returns {Uint8Array}
 */
export function convert(bytes, format, name) {
  return withFile(bytes, name, (file) => file.write(format));
}
