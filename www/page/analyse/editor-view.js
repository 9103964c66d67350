// Sets up any position, says where it is impossible, and answers questions about it.

import { describeCell } from "../../board/cell-words.js";
import { h } from "../../common/dom.js";
import { stateOf, withFlagToggled, withSymbol } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { storedDraft } from "../data/draft.js";
import { gameStore } from "../data/game-store.js";
import { describeChosenKeys } from "../data/key-names.js";
import { game } from "../shell/game.js";
import { fileOfText } from "../shell/local-files.js";
import { showRefusal, withdrawRefusal } from "../shell/notice.js";
import { remember } from "../shell/router.js";
import { describeFailure, words } from "../shell/words.js";
import { PositionView } from "../study/position-view.js";
import { describeConflict } from "./answer-words.js";
import { draftOf, draftOfAddress, keepTrail, readDraft, readTrail, textAndCells, withText } from "./editor-draft.js";
import { EditorFields } from "./editor-fields.js";
import { sharePosition } from "./editor-sharing.js";
import { createColumns } from "./file-buttons.js";
import { openFile } from "./open.js";
import { nameSymbol, symbolKeys, SYMBOLS } from "./symbols.js";
import { presentOf, UndoButtons, withStep } from "./undo.js";
import { text, toAnalyse } from "./words.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { BoardState, Coordinates, Fit } from "../../engine/types.js"
 * @import { Draft } from "../data/draft.js"
 */

const WAYS = /** @type {const} */ (["link", "iframe", "script"]);

/** @param {BoardState} state What the player could see of a game. The mines that its end showed are covered again. */
const positionOf = ({ cells, mines }) => ({
  mines,
  cells: cells.map((row) => row.replace(/[*X?]/g, "#").replaceAll("!", "F")),
});

/**
 * New cells are covered.
 * @param {string[]} cells
 * @param {number} rows
 * @param {number} cols
 */
const resized = (cells, rows, cols) =>
  Array.from({ length: rows }, (_, row) => (cells[row] ?? "").slice(0, cols).padEnd(cols, "#"));

/** @type {(key: import("./words.js").Key, onclick: () => unknown) => HTMLElement} */
const createButton = (key, onclick) => h("button", { onclick }, text(key));

class EditorView {
  #build;
  #view;
  #fields;
  #trail = readTrail();
  /** @type {UndoButtons<Draft>} */
  #undo;
  /** @type {{ from: string[], to: string[] } | undefined} A size is changed from the cells before any slip in it. */
  #resizing;
  /** Ends the check of the position before. */
  #checking = new AbortController();
  /** A symbol to set, or nothing to ask "Why?". */
  #tool = "";
  #tools = ["", ...SYMBOLS].map((symbol) => {
    const name = symbol ? nameSymbol(symbol) : text("why");
    return h("button", { "aria-pressed": `${!symbol}`, onclick: () => this.#choose(symbol) }, name);
  });
  #fromOrigin = createButton("from_origin", () => this.#takeOrigin());

  /**
   * @param {FullBuild} build
   * @param {AbortSignal} signal
   */
  constructor(build, signal) {
    const cover = (/** @type {Coordinates} */ cell) => this.#setCell(withSymbol(this.#view.state, cell, "#"), cell);
    const view = new PositionView(build, signal, {
      keysHelp: text("editor_keys"),
      onPress: (cell, flags) => this.#press(cell, flags),
      typed: { ...symbolKeys((cell, symbol) => this.#type(cell, symbol)), Delete: cover, Backspace: cover },
    });
    this.#build = build;
    this.#view = view;
    this.#undo = new UndoButtons(keepTrail, signal);
    this.#fields = new EditorFields({
      onText: (typed) => this.#takeText(typed),
      onSize: (rows, cols) => this.#resize(rows, cols),
      onChange: (changes) => this.#change(changes),
    });
    const hasGame = Boolean(game.summary && game.state?.opened);
    const tools = h("div", { class: "tools", role: "group", "aria-label": text("tools") }, ...this.#tools);
    const ways = WAYS.map((way) => createButton(`share_${way}`, () => this.#share(way, signal)));
    this.content = createColumns(
      [view.board.element, tools, view.stepper, view.words],
      h("div", { class: "row" }, view.oddsButton, view.hintButton, this.#undo.undo, this.#undo.redo),
      this.#fields.element,
      h("h3", {}, text("start_from")),
      h(
        "div",
        { class: "row" },
        hasGame && createButton("from_game", () => this.#takeGame()),
        createButton("from_nothing", () => this.#clear()),
        this.#fromOrigin,
      ),
      hasGame && game.state?.status === "playing" && h("p", { class: "note" }, text("from_game_help")),
      h("h3", {}, text("pass_on")),
      h("div", { class: "row" }, ...ways),
      h(
        "p",
        { class: "note keys" },
        joinSentences([text("editor_keys"), describeChosenKeys(words, ["open", "up", "down", "left", "right"])]),
      ),
    );
    signal.addEventListener("abort", () => this.#checking.abort());
    storedDraft.addEventListener("change", () => this.show(), { signal });
    view.oddsButton.addEventListener("click", () => this.show());
    for (const asking of [view.oddsButton, view.hintButton]) asking.addEventListener("click", () => this.#showBoard());
  }

  get #draft() {
    return presentOf(this.#trail);
  }

  /** @param {Partial<Draft>} changes */
  #change(changes) {
    keepTrail(withStep(this.#trail, { ...this.#draft, ...changes }));
  }

  /** @param {string} typed */
  #takeText(typed) {
    // One insertion of several lines may fire once for each.
    if (typed === this.#draft.text) return;
    const { draft, isLayout } = withText(this.#build, this.#draft, typed);
    this.#change(draft);
    if (isLayout) showRefusal(text("text_is_layout"), { label: text("play"), run: () => openFile(fileOfText(typed)) });
  }

  #showBoard() {
    this.#view.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} symbol */
  #choose(symbol) {
    this.#tool = symbol;
    this.#tools.forEach((tool, index) => (tool.ariaPressed = `${index === SYMBOLS.indexOf(symbol) + 1}`));
    this.show();
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #press(cell, flags) {
    const { state } = this.#view;
    if (flags) this.#setCell(withFlagToggled(state, cell), cell);
    else if (this.#tool) this.#setCell(withSymbol(state, cell, this.#tool), cell);
    else this.#view.press(cell, false);
  }

  /**
   * A typed symbol moves the cursor on, as in text.
   * @param {Coordinates} cell
   * @param {string} symbol
   */
  #type(cell, symbol) {
    this.#setCell(withSymbol(this.#view.state, cell, symbol), cell);
    this.#view.board.advanceCursor();
  }

  /**
   * @param {Position} position
   * @param {Coordinates} changed
   */
  #setCell({ cells }, changed) {
    if (this.#setCells(cells)) this.#view.board.announce(describeCell(words, this.#view.state, changed));
  }

  /**
   * Refuses while the text has an error: the board is then older than the text, and would overwrite it.
   * @param {string[]} cells
   */
  #setCells(cells) {
    const read = readDraft(this.#build, this.#draft);
    const isRefused = "error" in read && read.isInText;
    if (isRefused) {
      this.show();
      showRefusal(joinSentences([this.#fields.problem, text("mend_first")]));
    } else this.#change(textAndCells(cells));
    return !isRefused;
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #resize(rows, cols) {
    const { cells } = this.#draft;
    const from = this.#resizing && `${this.#resizing.to}` === `${cells}` ? this.#resizing.from : cells;
    this.#resizing = { from, to: resized(from, rows, cols) };
    this.#setCells(this.#resizing.to);
  }

  /** @param {Draft} draft */
  #startFrom(draft) {
    this.#change(draft);
    this.#showBoard();
  }

  #clear() {
    this.#startFrom(draftOf({ mines: null, cells: this.#draft.cells.map((row) => "#".repeat(row.length)) }));
  }

  showText() {
    this.#fields.showText();
  }

  #takeOrigin() {
    this.#startFrom(draftOfAddress(this.#build, new URLSearchParams(`${this.#draft.origin}`)));
  }

  #takeGame() {
    const { state } = game;
    if (state?.status === "playing") gameStore.markHelped();
    if (state) this.#startFrom(draftOf(positionOf(state)));
  }

  /**
   * @param {(typeof WAYS)[number]} way
   * @param {AbortSignal} signal
   */
  #share(way, signal) {
    const { problem } = this.#fields;
    if (problem) showRefusal(joinSentences([problem, text("mend_first")]));
    else sharePosition(this.#build, this.#view.state, way, signal);
  }

  /** Shows the draft as it is stored. */
  show() {
    this.#trail = readTrail();
    const draft = this.#draft;
    const read = readDraft(this.#build, draft);
    const problem = "error" in read ? describeFailure(read.error) : "";
    withdrawRefusal();
    this.#checking.abort();
    this.#undo.show(this.#trail);
    this.#fields.show(draft, problem);
    this.#fromOrigin.hidden = !draft.origin;
    if ("position" in read) this.#check(read.position);
    else this.#present({ cells: draft.cells, mines: null, cut: draft.cut }, text("draft_has_error"), false);
  }

  /**
   * @param {Position} position
   * @param {string} said
   * @param {boolean} canAsk
   * @param {Coordinates[]} broken
   */
  #present(position, said, canAsk, broken = []) {
    const view = this.#view;
    view.controller.show(stateOf(position), canAsk);
    view.coach.hideHint();
    view.show({ said, marks: [["broken", broken]] });
    view.board.scrollToShow(broken);
  }

  /** @param {Position} position */
  async #check(position) {
    const { coach } = this.#view;
    const lacksTotal = position.mines === null && coach.findings.wantsOdds;
    if (lacksTotal) coach.showOdds(false);
    const invitation = text(lacksTotal ? "odds_need_total" : this.#tool ? "editor_setting" : "editor_asking");
    /** @type {(fit: Fit) => void} */
    const accept = (fit) => {
      if (fit.type === "fits") this.#present(position, invitation, true);
      else if (fit.type === "numbers") this.#present(position, describeConflict(position, fit), false, fit.numbers);
      else this.#present(position, text("impossible_total", { count: Number(position.mines), ...fit }), false);
    };
    this.#checking = new AbortController();
    const checking = solve(this.#build, "fit_job", [position], this.#checking.signal, accept);
    if (!checking) return;
    this.#present(position, text("thinking"), false);
    await checking.catch((error) => this.#present(position, describeFailure(error), true));
  }
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit A position in its query takes the draft's place, unless the draft
 *   began as that position.
 * @returns {Promise<import("../shell/router.js").View>}
 */
export async function showEditor(build, { query, state, signal }) {
  const brought = query.has("position") && draftOfAddress(build, query);
  // For "Your game".
  await game.ready.catch(() => {});
  const editor = new EditorView(build, signal);
  const onShown = () => {
    // A reload must find the draft, not the position that it began as.
    remember({}, "#analyse/editor");
    const trail = readTrail();
    if (brought && brought.origin !== presentOf(trail).origin) keepTrail(withStep(trail, brought));
    else editor.show();
    if (state?.mendsText) editor.showText();
  };
  return { title: text("editor"), parent: toAnalyse(), className: "study editor", content: editor.content, onShown };
}
