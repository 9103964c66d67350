// A position from a file, with its odds and a hint.

import { ReadOnlyBoard } from "../../board/read-only-board.js";
import { h, setText } from "../../common/dom.js";
import { text } from "../words.js";
import { Analysis } from "./analysis.js";
import { createPlayButton, createSaveButtons, openStudyDialog } from "./study-dialog.js";
import { boardWords } from "./study-words.js";

/**
 * @param {import("../../widget/element.js").MineSweeperElement} game
 * @param {import("./study-dialog.js").Source} source
 * @param {{ rows: number, cols: number, mines: number, cells: string[], hasLayout: boolean }} position
 */
export function openPosition(game, source, { hasLayout, ...position }) {
  /** @type {import("../../engine/types.js").BoardState} */
  const state = { ...position, status: "playing", flags: 0, opened: 0, generator: null };
  const life = new AbortController();
  const board = new ReadOnlyBoard(boardWords, document.documentElement.dataset.theme);
  const caption = h("p", { class: "caption", role: "status" });
  const analysis = new Analysis(
    source.build,
    (focus) => {
      const { overlay, sentence } = analysis;
      board.show({ state, ...overlay });
      if (focus) board.scrollToShow(focus);
      setText(caption, sentence || (overlay.odds ? boardWords.text("odds_legend") : ""));
    },
    life.signal,
  );
  const play = () => game.load(source.file.write("save"), { wait: true });

  const { rows, cols, mines } = position;
  openStudyDialog(game, text("position"), { rows, cols }, life, {
    main: [board.element, caption],
    side: [
      h("div", { class: "row" }, ...analysis.buttons, hasLayout && createPlayButton(text("play_on"), game, play)),
      h("p", { class: "about" }, text("board_size", { rows, cols, count: mines })),
      !hasLayout && h("p", { class: "note" }, text("position_has_no_mines")),
      createSaveButtons(source, hasLayout ? ["mbf", "mine"] : ["mine"]),
    ],
  });
  life.signal.addEventListener("abort", () => source.file.free());
  board.connect(life.signal);
  analysis.study(state);
  analysis.showOdds(true);
  analysis.hint();
}
