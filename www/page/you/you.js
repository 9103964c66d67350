// You: statistics, friends, the history, the daily calendar, settings and the player's data.

import { h } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { followEndingsElsewhere } from "../data/journal.js";
import { followPastElsewhere } from "../data/past.js";
import { redraw } from "../shell/router.js";
import { showCalendar } from "./calendar-view.js";
import calendarStyles from "./calendar.css";
import coachStyles from "./coach.css";
import friendsStyles from "./friends.css";
import { showFriends } from "./friends.js";
import { showHistory } from "./history-view.js";
import historyStyles from "./history.css";
import { showKeys } from "./keys-view.js";
import { showSettings } from "./settings-view.js";
import settingsStyles from "./settings.css";
import { showStatistics } from "./statistics-view.js";
import statisticsStyles from "./statistics.css";
import { text } from "./words.js";

/** @typedef {Pick<import("../shell/router.js").View, "content" | "onShown">} Tab */

export const styles = [statisticsStyles, coachStyles, friendsStyles, historyStyles, calendarStyles, settingsStyles];

const TABS = { statistics: showStatistics, history: showHistory, calendar: showCalendar, settings: showSettings };
const NAMES = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));

/** @type {import("../shell/router.js").Place["show"]} */
export async function show(visit) {
  if (visit.path[0] === "friends") return loadFull().then(showFriends);
  if (visit.path.join("/") === "settings/keys") return showKeys(visit);
  const name = NAMES.find((name) => name === visit.path[0]) ?? NAMES[0];
  if (name !== "settings") followEndingsElsewhere(redraw, visit.signal);
  if (name === "statistics" || name === "history") followPastElsewhere(redraw, visit.signal);
  const links = NAMES.map((tab) => {
    const href = tab === NAMES[0] ? "#you" : `#you/${tab}`;
    return h("a", { id: `tab-${tab}`, href, "aria-current": tab === name && "page" }, text(tab));
  });
  const tabs = h("nav", { class: "tabs", "aria-label": text("place_you") }, ...links);
  return { title: text(name), className: name, tabs, ...(await TABS[name](visit)) };
}
