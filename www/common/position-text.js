// A position as attributes, in an address and as a board state. Its text is read in src/formats/typed.rs.

import { typedNumber } from "./board-attributes.js";

/**
 * @import { BoardState, Coordinates } from "../engine/types.js"
 * @typedef {Pick<BoardState, "cells" | "mines">} Position Where `mines` is `NaN`, only the numbers count.
 */

/**
 * @param {import("../engine/full.js").FullBuild} build
 * @param {string} text
 * @param {string | null} typedMines Counts unless the text has a total of its own.
 * @returns {Position} Not yet validated.
 */
export function readPosition({ rust }, text, typedMines) {
  const { cells, mines } = rust.read_position_text(text);
  return { cells, mines: mines ?? /** @type {number} */ (typedMines?.trim() ? typedNumber(typedMines) : NaN) };
}

/**
 * @param {Position} position
 * @returns {Record<string, string>} Attributes, or the parameters of an address.
 */
export function writePosition({ cells, mines }) {
  return { position: cells.join("/"), ...(!Number.isNaN(mines) && { mines: `${mines}` }) };
}

/**
 * A position that was typed with its `#` unescaped runs on into the fragment. No real fragment starts like one.
 * @param {Pick<Location, "search" | "hash">} address
 */
export function runsIntoFragment({ search, hash }) {
  return /[?&]position=[^&]*$/.test(search) && !/^#[a-eg-z]/.test(hash);
}

/** @param {Pick<Location, "search" | "hash">} address */
export function readQuery(address) {
  return new URLSearchParams(address.search + (runsIntoFragment(address) ? address.hash : ""));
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
 * @param {Coordinates} cell
 * @param {string} symbol
 */
export function withSymbol({ cells, mines }, [row, col], symbol) {
  const line = cells[row].slice(0, col) + symbol + cells[row].slice(col + 1);
  return stateOf({ mines, cells: cells.with(row, line) });
}

/**
 * A flag here is only the player's note. An open cell takes none.
 * @param {BoardState} state
 * @param {Coordinates} cell
 */
export function withFlagToggled(state, cell) {
  const symbol = state.cells[cell[0]][cell[1]];
  return /\d/.test(symbol) ? state : withSymbol(state, cell, symbol === "F" ? "#" : "F");
}
