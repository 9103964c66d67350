// A position from a file, with its odds, a hint and "Why?".

import { h } from "../../common/dom.js";
import { stateOf, writePosition } from "../../common/position-text.js";
import { playSave } from "../data/to-table.js";
import { PositionView } from "../study/position-view.js";
import { createColumns, createPlayButton, createSaveButtons } from "./file-buttons.js";
import { text, toAnalyse } from "./words.js";

/**
 * @param {import("./file-buttons.js").Source} source
 * @param {import("../shell/router.js").Visit} visit
 * @returns {import("../shell/router.js").View}
 */
export function showPosition(source, { signal }) {
  const { rows, cols, mines, cells, layout } = source.file.report();
  const state = stateOf({ cells: cells ?? [], mines: mines ?? NaN });
  const view = new PositionView(source.build, signal, { keysHelp: text("why_keys") });
  const href = `#analyse/editor?${new URLSearchParams(writePosition(state))}`;
  const play = layout && createPlayButton(text("play_on"), () => playSave(source.file.write("save"), { wait: true }));
  const content = createColumns(
    [view.board.element, view.stepper, view.words],
    h(
      "div",
      { class: "row" },
      view.oddsButton,
      view.hintButton,
      h("a", { class: "button", href }, text("edit_position")),
      play,
    ),
    h("p", { class: "about" }, text("board_size", { rows, cols, count: state.mines })),
    h("p", { class: "note" }, text("why_help")),
    !layout && h("p", { class: "note" }, text("position_has_no_mines")),
    createSaveButtons(source, layout ? ["mbf", "mine"] : ["mine"]),
  );
  const onShown = () => {
    view.controller.show(state);
    view.showOdds(true);
    view.toggleHint();
  };
  return { title: text("position"), parent: toAnalyse(), className: "study", content, onShown };
}
