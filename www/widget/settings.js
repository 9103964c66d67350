// The attributes that change how a game looks and feels, without dealing another.

import { HOLD_MS, isOn, typedNumber } from "../common/board-attributes.js";
import { THEMES } from "../common/theme.js";
import { codedError } from "../engine/errors.js";

export const SETTING_ATTRIBUTES = [
  "odds",
  "lang",
  "theme",
  "question-marks",
  "click-chord",
  "hold-time",
  "labels",
  "dim-finished",
  "flag-chord",
  "pointer-keys",
  "swap-buttons",
  "hide-clock",
];

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * The nearest `lang`, which may lie outside the shadow roots of the host's own components.
 * @param {Element | undefined} element
 * @returns {string | undefined}
 */
function inheritedLanguage(element) {
  if (!element) return;
  const root = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  return element.closest("[lang]")?.getAttribute("lang") ?? inheritedLanguage(root.host);
}

/**
 * A bad value gives its default, and is reported in `error`.
 * @param {Element} host
 */
export function readSettings(host) {
  /** @type {Error | undefined} */
  let error;
  /** @type {(name: string, allowed: string, details: { reason: string } & Record<string, string | number>) => void} */
  const refuse = (name, allowed, details) => {
    const value = JSON.stringify(host.getAttribute(name)?.slice(0, 40));
    error = codedError("invalid_option", `${name} must be ${allowed}, not ${value}`, { ...details, name, value });
  };
  const toggle = (/** @type {string} */ name) => (host.hasAttribute(name) ? isOn(host.getAttribute(name)) : undefined);

  let theme = host.getAttribute("theme")?.trim().toLowerCase() || "auto";
  if (!THEMES.some((known) => known === theme)) {
    refuse("theme", `one of ${THEMES.join(", ")}`, { reason: "bad_choice", allowed: THEMES.join(", ") });
    theme = "auto";
  }
  const { min, max, usual } = HOLD_MS;
  let holdMs = Number(typedNumber(host.getAttribute("hold-time") ?? `${usual}`));
  if (!(Number.isInteger(holdMs) && holdMs >= min && holdMs <= max)) {
    refuse("hold-time", `a whole number from ${min} to ${max}`, { reason: "bad_number", min, max });
    holdMs = usual;
  }
  return {
    theme,
    holdMs,
    lang: inheritedLanguage(host),
    odds: toggle("odds") ?? false,
    labels: toggle("labels") ?? true,
    questionMarks: toggle("question-marks"),
    clickChords: toggle("click-chord") ?? true,
    dimsFinished: toggle("dim-finished") ?? false,
    flagChord: toggle("flag-chord") ?? false,
    pointerKeys: toggle("pointer-keys") ?? false,
    swapsButtons: toggle("swap-buttons") ?? false,
    hidesClock: toggle("hide-clock") ?? false,
    error,
  };
}

/**
 * @param {Element} host
 * @param {string} name
 * @param {string | boolean | null | undefined} value
 */
export function writeSwitch(host, name, value) {
  if (value === null || value === undefined) host.removeAttribute(name);
  else host.setAttribute(name, `${value}`);
}
