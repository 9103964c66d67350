// Turns the text of attributes, query parameters and form fields into the options of `new_game`.

/** @import { GameOptions } from "../engine/types.js" */

export const BOARD_ATTRIBUTES = [
  "level",
  "rows",
  "cols",
  "mines",
  "seed",
  "first-click",
  "no-guess",
  "layout",
  "logic",
  "guesses",
];
export const POSITION_ATTRIBUTES = ["position", "mines", "cut"];
export const HOLD_MS = { min: 150, max: 700, usual: 300 };

export const MAX_SIDE = 255;

/**
 * Reads a whole number, in full-width digits too, with its thousands set apart as in any language: 1,000, 1.000, 1 000.
 * Anything else is passed on, for Rust to refuse by name.
 * @param {string} text
 */
export function typedNumber(text) {
  const plain = text.normalize("NFKC").trim();
  const number = Number(plain.replace(/[ ,.'’]/g, ""));
  const isWhole = /^-?(\d+|[1-9]\d?\d?([ ,.'’]\d{3})+)$/.test(plain) && Number.isSafeInteger(number);
  // Adding 0 turns -0, which Intl would write with its sign, into 0.
  return isWhole ? number + 0 : text;
}

/**
 * Present means on, except for the words that frameworks and addresses write for off.
 * @param {string | null} text
 */
export function isOn(text) {
  return text !== null && !/^(false|off|no|0)$/i.test(text.trim());
}

/**
 * @param {(name: string) => string | null} read
 * @returns {GameOptions} Not yet validated.
 */
export function boardOptions(read) {
  const number = (/** @type {string} */ name) => {
    const text = read(name);
    return text === null ? undefined : typedNumber(text);
  };
  const word = (/** @type {string} */ name) => read(name)?.trim().toLowerCase();
  const logic = word("logic");
  const noGuess = read("no-guess");
  return /** @type {GameOptions} */ ({
    level: word("level"),
    rows: number("rows"),
    cols: number("cols"),
    mines: number("mines"),
    seed: read("seed") ?? undefined,
    first_click: word("first-click"),
    // A grade implies it, and only an attribute that says "off" contradicts that.
    no_guess: noGuess === null && logic ? undefined : isOn(noGuess),
    layout: read("layout")
      ?.trim()
      .split("/")
      .map((row) => row.trim()),
    logic,
    guesses: word("guesses"),
  });
}

/**
 * The size that options ask for, known before the rules have loaded. Only the rules judge them.
 * @param {GameOptions} options
 */
export function sizeOf({ level, rows, cols, mines, layout }) {
  const usual = { ...LEVELS.beginner, ...LEVELS[level ?? ""] };
  /** @type {(wanted: unknown, fallback: number) => number} */
  const side = (wanted, fallback) =>
    (Number(wanted) <= MAX_SIDE && Math.max(0, Math.trunc(Number(wanted)))) || fallback;
  return {
    rows: side(layout?.length ?? rows, usual.rows),
    cols: side(layout?.[0].length ?? cols, usual.cols),
    mines: layout ? layout.join("").split("*").length - 1 : Number.isInteger(mines) ? Number(mines) : usual.mines,
  };
}

/** @param {Element} game Its own game is uncovered, if a puzzle lies over it. */
export function leavePuzzle(game) {
  if (!game.hasAttribute("position")) return;
  // The position goes last, since `mines` without it would ask for another board.
  for (const name of POSITION_ATTRIBUTES.toReversed()) game.removeAttribute(name);
}
