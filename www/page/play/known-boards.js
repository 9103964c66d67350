// Puts a link's board, or that of a day, on the table.

import { isOver } from "../../common/board-state.js";
import { fill, h } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { shareDailyResult } from "../data/daily-result.js";
import { gameStore } from "../data/game-store.js";
import { playsOfBoard, resumeOrStart } from "../data/to-table.js";
import { readTotals } from "../data/totals.js";
import { today } from "../shell/dates.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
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
  if (isAgain || !is_play_of(await game.save(), fresh)) await resumeOrStart(fresh);
  // Not waited for: a link's board takes no click until this returns, and a long history is slow to read.
  warnIfNotCounted(fresh);
}

/** @param {string} encoded */
export async function openLink(encoded) {
  await resumeOrStart((await showWait(loadFull())).rust.read_link(encoded));
}

/**
 * Tells the player of a game that is not the first try or has come early.
 * @param {Uint8Array} fresh
 */
async function warnIfNotCounted(fresh) {
  const date = game.summary?.date;
  if (!date) return;
  const [{ days }, tries] = await Promise.all([readTotals(), playsOfBoard(fresh)]);
  if (game.summary?.date !== date || isOver(game.state)) return;
  const own = tries.find(({ id }) => id === gameStore.playId);
  const isRestart = own ? own.is_repeat : tries.length > 0;
  const key = days[date] ? "daily_repeat" : isRestart ? "daily_begun" : date > today() && "daily_early";
  if (!key) return;
  const share = days[date] && h("button", { onclick: () => shareDailyResult(date) }, text("share_result"));
  fill(warning, h("span", {}, text(key)), share);
  game.append(warning);
  // At the end, the result card says it.
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, withdrawWarning, { once: true });
}
