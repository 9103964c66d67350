// The two things to do with a game that has ended: watch it, or try its board again.

import { h } from "../../common/dom.js";
import { loadView, reportLoadFailure } from "../load-view.js";
import { text, withLanguage } from "../words.js";

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export function createAfterGame(game) {
  // Each saves at the click, since another game may be on the table once its code has loaded.
  const watch = h("button", {
    async onclick() {
      const save = game.save();
      (await loadView(import("./open.js")))?.openBytes(game, "", () => save);
    },
  });
  const retry = h("button", {
    async onclick() {
      const save = game.save();
      (await loadView(import("../sharing/known-boards.js")))?.retry(game, await save).catch(reportLoadFailure);
    },
  });
  withLanguage(() => {
    watch.textContent = text("watch_replay");
    retry.textContent = text("retry");
  });
  const bar = h("div", { class: "after-game", hidden: true }, watch, retry);
  for (const type of ["game-new", "game-undo", "game-end"]) {
    game.addEventListener(type, () => (bar.hidden = game.state?.status !== "won" && game.state?.status !== "lost"));
  }
  return bar;
}
