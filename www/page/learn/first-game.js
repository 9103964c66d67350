// The game that the first lessons end in. It leaves the player's choice of size and kind as it is.

import { isUnfinished } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { playSave } from "../data/to-table.js";
import { openDialog } from "../shell/dialog.js";
import { game } from "../shell/game.js";
import { go } from "../shell/router.js";
import { text } from "./words.js";

/** @import { FullBuild } from "../../engine/full.js" */

/** @param {FullBuild} build */
function playEasyGame({ rust }) {
  // Single numbers clear an easy board, and they are all that has been taught.
  const easy = rust.new_game({ level: "beginner", logic: "easy" });
  const save = rust.save_game(easy);
  easy.free();
  return playSave(save);
}

/** @param {FullBuild} build It asks first if a game is under way. */
export async function offerFirstGame(build) {
  await game.ready;
  if (!game.state || !isUnfinished(game.state)) return playEasyGame(build);
  const start = h("button", { class: "primary", onclick: () => playEasyGame(build) }, text("first_game_start"));
  const goBack = h("button", { onclick: () => go("") }, text("go_back"));
  const question = h("p", {}, text("first_game_replaces"));
  openDialog(text("lesson_play"), "", question, h("div", { class: "row" }, start, goBack));
}
