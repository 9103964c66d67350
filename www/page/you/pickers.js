// The controls that choose what a view shows.

import { h } from "../../common/dom.js";
import { CHOOSABLE_KINDS, LEVEL_NAMES } from "../shell/kinds.js";

/** @type {import("../../engine/types.js").Kind[]} In the order in which they are offered. */
export const ALL_KINDS = [...CHOOSABLE_KINDS, "known"];

/** @param {import("../data/tally.js").Totals} totals The custom sizes in them, the most played first. */
export function customBoards({ tallies }) {
  /** @type {Map<string, number>} */
  const played = new Map();
  for (const { board, games } of Object.values(tallies)) played.set(board, (played.get(board) ?? 0) + games);
  for (const level of LEVEL_NAMES) played.delete(level);
  return [...played].sort((a, b) => b[1] - a[1]).map(([board]) => board);
}

/**
 * A row of buttons, of which at most one is pressed.
 * @template {string} Value
 * @param {string} label
 * @param {[value: Value, name: string][]} choices
 * @param {(value: Value) => void} onChoose
 */
export function createSegments(label, choices, onChoose) {
  const buttons = choices.map(([value, name]) => h("button", { onclick: () => onChoose(value) }, name));
  return {
    element: h("div", { class: "segments", role: "group", "aria-label": label }, ...buttons),
    /** @param {string} chosen */
    show: (chosen) =>
      buttons.forEach((button, at) => button.setAttribute("aria-pressed", `${choices[at][0] === chosen}`)),
  };
}

/**
 * @template {string} Value
 * @param {string} label
 * @param {[value: Value, name: string][]} choices
 * @param {string} chosen
 * @param {(value: Value) => void} onChoose
 */
export function createSelect(label, choices, chosen, onChoose) {
  const options = choices.map(([value, name]) => h("option", { value, selected: value === chosen }, name));
  return h("select", { "aria-label": label, onchange: ({ target }) => onChoose(target.value) }, ...options);
}
