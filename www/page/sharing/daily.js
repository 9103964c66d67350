// The board of the day, and its result: that of the first try.

import { isOver } from "../../common/board-state.js";
import { loadFull } from "../../engine/full.js";
import { showWait } from "../load-view.js";
import { notice } from "../notice.js";
import { seconds, today } from "../statistics/numbers.js";
import { readTotals } from "../statistics/totals.js";
import { keyOf } from "../storage/format.js";
import { text } from "../words.js";
import { openCopyView } from "./copy-view.js";
import { linkTo } from "./fragment.js";
import { resumeOrStart } from "./known-boards.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

let withdrawOffer = () => {};

/**
 * @param {MineSweeperElement} game
 * @param {string} date As in an address.
 */
export async function openDaily(game, date = today()) {
  const { daily_game, is_play_of } = (await showWait(loadFull())).rust;
  const fresh = daily_game(date);
  // A finished one stays too, with its result.
  if (!is_play_of(await game.save(), fresh)) await resumeOrStart(game, fresh);
  await offerResult(game);
}

/**
 * @param {string} date
 * @param {Pick<import("../statistics/result.js").Result, "won" | "time_ms" | "assisted">} result
 */
function share(date, { won, time_ms, assisted }) {
  const help = text(assisted ? "daily_assisted" : "daily_unassisted");
  const outcome = text(won ? "daily_won" : "daily_lost", { seconds: seconds(time_ms), help });
  const content = [text("daily_heading", { date }), outcome, linkTo("daily", date)].join("\n");
  openCopyView({ title: text("daily_result"), help: text("daily_result_help"), content, shared: { text: content } });
}

/**
 * Offers the day's result, if a daily game is on the table and that day has one.
 * @param {MineSweeperElement} game
 */
export async function offerResult(game) {
  const { days } = await readTotals();
  const { state, summary } = game;
  if (!summary?.date) return;
  const { date, id, endings } = summary;
  // An earlier release stored its result without the date.
  const first = days[date] ?? (isOver(state) && { ...summary, id: keyOf(id), won: state?.status === "won" });
  if (!first) return;
  const isRepeat = first.id !== keyOf(id) || endings > 1;
  const run = () => share(date, first);
  withdrawOffer();
  withdrawOffer = notice(text(isRepeat ? "daily_repeat" : "daily_over"), [{ label: text("share_result"), run }]);
  game.addEventListener("game-new", () => withdrawOffer(), { once: true });
}
