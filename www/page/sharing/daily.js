// The board of the day, and its result.

import { isOver } from "../../common/board-state.js";
import { fromBase64 } from "../../common/storage.js";
import { loadFull } from "../../engine/full.js";
import { showWait } from "../load-view.js";
import { briefNotice, notice } from "../notice.js";
import { putOnTable, shelvedGames, takeBack } from "../shelf/swap.js";
import { seconds } from "../statistics/numbers.js";
import { text } from "../words.js";
import { openCopyView } from "./copy-view.js";
import { linkTo } from "./fragment.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/** The device's calendar date, which is not always that of UTC. */
function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} date */
async function findShelved(date) {
  const { daily_date } = (await loadFull()).rust;
  return (await shelvedGames()).find((entry) => {
    try {
      return daily_date(fromBase64(entry.game)) === date;
    } catch {
      return false;
    }
  });
}

/**
 * Carries on with that date's game if it is on the table or the shelf.
 * @param {MineSweeperElement} game
 */
export async function openDaily(game, date = today()) {
  const { daily_date, daily_game } = (await showWait(loadFull())).rust;
  if (daily_date(await game.save()) !== date) {
    const shelved = await findShelved(date);
    await (shelved ? takeBack(game, shelved) : putOnTable(game, daily_game(date)));
  }
  if (await offerResult(game)) return;
  const withdraw = briefNotice(text("daily_opened", { date }));
  for (const type of ["game-move", "game-new"]) game.addEventListener(type, withdraw, { once: true });
}

/**
 * @param {MineSweeperElement} game
 * @returns {Promise<boolean>} False unless a finished daily game is on the table.
 */
export async function offerResult(game) {
  const { daily_date } = (await loadFull()).rust;
  const date = daily_date(await game.save());
  const { state, summary } = game;
  if (!date || !summary || !isOver(state)) return false;
  const open = () => {
    const content = [
      text("daily_heading", { date }),
      text(state?.status === "won" ? "daily_won" : "daily_lost", {
        seconds: seconds(summary.time_ms),
        help: text(summary.assisted ? "daily_assisted" : "daily_unassisted"),
      }),
      linkTo("daily", date),
    ].join("\n");
    openCopyView({ title: text("daily_result"), help: text("daily_result_help"), content, shared: { text: content } });
  };
  const withdraw = notice(text("daily_over"), [{ label: text("share_result"), run: open }]);
  game.addEventListener("game-new", withdraw, { once: true });
  return true;
}
