// Boards that are known before they are played: links that hold one, and a second try at an earlier game's.

import { loadFull } from "../../engine/full.js";
import { showWait } from "../load-view.js";
import { putOnTable } from "../shelf/swap.js";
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
 * @param {MineSweeperElement} game
 * @param {string} encoded
 */
export async function openBoard(game, encoded) {
  const { read_link } = (await showWait(loadFull())).rust;
  await putOnTable(game, read_link(encoded));
}

/**
 * @param {MineSweeperElement} game
 * @param {Uint8Array} save
 */
export async function retry(game, save) {
  await putOnTable(game, (await showWait(loadFull())).rust.retry_game(save));
  game.focus();
}
