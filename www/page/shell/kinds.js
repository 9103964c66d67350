// The kinds of game that a player can choose. Rust lists them, with the options that deal each.

/**
 * @import { GameOptions, Kind, Level } from "../../engine/types.js"
 * @typedef {Exclude<Kind, "daily" | "known">} Choosable
 * @typedef {{ [Name in "no_guess" | "logic" | "guesses"]?: GameOptions[Name] | null }} Traits Options, or a summary.
 */

/** @param {(offer: (typeof KINDS)[number]) => unknown} isWanted */
const kindsWhere = (isWanted) => KINDS.filter(isWanted).map(({ kind }) => /** @type {Choosable} */ (kind));

export const LEVEL_NAMES = /** @type {Level[]} */ (Object.keys(LEVELS));
export const CHOOSABLE_KINDS = kindsWhere(() => true);
/** @type {Kind[]} Those that results are counted under. */
export const ALL_KINDS = [...CHOOSABLE_KINDS, "daily", "known"];
export const LOGIC_KINDS = kindsWhere(({ no_guess }) => no_guess);
export const GUESSING_KINDS = kindsWhere(({ no_guess }) => !no_guess);
export const GRADES = kindsWhere(({ logic }) => logic);
/** The rules for guesses that do not leave them all to luck. */
export const RULES = kindsWhere(({ guesses }) => guesses);

/** @param {Choosable} kind Each option is named, so that these replace those of any other kind. */
export function optionsOf(kind) {
  const { no_guess, logic, guesses } = KINDS[CHOOSABLE_KINDS.indexOf(kind)];
  return { no_guess, logic, guesses };
}

/** @param {Traits} traits */
export function ruleOf({ guesses }) {
  return RULES.find((rule) => rule === guesses);
}

/**
 * The entry of the chooser that stands for some options.
 * @param {Traits} traits
 */
export function kindOf(traits) {
  const grade = GRADES.find((grade) => grade === traits.logic);
  return grade ?? (traits.no_guess ? LOGIC_KINDS[0] : (ruleOf(traits) ?? GUESSING_KINDS[0]));
}

/**
 * The kind that Rust's `standing` gives a result, for storage, which cannot wait for the full build.
 * @param {Traits & { origin: import("../../engine/types.js").Origin }} result
 * @returns {Kind}
 */
export function kindOfResult(result) {
  if (result.origin === "random") return kindOf(result);
  return result.origin === "daily" ? "daily" : "known";
}
