// The settings, each of which takes effect at once.

import { HOLD_MS } from "../../common/board-attributes.js";
import { h } from "../../common/dom.js";
import { THEMES } from "../../common/theme.js";
import { chooseLanguage, chosenLanguage } from "../data/apply-settings.js";
import { canVibrate, SAMPLES } from "../data/feedback.js";
import { nameKey } from "../data/key-names.js";
import { keyOf } from "../data/keys.js";
import { CELL_SIZES, changeSettings, settings, storedSettings } from "../data/settings.js";
import { createSelect, createSetting, nameEach } from "../shell/fields.js";
import { words } from "../shell/words.js";
import { createDataSection } from "./data-section.js";
import { text } from "./words.js";

/** @import { Key } from "./words.js" */
/** @typedef {{ element: HTMLElement, show: () => void }} Field `show` brings it in line with the settings. */

/** @type {(label: Key, help: string | null, control: HTMLElement, readout?: HTMLElement) => HTMLElement} */
function row(label, help, control, readout) {
  control.id = `setting-${label}`;
  return createSetting(text(label), help, control, readout);
}

/**
 * @param {Key} label
 * @param {Parameters<typeof createSelect>[1]} choices The first stands for any other value.
 * @param {{ get: () => string | number, set: (value: string) => void }} setting
 * @returns {Field}
 */
function selectField(label, choices, { get, set }) {
  const select = createSelect({ onchange: ({ target }) => set(target.value) }, choices);
  const show = () => (select.value = `${(choices.find(([value]) => value === get()) ?? choices[0])[0]}`);
  return { element: row(label, null, select), show };
}

function createSelectFields() {
  const languages = Object.entries(LANGUAGE_NAMES).map(([tag, name]) => /** @type {const} */ ([tag, name, tag]));
  const themes = nameEach(THEMES, (theme) => text(`theme_${theme}`));
  const sizes = nameEach([0, ...CELL_SIZES], (count) => text(count ? "pixels" : "cell_size_fit", { count }));
  const setSize = (/** @type {string} */ size) => changeSettings({ cell_size: Number(size) });
  return [
    selectField("language", [["auto", text("language_auto")], ...languages], {
      get: chosenLanguage,
      set: chooseLanguage,
    }),
    selectField("theme", themes, { get: () => settings.theme, set: (theme) => changeSettings({ theme }) }),
    selectField("cell_size", sizes, { get: () => settings.cell_size, set: setSize }),
  ];
}

/**
 * @param {import("../data/settings.js").SwitchName} name
 * @param {string} [help] Only where the label leaves a question.
 * @param {() => void} [afterChange]
 * @returns {Field}
 */
function switchField(name, help, afterChange) {
  const input = h("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => {
    changeSettings({ [name]: input.checked });
    afterChange?.();
  });
  const label = name === "figures" ? "speed_figures" : name;
  return { element: row(label, help ?? null, input), show: () => (input.checked = settings[name]) };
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
  return { element: row("hold_time", text("hold_time_help"), input, readout), show };
}

/** @returns {Field} */
function keysField() {
  const link = h("a", { href: "#you/settings/keys" }, text("choose_keys"));
  return { element: h("p", { class: "setting" }, link), show: () => {} };
}

/** @returns {[title: Key, fields: Field[]][]} Without those that this device has no use for. */
function createGroups() {
  const hasMouse = matchMedia("(any-pointer: fine)").matches;
  const hasTouch = navigator.maxTouchPoints > 0;
  const pointerKeys = { open: nameKey(keyOf("open_or_restart") || keyOf("open")), flag: nameKey(keyOf("flag")) };
  const forMouse = [
    switchField("click_chord", text("click_chord_help")),
    switchField("swap_buttons", text("swap_buttons_help")),
    switchField("pointer_keys", text("pointer_keys_help", pointerKeys)),
  ];
  const controls = [...(hasMouse || !hasTouch ? forMouse : []), ...(hasTouch ? [holdField()] : []), keysField()];
  const game = [
    switchField("question_marks", text("question_marks_help")),
    switchField("hide_clock"),
    switchField("figures", text("speed_figures_help")),
    switchField("sound", undefined, SAMPLES.sound),
    ...(canVibrate() ? [switchField("vibration", undefined, SAMPLES.vibration)] : []),
  ];
  const aids = [
    switchField("dim_finished", text("dim_finished_help")),
    switchField("flag_chord", text("flag_chord_help")),
  ];
  return [
    ["settings_look", [...createSelectFields(), switchField("labels")]],
    ["settings_game", game],
    ["settings_controls", controls],
    ["settings_aids", aids],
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
