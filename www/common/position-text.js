// A position as attributes, in an address and as a board state. Its text is read in src/formats/typed/.

import { typedNumber } from "./board-attributes.js";

/**
 * @import { Coordinates, Side } from "../engine/types.js"
 * @import { ShownState } from "./board-state.js"
 * @typedef {Pick<ShownState, "cells" | "mines" | "cut">} Position Where `mines` is `null`, only the numbers count.
 */

/**
 * @param {import("../engine/full.js").FullBuild} build
 * @param {string} text
 * @param {string | null} typedMines Counts unless the text has a total or cut sides of its own.
 * @param {string | null} [typedCut] Such as "top left".
 * @returns {Required<Position>} It throws if the text is no board. What was typed beside it is not yet validated.
 */
export function readPosition({ rust }, text, typedMines, typedCut) {
  const { cells, mines, cut } = rust.read_position_text(text);
  const total = typedMines?.trim() ? typedNumber(typedMines) : null;
  const sides = typedCut?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  // A link that tells of the total or the cut sides settles both.
  if (mines !== null || cut.length > 0) return { cells, mines, cut };
  return { cells, mines: /** @type {number | null} */ (total), cut: /** @type {Side[]} */ (sides) };
}

/**
 * @param {Position} position
 * @returns {Record<string, string>} Attributes, or the parameters of an address.
 */
export function writePosition({ cells, mines, cut = [] }) {
  return {
    position: cells.join("/"),
    ...(mines !== null && { mines: `${mines}` }),
    ...(cut.length > 0 && { cut: cut.join(" ") }),
  };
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
 * @returns {ShownState}
 */
export function stateOf({ cells, mines, cut = [] }) {
  const count = (/** @type {RegExp} */ symbols) => cells.join("").match(symbols)?.length ?? 0;
  const size = { rows: cells.length, cols: cells[0].length, mines, cut };
  return { ...size, status: "playing", flags: count(/F/g), opened: count(/\d/g), cells, generator: null };
}

/**
 * @param {ShownState} state
 * @param {Coordinates} cell
 * @param {string} symbol
 */
export function withSymbol({ cells, mines, cut }, [row, col], symbol) {
  const line = cells[row].slice(0, col) + symbol + cells[row].slice(col + 1);
  return stateOf({ mines, cut, cells: cells.with(row, line) });
}

/**
 * A flag here is only the player's note. An open cell takes none.
 * @param {ShownState} state
 * @param {Coordinates} cell
 */
export function withFlagToggled(state, cell) {
  const symbol = state.cells[cell[0]][cell[1]];
  return /\d/.test(symbol) ? state : withSymbol(state, cell, symbol === "F" ? "#" : "F");
}
