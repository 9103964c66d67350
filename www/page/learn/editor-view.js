// Sets up any position, says where it is impossible, and answers questions about it.

import { describeCell } from "../../board/cell-words.js";
import { h } from "../../common/dom.js";
import { readPosition, stateOf, withFlagToggled, withSymbol } from "../../common/position-text.js";
import { HELP_EVENT } from "../../common/private-events.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { createFilePicker, readToLimit } from "../local-files.js";
import { showRefusal, withdrawRefusal } from "../notice.js";
import { fitToBoard, openStudyDialog } from "../replays/study-dialog.js";
import { boardWords, describeFailure } from "../replays/study-words.js";
import { verdictOf } from "../study/analysis.js";
import { isCovered, Tutor } from "../study/tutor.js";
import { text as pageText } from "../words.js";
import { EditorFields } from "./editor-fields.js";
import { sharePosition } from "./editor-sharing.js";
import { build, text } from "./frame.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { BoardState, Coordinates, Fit } from "../../engine/types.js"
 * @import { MineSweeperElement } from "../../widget/element.js"
 */

const SYMBOLS = [..."#F012345678"];
const WAYS = /** @type {const} */ (["link", "script", "iframe"]);

/** The position as it was left, so that closing the editor by a slip loses nothing. At first it is an example. */
let kept = readPosition("#####/11211/00000", null);

/**
 * What the player could see of a game. The mines that its end showed are covered again.
 * @param {BoardState} state
 */
const positionOf = ({ cells, mines }) => ({
  mines,
  cells: cells.map((row) => row.replace(/[*X?]/g, "#").replaceAll("!", "F")),
});

class EditorView {
  #game;
  #life = new AbortController();
  /** Ends the check of the position before. */
  #checking = new AbortController();
  /** A symbol to set, or nothing to ask "Why?". */
  #tool = "";
  #tools = ["", ...SYMBOLS].map((symbol) => {
    const name =
      symbol === "#" ? text("tool_covered") : symbol === "F" ? text("tool_flag") : symbol || boardWords.text("why");
    return h("button", { "aria-pressed": `${!symbol}`, onclick: () => this.#choose(symbol) }, name);
  });
  #fields = new EditorFields((position) => this.#show(position));
  #tutor = new Tutor(build, this.#life.signal, {
    keysHelp: text("editor_keys"),
    onPress: (cell, flags) => this.#press(cell, flags),
    keys: Object.fromEntries(
      [..."#012345678", "Delete", "Backspace"].map((key) => [key, (cell) => this.#type(cell, key)]),
    ),
  });
  #dialog;

  /**
   * @param {MineSweeperElement} game
   * @param {Position} position
   */
  constructor(game, position) {
    this.#game = game;
    const { board, analysis } = this.#tutor;
    /** @type {(key: import("./frame.js").Key, onclick: () => unknown) => HTMLElement} */
    const button = (key, onclick) => h("button", { onclick }, text(key));
    const hasGame = Boolean(game.summary && game.state?.opened);
    const clear = () => this.#take({ mines: NaN, cells: kept.cells.map((row) => "#".repeat(row.length)) });
    this.#dialog = openStudyDialog(game, pageText("editor"), stateOf(position), this.#life, {
      main: [
        board.element,
        h("div", { class: "tools", role: "group", "aria-label": text("tools") }, ...this.#tools),
        analysis.stepper,
        analysis.words,
      ],
      side: [
        h("div", { class: "row" }, analysis.oddsButton, analysis.hintButton),
        this.#fields.element,
        h("h3", {}, text("start_from")),
        h(
          "div",
          { class: "row" },
          hasGame && button("from_game", () => this.#takeGame()),
          ...createFilePicker(text("from_file"), {}, (file) => this.#takeFile(file)),
          button("from_nothing", clear),
        ),
        hasGame && game.state?.status === "playing" && h("p", { class: "note" }, text("from_game_help")),
        h("h3", {}, text("pass_on")),
        h(
          "div",
          { class: "row" },
          ...WAYS.map((way) => button(`share_${way}`, () => sharePosition(kept, way, this.#life.signal))),
        ),
        h("p", { class: "note keys" }, text("editor_keys")),
      ],
    });
    this.#dialog.classList.add("editor");
    this.#life.signal.addEventListener("abort", () => this.#checking.abort());
    analysis.oddsButton.addEventListener("click", () => this.#show(kept));
    for (const asking of [analysis.oddsButton, analysis.hintButton])
      asking.addEventListener("click", () => board.element.scrollIntoView({ block: "nearest" }));
    this.#take(position);
  }

  /** @param {string} symbol */
  #choose(symbol) {
    this.#tool = symbol;
    this.#tools.forEach((tool, index) => (tool.ariaPressed = `${index === SYMBOLS.indexOf(symbol) + 1}`));
    this.#show(kept);
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #press(cell, flags) {
    const { state, analysis } = this.#tutor;
    if (flags) this.#take(withFlagToggled(state, cell), cell);
    else if (this.#tool) this.#take(withSymbol(state, cell, this.#tool), cell);
    else if (isCovered(state, cell)) analysis.why(cell, verdictOf);
  }

  /**
   * A typed symbol moves the cursor on, as in text.
   * @param {Coordinates} cell
   * @param {string} key
   */
  #type(cell, key) {
    this.#take(withSymbol(this.#tutor.state, cell, key.length === 1 ? key : "#"), cell);
    if (key.length === 1) this.#tutor.board.advanceCursor();
  }

  #takeGame() {
    const { state } = this.#game;
    if (state?.status === "playing") this.#game.dispatchEvent(new Event(HELP_EVENT));
    if (state) this.#take(positionOf(state));
  }

  /** @param {File} file */
  async #takeFile(file) {
    withdrawRefusal();
    try {
      const opened = build.rust.open_file(await readToLimit(file), file.name);
      const { cells, mines } = opened.report();
      opened.free();
      if (cells) this.#take({ cells, mines });
      else showRefusal(text("file_is_no_position"));
    } catch (error) {
      showRefusal(pageText("file_refused", { reason: describeFailure(error) }));
    }
  }

  /**
   * @param {Position} position One that was not typed into the fields.
   * @param {Coordinates} [changed]
   */
  #take(position, changed) {
    this.#fields.show(position);
    this.#show(position);
    if (changed) this.#tutor.board.announce(describeCell(boardWords, this.#tutor.state, changed));
    else this.#tutor.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Position} position */
  async #show({ cells, mines }) {
    const [state, tutor] = [stateOf((kept = { cells, mines })), this.#tutor];
    withdrawRefusal();
    fitToBoard(this.#dialog, state);
    const lacksTotal = Number.isNaN(mines) && tutor.analysis.wantsOdds;
    if (lacksTotal) tutor.analysis.showOdds(false);
    const usual = text(lacksTotal ? "odds_need_total" : this.#tool ? "editor_setting" : "editor_asking");
    this.#checking.abort();
    this.#checking = new AbortController();
    /** @type {(fit: Fit) => void} */
    const accept = (fit) => {
      if (fit.type === "fits") tutor.show(state, { said: usual });
      else if (fit.type === "total")
        tutor.show(state, { said: text("impossible_total", { count: mines, fitting: fit.fitting }), canAsk: false });
      else {
        const named = fit.numbers.slice(0, 3).map((cell) => describeCell(boardWords, state, cell));
        const said = joinSentences([text("impossible_numbers", { count: fit.numbers.length }), ...named]);
        tutor.show(state, { said, marks: [["broken", fit.numbers]], canAsk: false });
        tutor.board.scrollToShow(fit.numbers);
      }
    };
    const checking = solve(build, "fit_job", [state], this.#checking.signal, accept);
    if (!checking) return;
    tutor.show(state, { said: boardWords.text("thinking"), canAsk: false });
    await checking.catch((error) => tutor.show(state, { said: describeFailure(error) }));
  }
}

/**
 * @param {MineSweeperElement} game
 * @param {Position} [position] Without it, a puzzle that is on the table, or else the position that was left.
 */
export function openEditor(game, position) {
  new EditorView(game, position ?? (game.hasAttribute("position") ? game.state : null) ?? kept);
}
