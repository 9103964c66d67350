// Under a game that has ended: why its time sets no record, and the offers to watch it or try its board again.

import { isOver } from "../../common/board-state.js";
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
  const note = h("p", { class: "note" });
  const bar = h("div", { class: "after-game", hidden: true }, note, watch, retry);
  const show = () => {
    const { state = null, summary } = game;
    const reason = state?.status === "won" && summary?.level && summary.no_record;
    [bar.hidden, note.hidden] = [!isOver(state), !reason];
    note.textContent = reason ? text(`no_record_${reason}`) : "";
    watch.textContent = text("watch_replay");
    retry.textContent = text("retry");
  };
  withLanguage(show);
  for (const type of ["game-new", "game-undo", "game-end"]) game.addEventListener(type, show);
  return bar;
}
