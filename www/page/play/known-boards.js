// Puts a link's board, or that of a day, on the table.

import { leavePuzzle } from "../../common/board-attributes.js";
import { isOver } from "../../common/board-state.js";
import { fill, h } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { shareDailyResult } from "../data/daily-result.js";
import { readDailyStreak } from "../data/daily-streak.js";
import { resumeOrStart } from "../data/to-table.js";
import { today } from "../shell/dates.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
import { dailyNote } from "./daily-note.js";
import { text } from "./words.js";

/** Under the board and not a notice, since one that came late would move the marked start from under a finger. */
const warning = h("p", { class: "daily-warning", slot: "aside", role: "alert" });
const withdrawWarning = () => warning.remove();

/**
 * @param {string} date As in an address.
 * @param {boolean} isAgain Whether to start again if that board is on the table, finished.
 */
export async function openDaily(date = today(), isAgain = false) {
  const { daily_game, is_play_of } = (await showWait(loadFull())).rust;
  const fresh = daily_game(date);
  leavePuzzle(game);
  if (isAgain || !is_play_of(await game.save(), fresh)) await resumeOrStart(fresh);
  // Not waited for: a link's board takes no click until this returns, and a long history is slow to read.
  noteDay();
}

/** @param {string} encoded */
export async function openLink(encoded) {
  const fresh = (await showWait(loadFull())).rust.read_link(encoded);
  leavePuzzle(game);
  await resumeOrStart(fresh);
}

/** Says so if the day is won already, is too far from today, or is not the one that the streak needs. */
export async function noteDay() {
  const date = game.summary?.date;
  if (!date) return;
  const daily = await readDailyStreak();
  if (game.summary?.date !== date || isOver(game.state)) return;
  const isCounted = daily.isCounted(date);
  const note = isCounted ? text("daily_repeat") : dailyNote(daily, date);
  if (!note) return;
  const share = isCounted && h("button", { onclick: () => shareDailyResult(date) }, text("share_result"));
  fill(warning, h("span", {}, note), share);
  game.append(warning);
  // At the end, the result card says it.
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, withdrawWarning, { once: true });
}
