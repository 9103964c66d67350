// The kinds of game that a player can choose, and the options that deal each.

/**
 * @import { GameOptions, Kind } from "../engine/types.js"
 * @typedef {Exclude<Kind, "known">} Choosable
 * @typedef {{ [Name in "no_guess" | "logic" | "guesses"]?: GameOptions[Name] | null }} Traits Options, or a summary.
 */

export const GRADES = /** @type {const} */ (["easy", "medium", "hard", "evil"]);
/** The rules for guesses that do not leave them all to luck. */
export const RULES = /** @type {const} */ (["fair", "strict"]);

export const LOGIC_KINDS = /** @type {const} */ (["no_guess", ...GRADES]);
export const GUESSING_KINDS = /** @type {const} */ (["classic", ...RULES]);
export const CHOOSABLE_KINDS = [...LOGIC_KINDS, ...GUESSING_KINDS];

/** @param {Choosable} kind Each option is named, so that these replace those of any other kind. */
export function optionsOf(kind) {
  return {
    no_guess: LOGIC_KINDS.some((other) => other === kind),
    logic: GRADES.find((grade) => grade === kind),
    guesses: RULES.find((rule) => rule === kind),
  };
}

/** @param {Traits} traits */
export function ruleOf({ guesses }) {
  return RULES.find((rule) => rule === guesses);
}

/**
 * The entry of the chooser that stands for some options.
 * @param {Traits} traits
 * @returns {Choosable}
 */
export function kindOf(traits) {
  const grade = GRADES.find((grade) => grade === traits.logic);
  return grade ?? (traits.no_guess ? "no_guess" : (ruleOf(traits) ?? "classic"));
}

/**
 * `no_guess` has the last word, since an earlier release changes it and leaves `kind` as it was.
 * @param {{ no_guess?: boolean, kind?: string }} settings
 * @returns {Choosable}
 */
export function preferredKind({ no_guess, kind }) {
  const family = (no_guess ?? true) ? LOGIC_KINDS : GUESSING_KINDS;
  return family.find((other) => other === kind) ?? family[0];
}
