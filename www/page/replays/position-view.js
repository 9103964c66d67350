// A position from a file, with its odds, a hint and "Why?".

import { stateOf } from "../../common/position-text.js";
import { h } from "../../common/dom.js";
import { openLearning } from "../learn/open.js";
import { verdictOf } from "../study/analysis.js";
import { isCovered, Tutor } from "../study/tutor.js";
import { text } from "../words.js";
import { createPlayButton, createSaveButtons, openStudyDialog } from "./study-dialog.js";

/**
 * @param {import("../../widget/element.js").MineSweeperElement} game
 * @param {import("./study-dialog.js").Source} source
 * @param {{ rows: number, cols: number, mines: number, cells: string[], hasLayout: boolean }} position
 */
export function openPosition(game, source, { hasLayout, rows, cols, mines, cells }) {
  const state = stateOf({ cells, mines });
  const life = new AbortController();
  /** @type {Tutor} */
  const tutor = new Tutor(source.build, life.signal, {
    keysHelp: text("why_keys"),
    onPress: (cell) => isCovered(state, cell) && tutor.analysis.why(cell, verdictOf),
  });
  const { analysis } = tutor;
  const play = () => game.load(source.file.write("save"), { wait: true });
  const edit = h(
    "button",
    { onclick: () => openLearning((views) => views.openEditor(game, state)) },
    text("edit_position"),
  );

  openStudyDialog(game, text("position"), { rows, cols }, life, {
    main: [tutor.board.element, analysis.stepper, analysis.words],
    side: [
      h(
        "div",
        { class: "row" },
        analysis.oddsButton,
        analysis.hintButton,
        edit,
        hasLayout && createPlayButton(text("play_on"), game, play),
      ),
      h("p", { class: "about" }, text("board_size", { rows, cols, count: mines })),
      h("p", { class: "note" }, text("why_help")),
      !hasLayout && h("p", { class: "note" }, text("position_has_no_mines")),
      createSaveButtons(source, hasLayout ? ["mbf", "mine"] : ["mine"]),
    ],
  });
  life.signal.addEventListener("abort", () => source.file.free());
  tutor.show(state);
  analysis.showOdds(true);
  analysis.toggleHint();
}
