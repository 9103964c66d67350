// What a cell can be set to.

import { text } from "./words.js";

export const SYMBOLS = [..."#F012345678"];

/** @param {string} symbol */
export function nameSymbol(symbol) {
  if (symbol === "#") return text("tool_covered");
  return symbol === "F" ? text("tool_flag") : symbol;
}

/**
 * A board's keys that type a symbol.
 * @param {(cell: import("../../engine/types.js").Coordinates, symbol: string) => void} type
 * @returns {Record<string, (cell: import("../../engine/types.js").Coordinates) => void>}
 */
export function symbolKeys(type) {
  return Object.fromEntries(SYMBOLS.map((symbol) => [symbol.toLowerCase(), (cell) => type(cell, symbol)]));
}
