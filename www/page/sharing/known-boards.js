// Boards that are known before they are played: links that hold one, and a second try at an earlier game's.

import { isOver } from "../../common/board-state.js";
import { fromBase64 } from "../../common/storage.js";
import { loadFull } from "../../engine/full.js";
import { showWait } from "../load-view.js";
import { shelvedGames } from "../shelf/keeper.js";
import { takeBack } from "../shelf/swap.js";
import { text } from "../words.js";
import { openCopyView } from "./copy-view.js";
import { linkTo } from "./fragment.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/** @param {Uint8Array} save */
export async function shareBoard(save) {
  const { write_link } = (await showWait(loadFull())).rust;
  const url = linkTo("board", write_link(save));
  openCopyView({ title: text("share_board"), help: text("share_board_help"), content: url, shared: { url } });
}

/**
 * Carries on with the unfinished game on a board, from the table or the shelf, or else starts one.
 * @param {MineSweeperElement} game
 * @param {Uint8Array} fresh A game on that board.
 */
export async function resumeOrStart(game, fresh) {
  const { is_play_of } = (await loadFull()).rust;
  if (is_play_of(await game.save(), fresh) && !isOver(game.state)) return;
  const shelved = (await shelvedGames()).find((entry) => {
    try {
      return is_play_of(fromBase64(entry.game), fresh);
    } catch {
      return false;
    }
  });
  await (shelved ? takeBack(game, shelved) : game.load(fresh));
}

/**
 * @param {MineSweeperElement} game
 * @param {string} encoded
 */
export async function openBoard(game, encoded) {
  const { read_link } = (await showWait(loadFull())).rust;
  await resumeOrStart(game, read_link(encoded));
}

/**
 * @param {MineSweeperElement} game
 * @param {Uint8Array} save
 */
export async function retry(game, save) {
  await game.load((await showWait(loadFull())).rust.retry_game(save));
  game.focus();
}
