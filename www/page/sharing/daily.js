// The board of the day, and its result: that of the first try.

import { isOver } from "../../common/board-state.js";
import { fill, h } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { today } from "../daily/dates.js";
import { wasBegun } from "../daily/first-try.js";
import { dailyStreak } from "../daily/streak.js";
import { showWait } from "../load-view.js";
import { notice } from "../notice.js";
import { calendarDate, seconds } from "../numbers.js";
import { readTotals } from "../statistics/totals.js";
import { text } from "../words.js";
import { openCopyView } from "./copy-view.js";
import { linkTo } from "./fragment.js";
import { resumeOrStart } from "./known-boards.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/** Under the board and not a notice, since one that came late would move the marked start from under a finger. */
const warning = h("p", { class: "daily-warning", slot: "aside", role: "alert" });
const withdrawWarning = () => warning.remove();

/**
 * @param {MineSweeperElement} game
 * @param {string} date As in an address.
 * @param {boolean} isAgain Whether to start again if that board is on the table, finished.
 */
export async function openDaily(game, date = today(), isAgain = false) {
  const { daily_game, is_play_of } = (await showWait(loadFull())).rust;
  const fresh = daily_game(date);
  if (isAgain || !is_play_of(await game.save(), fresh)) await resumeOrStart(game, fresh);
  // Not waited for: a link's board takes no click until this returns, and a long history is slow to read.
  warnIfNotCounted(game);
}

/**
 * Tells the player of a game that is not the first try or has come early.
 * @param {MineSweeperElement} game
 */
async function warnIfNotCounted(game) {
  const { date, assisted } = game.summary ?? {};
  if (!date) return;
  // Asked before the player can move. An undo can take the first try itself back to the start.
  const isRestart = game.state?.status === "ready" && !assisted && wasBegun(date);
  const { days } = await readTotals();
  if (game.summary?.date !== date || isOver(game.state)) return;
  const key = days[date] ? "daily_repeat" : isRestart ? "daily_begun" : date > today() && "daily_early";
  if (!key) return;
  const share = days[date] && h("button", { onclick: () => shareDailyResult(date) }, text("share_result"));
  fill(warning, h("span", {}, text(key)), share);
  game.append(warning);
  // At the end, the result card says it.
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, withdrawWarning, { once: true });
}

/** @param {import("../../engine/types.js").DayStanding} day */
function streakLine({ outcome, streak }) {
  if (outcome === "off_day" || outcome === "restarted") return text(`daily_shared_${outcome}`);
  return streak > 0 && text("daily_shared_streak", { count: streak });
}

/**
 * Opens a day's result, to be passed on.
 * @param {string} date
 * @param {MineSweeperElement} [game] Its finished game stands in for a result that an earlier release stored undated.
 */
export async function shareDailyResult(date, game) {
  const day = dailyStreak(await showWait(readTotals())).days.get(date);
  const onTable = game?.summary?.date === date &&
    isOver(game.state) && { ...game.summary, won: game.state?.status === "won" };
  const result = day?.result ?? onTable;
  if (!result) return void notice(text("daily_no_result"));
  const outcome = /** @type {const} */ (`daily_${result.won ? "won" : "lost"}${result.assisted ? "_assisted" : ""}`);
  const lines = [
    text("daily_heading", { date: calendarDate(date) }),
    text(outcome, { seconds: seconds(result.time_ms) }),
    day && streakLine(day),
    linkTo("daily", date),
  ];
  const content = lines.filter(Boolean).join("\n");
  openCopyView({ title: text("daily_result"), help: text("daily_result_help"), content, shared: { text: content } });
}
