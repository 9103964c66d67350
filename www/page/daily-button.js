// The first screen's way to today's board. On that board it opens the calendar.

import { h, icon } from "../common/dom.js";
import { today } from "./daily/dates.js";
import { CALENDAR } from "./icons.js";
import { loadView, reportLoadFailure } from "./load-view.js";
import { text, withLanguage } from "./words.js";

/** @import { MineSweeperElement } from "../widget/element.js" */

/** @param {MineSweeperElement} game */
async function playDaily(game) {
  await customElements.whenDefined("mine-sweeper");
  await (await loadView(import("./sharing/daily.js")))?.openDaily(game).catch(reportLoadFailure);
  game.focus({ preventScroll: true });
}

/** @param {MineSweeperElement} game */
export async function showCalendar(game) {
  (await loadView(import("./daily/calendar-view.js")))?.openCalendar(game);
}

/** @param {MineSweeperElement} game */
export function createDailyButton(game) {
  const label = h("span");
  const isOnIt = () => game.summary?.date === today();
  // The second half of a double press finds the board there already.
  const open = (/** @type {MouseEvent} */ { detail }) =>
    detail < 2 && (isOnIt() ? showCalendar(game) : playDaily(game));
  const button = h("button", { class: "daily-button", onclick: open }, icon(CALENDAR), label);
  const show = () => {
    label.textContent = text(isOnIt() ? "card_calendar" : "daily_short");
    button.classList.toggle("on", Boolean(game.summary?.date));
  };
  game.addEventListener("game-new", show);
  // A page that was left open overnight has a new board to offer.
  document.addEventListener("visibilitychange", show);
  withLanguage(show);
  return button;
}
