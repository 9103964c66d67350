// The settings, each of which takes effect at once.

import { HOLD_MS } from "../../common/board-attributes.js";
import { fill, h } from "../../common/dom.js";
import { THEMES } from "../../common/theme.js";
import { createBackupSection } from "../backup/backup-section.js";
import { openDialog, retitle } from "../dialog.js";
import { SAMPLES } from "../feedback/follow.js";
import { text, withLanguage, words } from "../words.js";
import { chooseLanguage, chosenLanguage } from "./apply.js";
import { CELL_SIZES } from "./format.js";
import { settings } from "./store.js";

/** @import { Key } from "../words.js" */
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
    { onchange: () => settings.change({ theme: select.value }) },
    ...THEMES.map((theme) => h("option", { value: theme }, text(`theme_${theme}`))),
  );
  return { element: row("theme", null, select), show: () => (select.value = settings.current.theme) };
}

/** @returns {Field} */
function cellSizeField() {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => settings.change({ cell_size: Number(select.value) }) },
    h("option", { value: 0 }, text("cell_size_fit")),
    ...CELL_SIZES.map((count) => h("option", { value: count }, text("pixels", { count }))),
  );
  return { element: row("cell_size", null, select), show: () => (select.value = `${settings.current.cell_size}`) };
}

/**
 * @param {"question_marks" | "click_chord" | "labels" | "dim_finished" | "flag_chord" | "sound" | "vibration"} name
 * @param {() => void} [afterChange]
 * @returns {Field}
 */
function switchField(name, afterChange) {
  const input = h("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => {
    settings.change({ [name]: input.checked });
    afterChange?.();
  });
  return { element: row(name, `${name}_help`, input), show: () => (input.checked = settings.current[name]) };
}

/** @returns {Field} */
function holdField() {
  const input = h("input", { type: "range", min: HOLD_MS.min, max: HOLD_MS.max, step: 50 });
  input.addEventListener("input", () => settings.change({ hold_ms: input.valueAsNumber }));
  const readout = h("span", { class: "readout", "aria-hidden": "true" });
  const show = () => {
    input.valueAsNumber = settings.current.hold_ms;
    readout.textContent = text("milliseconds", { count: settings.current.hold_ms });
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

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export function openSettings(game) {
  const body = h("div");
  const dialog = openDialog(text("settings"), body);
  /** @type {Field[]} */
  let fields = [];
  let language = "";

  const translate = () => {
    const focused = document.activeElement?.id;
    language = words.language;
    const groups = createGroups();
    fields = groups.flatMap(([, members]) => members);
    retitle(dialog, text("settings"));
    const parts = groups.flatMap(([title, members]) => [
      h("h3", {}, text(title)),
      ...members.map(({ element }) => element),
    ]);
    fill(body, ...parts, createBackupSection(game));
    if (focused) document.getElementById(focused)?.focus();
  };
  const show = () => {
    if (language !== words.language) translate();
    for (const field of fields) field.show();
  };
  const life = new AbortController();
  withLanguage(show, life.signal);
  settings.addEventListener("change", show, { signal: life.signal });
  dialog.addEventListener("close", () => life.abort());
}
