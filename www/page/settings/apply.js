// Puts the settings into effect, on the page and on the element.

import { resolveTheme, watchSystemTheme } from "../../common/theme.js";
import { matchLanguage } from "../../common/translator.js";
import { notice, warnCannotSave } from "../notice.js";
import { setLanguage, text, words } from "../words.js";
import { settings } from "./store.js";

/** The settings that are attributes of the element, by the same names. */
const SWITCH_ATTRIBUTES = /** @type {const} */ ([
  "question_marks",
  "click_chord",
  "labels",
  "dim_finished",
  "flag_chord",
]);

/** The address's language wins for this visit, until the player picks one. */
let addressLanguage = new URLSearchParams(location.search).get("lang");

/** The language that the settings view shows as chosen. */
export function chosenLanguage() {
  return addressLanguage ? matchLanguage(addressLanguage) : settings.current.language;
}

/** @param {string} language */
export function chooseLanguage(language) {
  addressLanguage = null;
  settings.change({ language });
}

/** @param {HTMLElement} game */
export function followSettings(game) {
  /** @type {Promise<unknown>} */
  let translated;
  let withdraw = () => {};
  const translate = () => {
    const tag = matchLanguage(addressLanguage, settings.current.language);
    game.setAttribute("lang", tag);
    withdraw();
    translated = setLanguage(tag).catch((error) => {
      withdraw = notice(words.explain(error), [{ label: text("try_again"), run: translate }]);
    });
  };
  const apply = () => {
    const { theme, hold_ms, cell_size } = settings.current;
    translate();
    document.documentElement.dataset.theme = resolveTheme(theme);
    game.setAttribute("theme", theme);
    game.setAttribute("hold-time", `${hold_ms}`);
    for (const name of SWITCH_ATTRIBUTES)
      game.setAttribute(name.replace("_", "-"), settings.current[name] ? "on" : "off");
    for (const limit of ["--mine-cell-size", "--mine-min-cell-size"])
      game.style.setProperty(limit, cell_size ? `${cell_size}px` : "");
  };
  settings.addEventListener("change", apply);
  settings.addEventListener("cannot-save", warnCannotSave);
  // At the start, the language is not chosen until the read is over.
  const reportSetAside = () => translated.then(() => notice(text("settings_set_aside")));
  settings.addEventListener("set-aside", () => queueMicrotask(reportSetAside));
  watchSystemTheme(apply);
  settings.start();
}
