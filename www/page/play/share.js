// Passes on the board that is on the table.

import { loadFull } from "../../engine/full.js";
import { openCopyView } from "../shell/copy-view.js";
import { linkTo } from "../shell/fragment.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
import { text } from "./words.js";

async function linkToBoard() {
  const date = game.summary?.date;
  // On any other link to it, a friend could rehearse the day.
  if (date) return linkTo("daily", date);
  // The save first, since another game may be on the table once the rules have loaded.
  const [save, { rust }] = await Promise.all([game.save(), showWait(loadFull())]);
  return linkTo("board", rust.write_link(save));
}

export async function shareBoard() {
  const url = await linkToBoard();
  openCopyView({ title: text("share_board"), help: text("share_board_help"), content: url, shared: { url } });
}
