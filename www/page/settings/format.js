// The settings, and the values that each may have.

import { HOLD_MS } from "../../common/board-attributes.js";
import { THEMES } from "../../common/theme.js";
import { isObject, isWhole, VERSION } from "../storage/format.js";

export const DEFAULTS = {
  language: "auto",
  theme: "auto",
  question_marks: false,
  click_chord: true,
  hold_ms: HOLD_MS.usual,
  labels: true,
  /** In pixels, or 0 to fit the screen. */
  cell_size: 0,
  dim_finished: false,
  flag_chord: false,
  sound: false,
  vibration: false,
  figures: false,
};

export const CELL_SIZES = [16, 18, 20, 22, 24, 26, 28, 32, 36, 40, 48, 56, 64];

const SWITCHES = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS)).filter(
  (name) => typeof DEFAULTS[name] === "boolean",
);
/** @typedef {typeof DEFAULTS & { no_guess?: boolean, kind?: string }} Settings Those two are absent until chosen. */

/**
 * A missing setting has its default. An unknown one is carried along, for the release that wrote it.
 * @param {unknown} value
 * @returns {value is Partial<Settings>}
 */
export function isSettings(value) {
  if (!isObject(value) || value.version !== VERSION) return false;
  /** @type {Settings} */
  const all = { ...DEFAULTS, ...value };
  const { language, theme, hold_ms, cell_size } = all;
  return (
    typeof language === "string" &&
    typeof (all.kind ?? "") === "string" &&
    THEMES.some((known) => known === theme) &&
    isWhole(hold_ms, HOLD_MS.min, HOLD_MS.max) &&
    [0, ...CELL_SIZES].includes(cell_size) &&
    [all.no_guess ?? true, ...SWITCHES.map((name) => all[name])].every((choice) => typeof choice === "boolean")
  );
}
