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
};

/** @typedef {typeof DEFAULTS & { no_guess?: boolean }} Settings `no_guess` is absent until the switch is used. */

/**
 * A missing setting has its default. An unknown one is carried along, for the release that wrote it.
 * @param {unknown} value
 * @returns {value is Partial<Settings>}
 */
export function isSettings(value) {
  if (!isObject(value) || value.version !== VERSION) return false;
  const { language, theme, question_marks, click_chord, hold_ms, labels } = { ...DEFAULTS, ...value };
  return (
    typeof language === "string" &&
    THEMES.some((known) => known === theme) &&
    isWhole(hold_ms, HOLD_MS.min, HOLD_MS.max) &&
    [question_marks, click_chord, labels, value.no_guess ?? true].every((choice) => typeof choice === "boolean")
  );
}
