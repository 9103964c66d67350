// The result card's account of a game: a few scores, what it earned, and why it counts for less than it might.

import { safeCellsOf } from "../../common/board-state.js";
import { h, icon } from "../../common/dom.js";
import { gameTime } from "../data/game-time.js";
import { settings } from "../data/settings.js";
import { STAR } from "../shell/icons.js";
import { decimal, percentage } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { dailyNote } from "./daily-note.js";
import { text } from "./words.js";

/**
 * @import { Ending } from "./endings.js"
 * @import { Standing } from "./standing.js"
 * @import { Key } from "./words.js"
 */

/**
 * @param {Key} name
 * @param {string} value
 */
const score = (name, value) => h("div", {}, h("dt", {}, text(name)), h("dd", {}, value));

/** @param {Ending} ending */
function lossScores({ state, summary }) {
  return [
    score("card_cleared", percentage(state.opened / safeCellsOf(state))),
    score("time", gameTime(summary.time_ms)),
  ];
}

/**
 * @param {Ending} ending
 * @param {Standing | undefined} place
 */
function winScores({ summary }, place) {
  const best = place?.best_ms ?? null;
  const streak = summary.date
    ? score("card_daily_streak", decimal(place?.daily?.streak ?? null, 0))
    : summary.kind !== "known" && score("streak", decimal(place?.streak ?? null, 0));
  const gap = { signDisplay: /** @type {const} */ ("exceptZero"), minimumFractionDigits: 3 };
  const against = best !== null && [
    score(place?.records.includes("time") ? "card_old_best" : "card_best", gameTime(best)),
    settings.figures && score("card_gap", ((summary.time_ms - best) / 1000).toLocaleString(words.language, gap)),
  ];
  // The message above has the time, but without milliseconds.
  return [settings.figures && score("time", gameTime(summary.time_ms)), ...(against || []), streak];
}

/**
 * @param {Ending} ending
 * @param {Standing} place
 * @returns {Key[]}
 */
function honoursOf({ summary }, { records, isFirstTime, isCounted, daily }) {
  const day = daily?.days.get(summary.date ?? "");
  const hasStar = isCounted && day?.outcome === "star" && day.time_ms === summary.time_ms;
  const shown = records.filter((record) => settings.figures || record === "time");
  /** @type {Key[]} */
  const first = hasStar ? ["daily_star"] : isFirstTime ? ["card_first_win"] : [];
  return [...first, ...shown.map((record) => /** @type {const} */ (`record_set_${record}`))];
}

/**
 * @param {Ending} ending
 * @param {Standing | undefined} place
 */
function noteOf({ state, summary: { date, no_record } }, place) {
  if (date) {
    if (!place?.daily) return;
    const canStillCount = place.daily.isOpen(date) && !place.daily.isCounted(date);
    return canStillCount ? text("daily_any_try") : dailyNote(place.daily, date);
  }
  // The other reasons go on to say what the game does count towards, which must be so.
  const isTrue = no_record === "help" || place?.isCounted;
  return state.status === "won" && no_record && isTrue ? text(`no_record_${no_record}`) : undefined;
}

/**
 * @param {Ending} ending
 * @param {Standing | undefined} place Once it has been found.
 * @param {HTMLElement} grade
 */
export function describeStanding(ending, place, grade) {
  const scores = ending.state.status === "won" ? winScores(ending, place) : lossScores(ending);
  const honours = place ? honoursOf(ending, place) : [];
  const note = noteOf(ending, place);
  return [
    honours.length > 0 && h("ul", { class: "honours" }, ...honours.map((key) => h("li", {}, icon(STAR), text(key)))),
    h("dl", { class: "figures scores" }, ...scores, grade),
    note && h("p", { class: "note" }, note),
  ];
}
