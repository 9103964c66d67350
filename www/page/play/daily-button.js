// The header's way to the daily board. It shows the streak, and whether today's board is waiting.

import { h, icon, setText } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { today, watchDate } from "../shell/dates.js";
import { game } from "../shell/game.js";
import { CALENDAR, FLAME } from "../shell/icons.js";
import { loadView, reportLoadFailure } from "../shell/loading.js";
import { go } from "../shell/router.js";
import { text, withLanguage } from "../shell/words.js";

async function playDaily() {
  await (await loadView(import("./known-boards.js")))?.openDaily().catch(reportLoadFailure);
  game.focus({ preventScroll: true });
}

/** On today's board it leads to the calendar. */
export function createDailyButton() {
  /** @type {import("./daily-status.js").DailyStatus | undefined} */
  let status;
  const label = h("span");
  const days = h("b");
  // The button's description says it in words.
  const flame = h("small", { class: "daily-days", "aria-hidden": "true" }, icon(FLAME), days);
  const isOnIt = () => game.summary?.date === today();
  const onclick = () => (isOnIt() ? go("#you/calendar") : playDaily());
  const button = h("button", { class: "daily-button", "data-leads-on": true, onclick }, icon(CALENDAR), label, flame);

  const show = () => {
    const { streak = 0, isWaiting = false } = status ?? {};
    setText(label, text(isOnIt() ? "calendar" : "daily_short"));
    setText(days, streak > 0 ? `${streak}` : "");
    flame.hidden = streak === 0;
    button.classList.toggle("on", isOnIt());
    button.classList.toggle("waiting", isWaiting);
    const state = status && text(isWaiting ? "daily_waiting" : "daily_done");
    button.title = joinSentences([streak > 0 && text("daily_days", { count: streak }), state]);
  };
  const followStatus = async () => {
    const { followDailyStatus } = await import("./daily-status.js");
    followDailyStatus((found) => {
      status = found;
      show();
    });
  };
  game.addEventListener("game-new", show);
  // The first board must not wait for this. Without it the button still leads to the daily board.
  game.addEventListener("game-new", () => followStatus().catch(() => {}), { once: true });
  watchDate(show);
  withLanguage(show);
  return button;
}
