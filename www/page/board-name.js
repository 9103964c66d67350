// Names a board that the player did not deal, since the level only says what "New game" deals.

import { h } from "../common/dom.js";
import { calendarDate } from "./numbers.js";
import { text, withLanguage, words } from "./words.js";

/**
 * @param {string} origin
 * @param {string | null} [date]
 * @returns {string} Empty for a random board.
 */
export function nameOrigin(origin, date) {
  const key = /** @type {"origin_daily"} */ (`origin_${origin}`);
  return words.has(key) ? text(key, { date: date ? calendarDate(date) : "" }) : "";
}

/** @param {import("../widget/element.js").MineSweeperElement} game */
export function createBoardName(game) {
  const name = h("small");
  const show = () => (name.textContent = game.summary ? nameOrigin(game.summary.origin, game.summary.date) : "");
  game.addEventListener("game-new", show);
  withLanguage(show);
  return name;
}
