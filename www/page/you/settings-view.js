// The settings, each of which takes effect at once.

import { HOLD_MS } from "../../common/board-attributes.js";
import { h } from "../../common/dom.js";
import { THEMES } from "../../common/theme.js";
import { chooseLanguage, chosenLanguage } from "../data/apply-settings.js";
import { SAMPLES } from "../data/feedback.js";
import { CELL_SIZES, changeSettings, settings, storedSettings } from "../data/settings.js";
import { words } from "../shell/words.js";
import { createDataSection } from "./data-section.js";
import { text } from "./words.js";

/** @import { Key } from "./words.js" */
/** @typedef {{ element: HTMLElement, show: () => void }} Field `show` brings it in line with the settings. */

const LANGUAGES = Object.entries(LANGUAGE_NAMES).map(([tag, name]) => ({ tag, name }));

/**
 * @param {Key} label
 * @param {Key | null} help
 * @param {HTMLElement} control
 * @param {HTMLElement} [readout]
 */
function row(label, help, control, readout) {
  control.id = `setting-${label}`;
  const note = help && h("p", { class: "note", id: `${control.id}-help` }, text(help));
  if (note) control.setAttribute("aria-describedby", note.id);
  const name = h("div", {}, h("label", { for: control.id }, text(label)), readout, note);
  return h("div", { class: "setting switch" }, name, control);
}

/** @returns {Field} */
function languageField() {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => chooseLanguage(select.value) },
    h("option", { value: "auto" }, text("language_auto")),
    ...LANGUAGES.map(({ tag, name }) => h("option", { value: tag, lang: tag }, name)),
  );
  const show = () => (select.value = LANGUAGES.find(({ tag }) => tag === chosenLanguage())?.tag ?? "auto");
  return { element: row("language", null, select), show };
}

/** @returns {Field} */
function themeField() {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => changeSettings({ theme: select.value }) },
    ...THEMES.map((theme) => h("option", { value: theme }, text(`theme_${theme}`))),
  );
  return { element: row("theme", null, select), show: () => (select.value = settings.theme) };
}

/** @returns {Field} */
function cellSizeField() {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => changeSettings({ cell_size: Number(select.value) }) },
    h("option", { value: 0 }, text("cell_size_fit")),
    ...CELL_SIZES.map((count) => h("option", { value: count }, text("pixels", { count }))),
  );
  return { element: row("cell_size", null, select), show: () => (select.value = `${settings.cell_size}`) };
}

/**
 * @param {"question_marks" | "click_chord" | "labels" | "dim_finished" | "flag_chord" | "sound" | "vibration"} name
 * @param {() => void} [afterChange]
 * @returns {Field}
 */
function switchField(name, afterChange) {
  const input = h("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => {
    changeSettings({ [name]: input.checked });
    afterChange?.();
  });
  return { element: row(name, `${name}_help`, input), show: () => (input.checked = settings[name]) };
}

/** @returns {Field} */
function holdField() {
  const input = h("input", { type: "range", min: HOLD_MS.min, max: HOLD_MS.max, step: 50 });
  input.addEventListener("input", () => changeSettings({ hold_ms: input.valueAsNumber }));
  const readout = h("span", { class: "readout", "aria-hidden": "true" });
  const show = () => {
    input.valueAsNumber = settings.hold_ms;
    readout.textContent = text("milliseconds", { count: settings.hold_ms });
    input.setAttribute("aria-valuetext", readout.textContent);
  };
  const element = row("hold_time", "hold_time_help", input, readout);
  element.classList.remove("switch");
  return { element, show };
}

/** @returns {[title: Key, fields: Field[]][]} */
function createGroups() {
  const feedback = [switchField("sound", SAMPLES.sound)];
  if ("vibrate" in navigator) feedback.push(switchField("vibration", SAMPLES.vibration));
  return [
    ["settings_look", [languageField(), themeField(), cellSizeField(), switchField("labels"), ...feedback]],
    ["settings_controls", [switchField("click_chord"), switchField("question_marks"), holdField()]],
    ["settings_aids", [switchField("dim_finished"), switchField("flag_chord")]],
  ];
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {import("./you.js").Tab}
 */
export function showSettings({ path, signal }) {
  const groups = createGroups();
  const show = () => groups.flatMap(([, fields]) => fields).forEach((field) => field.show());
  storedSettings.addEventListener("change", show, { signal });
  show();
  const sections = groups.map(([title, fields]) =>
    h("section", {}, h("h3", {}, text(title)), ...fields.map(({ element }) => element)),
  );
  const data = createDataSection();
  const builder = h("p", {}, h("a", { href: `builder.html?lang=${words.language}` }, text("add_to_site")));
  return { content: [...sections, data, builder], onShown: () => path[1] === "data" && data.scrollIntoView() };
}
