// Puts the settings into effect, on the page and on the element.

import { chosenKeys } from "../../board/keys.js";
import { resolveTheme, watchSystemTheme } from "../../common/theme.js";
import { matchLanguage } from "../../common/translator.js";
import { game } from "../shell/game.js";
import { notice } from "../shell/notice.js";
import { languageSettled, setLanguage, text, words } from "../shell/words.js";
import { describeChosenKeys } from "./key-names.js";
import { applyKeys } from "./keys.js";
import { changeSettings, readSettings, settings, storedSettings } from "./settings.js";
import { localEntries } from "./stored-value.js";

/** The settings that are attributes of the element, by the same names. */
const SWITCH_ATTRIBUTES = /** @type {const} */ ([
  "question_marks",
  "click_chord",
  "labels",
  "dim_finished",
  "flag_chord",
  "pointer_keys",
  "swap_buttons",
  "hide_clock",
]);

/** The address's language wins for this visit, until the player picks one. */
let addressLanguage = new URLSearchParams(location.search).get("lang");

/** The language that the settings view shows as chosen. */
export function chosenLanguage() {
  return addressLanguage ? matchLanguage(addressLanguage) : settings.language;
}

/** @param {string} language */
export function chooseLanguage(language) {
  addressLanguage = null;
  changeSettings({ language });
}

export const cellSizeChoice = new EventTarget();

/** A pinch outranks the cell size, so a later choice of that has to end every pinch. */
function forgetZooms() {
  cellSizeChoice.dispatchEvent(new Event("change"));
  // The element forgets only those of its own table.
  for (const [key] of localEntries((key) => /^minesweeper\.(address-)?game\.zoom$/.test(key)))
    localStorage.removeItem(key);
}

export function followSettings() {
  chosenKeys.describe = describeChosenKeys;
  let withdraw = () => {};
  const translate = () => {
    const tag = matchLanguage(addressLanguage, settings.language);
    game.setAttribute("lang", tag);
    withdraw();
    setLanguage(tag).catch((error) => {
      withdraw = notice(words.explain(error), { label: text("try_again"), run: translate }, true);
    });
  };
  /** @type {number | undefined} */
  let cellSize;
  const apply = () => {
    const { theme, hold_ms, cell_size } = settings;
    if (cell_size !== (cellSize ?? cell_size)) forgetZooms();
    cellSize = cell_size;
    applyKeys();
    translate();
    document.documentElement.dataset.theme = resolveTheme(theme);
    game.setAttribute("theme", theme);
    game.setAttribute("hold-time", `${hold_ms}`);
    for (const name of SWITCH_ATTRIBUTES) game.setAttribute(name.replace("_", "-"), settings[name] ? "on" : "off");
    for (const limit of ["--mine-cell-size", "--mine-min-cell-size"])
      game.style.setProperty(limit, cell_size ? `${cell_size}px` : "");
  };
  storedSettings.addEventListener("change", apply);
  // At the start, the language is not chosen until the read is over.
  const reportSetAside = () => languageSettled().then(() => notice(text("settings_set_aside"), undefined, true));
  storedSettings.addEventListener("set-aside", () => queueMicrotask(reportSetAside));
  watchSystemTheme(apply);
  readSettings();
  apply();
}
