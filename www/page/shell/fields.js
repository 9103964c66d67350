// The controls that settings, filters and the builder are made of.

import { h, icon } from "../../common/dom.js";

/**
 * @param {string} name
 * @param {string | false | null} help
 * @param {HTMLElement} control It has an id.
 * @param {HTMLElement} [readout]
 */
export function createSetting(name, help, control, readout) {
  const note = help && h("p", { class: "note", id: `${control.id}-help` }, help);
  if (note) control.setAttribute("aria-describedby", note.id);
  const about = h("div", {}, h("label", { for: control.id }, name), readout, note);
  return h("div", { class: control.matches("[role=switch]") ? "setting switch" : "setting" }, about, control);
}

/** @type {<Value>(values: readonly Value[], name: (value: Value) => string) => [Value, string][]} */
export const nameEach = (values, name) => values.map((value) => [value, name(value)]);

/**
 * @param {Parameters<typeof h>[1]} attributes
 * @param {(readonly [value: string | number, name: string, lang?: string])[]} choices
 * @param {string} [chosen]
 */
export function createSelect(attributes, choices, chosen) {
  const options = choices.map(([value, name, lang]) => h("option", { value, lang, selected: value === chosen }, name));
  return h("select", attributes, ...options);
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
 * Buttons that step back and forth, around the name of what is shown.
 * @param {[back: string, forth: string]} labels
 * @param {HTMLElement} middle
 * @param {(by: number) => void} onStep
 */
export function createPager(labels, middle, onStep) {
  const buttons = ["M14.5 6l-6 6 6 6", "M9.5 6l6 6-6 6"].map((path, at) => {
    const onclick = () => button.getAttribute("aria-disabled") !== "true" && onStep(at === 0 ? -1 : 1);
    /** @type {HTMLButtonElement} */
    const button = h("button", { class: "plain", "aria-label": labels[at], onclick }, icon(path));
    return button;
  });
  return {
    element: h("div", { class: "pager" }, buttons[0], middle, buttons[1]),
    /**
     * Not `disabled`, which would drop the focus at the last step.
     * @param {[back: boolean, forth: boolean]} ways
     */
    allow: (...ways) => buttons.forEach((button, at) => button.setAttribute("aria-disabled", `${!ways[at]}`)),
  };
}
