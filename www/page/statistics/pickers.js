// The controls that choose what a view shows.

import { h } from "../../common/dom.js";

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
