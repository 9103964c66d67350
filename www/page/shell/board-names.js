// What boards are called.

import { LEVEL_NAMES } from "./kinds.js";
import { calendarDate } from "./numbers.js";
import { text, words } from "./words.js";

/** @param {string} board A level's name, or `ROWSxCOLSxMINES`. */
export function nameBoard(board) {
  const level = LEVEL_NAMES.find((level) => level === board);
  if (level) return text(level);
  const [rows, cols, count] = board.split("x");
  return text("board_size", { rows, cols, count });
}

/**
 * @param {{ origin: string, date: string | null }} game
 * @returns {string} Empty for a random board.
 */
export function nameOrigin({ origin, date }) {
  const key = /** @type {"origin_daily"} */ (`origin_${origin}`);
  return words.has(key) ? text(key, { date: date ? calendarDate(date) : "" }) : "";
}
