// The first screen's way to today's board. On that board it leads to the calendar.

import { h, icon } from "../../common/dom.js";
import { today } from "../shell/dates.js";
import { game } from "../shell/game.js";
import { CALENDAR } from "../shell/icons.js";
import { loadView, reportLoadFailure } from "../shell/loading.js";
import { go } from "../shell/router.js";
import { text, withLanguage } from "../shell/words.js";

async function playDaily() {
  await (await loadView(import("./known-boards.js")))?.openDaily().catch(reportLoadFailure);
  game.focus({ preventScroll: true });
}

export function createDailyButton() {
  const label = h("span");
  const isOnIt = () => game.summary?.date === today();
  const onclick = () => (isOnIt() ? go("#you/calendar") : playDaily());
  const button = h("button", { class: "daily-button", "data-leads-on": true, onclick }, icon(CALENDAR), label);
  const show = () => {
    label.textContent = text(isOnIt() ? "calendar" : "daily_short");
    button.classList.toggle("on", Boolean(game.summary?.date));
  };
  game.addEventListener("game-new", show);
  // A page that was left open overnight has a new board to offer.
  document.addEventListener("visibilitychange", show);
  withLanguage(show);
  return button;
}
