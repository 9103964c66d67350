// The site owner's choices. Each field is named after the attribute that it sets.

import { typedNumber } from "../common/board-attributes.js";
import { h } from "../common/dom.js";
import { THEMES } from "../common/theme.js";
import { GRADES, RULES } from "../page/shell/kinds.js";
import { createSelect, createSetting, nameEach } from "../page/shell/fields.js";
import { text } from "./words.js";

/** @import { Key } from "./words.js" */

const SIZE_FIELDS = /** @type {const} */ (["rows", "cols", "mines"]);
/** Those that are off unless named. */
const SWITCHES = ["no-guess", "odds", "dim-finished", "flag-chord"];

/** @type {(label: Key, help: Key | null, control: HTMLElement) => HTMLElement} */
const row = (label, help, control) =>
  createSetting(text(label), help && text(help), Object.assign(control, { id: label }));

/** @param {string} name */
const toggle = (name, checked = false) => h("input", { name, type: "checkbox", role: "switch", checked });

/**
 * A row whose help is the sentence of its chosen option.
 * @param {"logic" | "guesses"} name
 * @param {typeof GRADES | typeof RULES} values
 */
function kindRow(name, values) {
  const control = createSelect({ name }, [["", text(`${name}_usual`)], ...nameEach(values, text)]);
  const element = row(`${name}_option`, `${name}_help`, control);
  control.addEventListener("input", () => {
    const value = values.find((value) => value === control.value);
    element.querySelector("p")?.replaceChildren(text(value ? `${value}_means` : `${name}_help`));
  });
  return { element, control };
}

export function createOptionsForm() {
  const levels = /** @type {Key[]} */ ([...Object.keys(LEVELS), "custom"]);
  const level = createSelect({ name: "level" }, nameEach(levels, text));
  const size = h(
    "div",
    { class: "size", hidden: true },
    ...SIZE_FIELDS.map((name) =>
      h("label", {}, text(name), h("input", { name, inputmode: "numeric", value: LEVELS.beginner[name] })),
    ),
  );
  level.addEventListener("input", () => (size.hidden = level.value !== "custom"));
  const themes = THEMES.map((name) => /** @type {const} */ ([name === "auto" ? "" : name, text(`theme_${name}`)]));
  const noGuess = toggle("no-guess", true);
  const logic = kindRow("logic", GRADES);
  const guesses = kindRow("guesses", RULES);
  // Only a board that needs no guess has a grade. A disabled field writes no attribute.
  noGuess.addEventListener("input", () => (logic.element.hidden = logic.control.disabled = !noGuess.checked));
  // A rule is meant for boards that may need a guess. Restoring the form fires no `change`, and so keeps both.
  guesses.control.addEventListener("change", () => {
    if (guesses.control.value && noGuess.checked && !logic.control.value) noGuess.click();
  });
  return h(
    "form",
    { autocomplete: "off", onsubmit: (event) => event.preventDefault() },
    row("level", null, level),
    size,
    row("theme", null, createSelect({ name: "theme" }, themes)),
    row(
      "language",
      "language_of_site_help",
      createSelect({ name: "lang" }, [["", text("language_of_site")], ...Object.entries(LANGUAGE_NAMES)]),
    ),
    row("no_guess", "no_guess_short", noGuess),
    logic.element,
    guesses.element,
    row("show_odds", "odds_help", toggle("odds")),
    row("labels", "labels_help", toggle("labels", true)),
    row("dim_finished", "dim_finished_help", toggle("dim-finished")),
    row("flag_chord", "flag_chord_help", toggle("flag-chord")),
    row("keep_game", "keep_game_help", toggle("storage-key")),
    row("seed", "seed_help", h("input", { name: "seed", spellcheck: "false" })),
  );
}

/** @param {HTMLFormElement} form Its choices, as text for an address. */
export function writeChoices(form) {
  return `${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]))}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} choices From `writeChoices`. Any others change nothing.
 */
export function restoreChoices(form, choices) {
  if (!choices.has("level")) return;
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    if (field.type === "checkbox") field.checked = choices.has(field.name);
    else field.value = choices.get(field.name) ?? field.value;
    field.dispatchEvent(new Event("input"));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {import("./trial.js").Nearest} nearest
 */
export function takeNearest(form, { mines, logic }) {
  const choices = new URLSearchParams(writeChoices(form));
  const size = LEVELS[choices.get("level") ?? ""];
  if (size && size.mines !== mines) {
    choices.set("level", "custom");
    for (const name of SIZE_FIELDS) choices.set(name, `${size[name]}`);
  }
  choices.set("mines", `${mines}`);
  choices.set("logic", logic ?? "");
  restoreChoices(form, choices);
  form.dispatchEvent(new Event("input"));
}

/**
 * The attributes for the form's choices, without those that would change nothing.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function readAttributes(form) {
  const data = new FormData(form);
  for (const name of SIZE_FIELDS) data.set(name, `${typedNumber(`${data.get(name)}`)}`);
  const size = data.get("level") === "custom" ? SIZE_FIELDS : ["level"];
  const names = [...size, "logic", "guesses", "seed", "theme", "lang"];
  return {
    ...Object.fromEntries(names.map((name) => [name, data.get(name)]).filter(([, value]) => value)),
    ...Object.fromEntries(SWITCHES.filter((name) => data.has(name)).map((name) => [name, ""])),
    ...(!data.has("labels") && { labels: "off" }),
    ...(data.has("storage-key") && { "storage-key": ["minesweeper", ...size.map((name) => data.get(name))].join("-") }),
  };
}
