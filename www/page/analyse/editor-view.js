// Sets up any position, says where it is impossible, and answers questions about it.

import { describeCell } from "../../board/cell-words.js";
import { h } from "../../common/dom.js";
import { readPosition, stateOf, withFlagToggled, withSymbol, writePosition } from "../../common/position-text.js";
import { PREFIX } from "../../common/storage.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { gameStore } from "../data/game-store.js";
import { game } from "../shell/game.js";
import { withdrawRefusal } from "../shell/notice.js";
import { remember } from "../shell/router.js";
import { describeFailure, words } from "../shell/words.js";
import { PositionView } from "../study/position-view.js";
import { EditorFields } from "./editor-fields.js";
import { sharePosition } from "./editor-sharing.js";
import { createColumns } from "./file-buttons.js";
import { text, toAnalyse } from "./words.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { BoardState, Coordinates, Fit } from "../../engine/types.js"
 */

const SYMBOLS = [..."#F012345678"];
const WAYS = /** @type {const} */ (["link", "script", "iframe"]);
/** In sessionStorage, as an address's parameters. */
const DRAFT = `${PREFIX}draft`;

/** The position as it was left. At first it is an example. */
let draft = "position=#####/11211/00000";

/** @param {Position} [position] Becomes the draft. Either way, this gives the draft. */
function keepDraft(position) {
  if (position) draft = `${new URLSearchParams(writePosition(position))}`;
  try {
    if (position) sessionStorage.setItem(DRAFT, draft);
    else draft = sessionStorage.getItem(DRAFT) ?? draft;
  } catch {
    // It then lasts until the page is left.
  }
  return new URLSearchParams(draft);
}

/** @param {BoardState} state What the player could see of a game. The mines that its end showed are covered again. */
const positionOf = ({ cells, mines }) => ({
  mines,
  cells: cells.map((row) => row.replace(/[*X?]/g, "#").replaceAll("!", "F")),
});

class EditorView {
  #build;
  #view;
  #fields;
  /** Ends the check of the position before. */
  #checking = new AbortController();
  /** A symbol to set, or nothing to ask "Why?". */
  #tool = "";
  #tools = ["", ...SYMBOLS].map((symbol) => {
    const name = symbol === "#" ? text("tool_covered") : symbol === "F" ? text("tool_flag") : symbol || text("why");
    return h("button", { "aria-pressed": `${!symbol}`, onclick: () => this.#choose(symbol) }, name);
  });

  /**
   * @param {FullBuild} build
   * @param {AbortSignal} signal
   */
  constructor(build, signal) {
    const typedKeys = [..."#012345678", "Delete", "Backspace"];
    const view = new PositionView(build, signal, {
      keysHelp: text("editor_keys"),
      onPress: (cell, flags) => this.#press(cell, flags),
      keys: Object.fromEntries(typedKeys.map((key) => [key, (cell) => this.#type(cell, key)])),
    });
    this.#build = build;
    this.#view = view;
    this.#fields = new EditorFields(build, (position) => this.#show(position));
    /** @type {(key: import("./words.js").Key, onclick: () => unknown) => HTMLElement} */
    const button = (key, onclick) => h("button", { onclick }, text(key));
    const hasGame = Boolean(game.summary && game.state?.opened);
    const clear = () => this.take({ mines: NaN, cells: view.state.cells.map((row) => "#".repeat(row.length)) });
    const tools = h("div", { class: "tools", role: "group", "aria-label": text("tools") }, ...this.#tools);
    const ways = WAYS.map((way) => button(`share_${way}`, () => sharePosition(build, view.state, way, signal)));
    this.content = createColumns(
      [view.board.element, tools, view.stepper, view.words],
      h("div", { class: "row" }, view.oddsButton, view.hintButton),
      this.#fields.element,
      h("h3", {}, text("start_from")),
      h("div", { class: "row" }, hasGame && button("from_game", () => this.#takeGame()), button("from_nothing", clear)),
      hasGame && game.state?.status === "playing" && h("p", { class: "note" }, text("from_game_help")),
      h("h3", {}, text("pass_on")),
      h("div", { class: "row" }, ...ways),
      h("p", { class: "note keys" }, text("editor_keys")),
    );
    signal.addEventListener("abort", () => this.#checking.abort());
    view.oddsButton.addEventListener("click", () => this.#show(view.state));
    for (const asking of [view.oddsButton, view.hintButton]) asking.addEventListener("click", () => this.#showBoard());
  }

  #showBoard() {
    this.#view.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} symbol */
  #choose(symbol) {
    this.#tool = symbol;
    this.#tools.forEach((tool, index) => (tool.ariaPressed = `${index === SYMBOLS.indexOf(symbol) + 1}`));
    this.#show(this.#view.state);
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   */
  #press(cell, flags) {
    const { state } = this.#view;
    if (flags) this.take(withFlagToggled(state, cell), cell);
    else if (this.#tool) this.take(withSymbol(state, cell, this.#tool), cell);
    else this.#view.press(cell, false);
  }

  /**
   * A typed symbol moves the cursor on, as in text.
   * @param {Coordinates} cell
   * @param {string} key
   */
  #type(cell, key) {
    this.take(withSymbol(this.#view.state, cell, key.length === 1 ? key : "#"), cell);
    if (key.length === 1) this.#view.board.advanceCursor();
  }

  #takeGame() {
    const { state } = game;
    if (state?.status === "playing") gameStore.markHelped();
    if (state) this.take(positionOf(state));
  }

  /**
   * @param {Position} position One that was not typed into the fields.
   * @param {Coordinates} [changed]
   */
  take(position, changed) {
    this.#fields.show(position);
    this.#show(position);
    if (changed) this.#view.board.announce(describeCell(words, this.#view.state, changed));
    else this.#showBoard();
  }

  /** @param {Position} position */
  async #show(position) {
    const state = stateOf(position);
    const view = this.#view;
    /** @type {(said: string, canAsk: boolean, broken?: Coordinates[]) => void} */
    const present = (said, canAsk, broken = []) => {
      view.controller.show(state, canAsk);
      view.coach.hideHint();
      view.show({ said, marks: [["broken", broken]] });
      view.board.scrollToShow(broken);
    };
    keepDraft(position);
    withdrawRefusal();
    const lacksTotal = Number.isNaN(state.mines) && view.coach.findings.wantsOdds;
    if (lacksTotal) view.coach.showOdds(false);
    this.#checking.abort();
    this.#checking = new AbortController();
    /** @type {(fit: Fit) => void} */
    const accept = (fit) => {
      if (fit.type === "fits")
        return present(text(lacksTotal ? "odds_need_total" : this.#tool ? "editor_setting" : "editor_asking"), true);
      if (fit.type === "total")
        return present(text("impossible_total", { count: state.mines, fitting: fit.fitting }), false);
      const named = fit.numbers.slice(0, 3).map((cell) => describeCell(words, state, cell));
      present(joinSentences([text("impossible_numbers", { count: fit.numbers.length }), ...named]), false, fit.numbers);
    };
    const checking = solve(this.#build, "fit_job", [state], this.#checking.signal, accept);
    if (!checking) return;
    present(text("thinking"), false);
    await checking.catch((error) => present(describeFailure(error), true));
  }
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit A position in its query takes the draft's place.
 * @returns {Promise<import("../shell/router.js").View>}
 */
export async function showEditor(build, { query, signal }) {
  const source = query.has("position") ? query : keepDraft();
  const position = readPosition(build, `${source.get("position")}`, source.get("mines"));
  build.rust.check_position(position);
  // For "Your game".
  await game.ready.catch(() => {});
  const editor = new EditorView(build, signal);
  const onShown = () => {
    // A reload must find the draft, not the position that it began as.
    remember({}, "#analyse/editor");
    editor.take(position);
  };
  return { title: text("editor"), parent: toAnalyse(), className: "study editor", content: editor.content, onShown };
}
