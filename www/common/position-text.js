// A position as one line of text: in the element's attribute, in an address and in the editor.

import { typedNumber } from "./board-attributes.js";

/**
 * @import { BoardState } from "../engine/types.js"
 * @typedef {Pick<BoardState, "cells" | "mines">} Position Where `mines` is `NaN`, only the numbers count.
 */

/**
 * Rows may end in a slash or a new line. Spaces, full-width characters and a small `f` are forgiven.
 * @param {string} text
 * @param {string | null} mines
 * @returns {Position} Not yet validated.
 */
export function readPosition(text, mines) {
  const rows = text
    .normalize("NFKC")
    .replaceAll("f", "F")
    .split(/[/\r\n]/);
  const cells = rows.map((row) => row.replace(/[\s\u200b]/g, "")).filter(Boolean);
  return { cells, mines: /** @type {number} */ (mines?.trim() ? typedNumber(mines) : NaN) };
}

/**
 * @param {Position} position
 * @returns {Record<string, string>} Attributes, or the parameters of an address.
 */
export function writePosition({ cells, mines }) {
  return { position: cells.join("/"), ...(!Number.isNaN(mines) && { mines: `${mines}` }) };
}

/**
 * An address's parameters. A position that was typed with its `#` unescaped runs on into the fragment.
 * @param {Pick<Location, "search" | "hash">} address
 */
export function readQuery({ search, hash }) {
  return new URLSearchParams(/[?&]position=[^&]*$/.test(search) ? search + hash : search);
}

/**
 * @param {Position} position
 * @returns {BoardState}
 */
export function stateOf({ cells, mines }) {
  const count = (/** @type {RegExp} */ symbols) => cells.join("").match(symbols)?.length ?? 0;
  const size = { rows: cells.length, cols: cells[0].length, mines };
  return { ...size, status: "playing", flags: count(/F/g), opened: count(/\d/g), cells, generator: null };
}

/**
 * @param {BoardState} state
 * @param {import("../engine/types.js").Coordinates} cell
 * @param {string} symbol
 */
export function withSymbol({ cells, mines }, [row, col], symbol) {
  const line = cells[row].slice(0, col) + symbol + cells[row].slice(col + 1);
  return stateOf({ mines, cells: cells.map((other, index) => (index === row ? line : other)) });
}

/**
 * A flag here is only the player's note. An open cell takes none.
 * @param {BoardState} state
 * @param {import("../engine/types.js").Coordinates} cell
 */
export function withFlagToggled(state, cell) {
  const symbol = state.cells[cell[0]][cell[1]];
  return /\d/.test(symbol) ? state : withSymbol(state, cell, symbol === "F" ? "#" : "F");
}
