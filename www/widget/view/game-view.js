// Draws snapshots: the board, the toolbar, the message and what is announced. It changes nothing in the game.

import { BoardView } from "../../board/board-view.js";
import { describeBoard, describeCell, describeMove, describeNeighbours } from "../../board/cell-words.js";
import { mountFrame } from "../../board/frame.js";
import { Ripple } from "../../board/ripple.js";
import { fill, h, setText } from "../../common/dom.js";
import { LAYOUT_EVENT } from "../../common/private-events.js";
import { resolveTheme, watchSystemTheme } from "../../common/theme.js";
import { MessageArea } from "./message-area.js";
import messageStyles from "./message.css";
import { Toolbar } from "./toolbar.js";
import toolbarStyles from "./toolbar.css";

/**
 * @import { Words } from "../../board/cell-words.js"
 * @import { Scene } from "../../board/painter.js"
 * @import { Snapshot } from "../controller/types.js"
 */

/** The parts of a snapshot that the board shows. A tick of the clock changes none, and so costs no frame. */
const ON_BOARD = /** @type {const} */ (["state", "pressed", "cursor", "showsCursor", "odds", "hint", "review"]);

export class GameView {
  #words;
  #toolbar = new Toolbar();
  #message = new MessageArea();
  #keysHelp = h("div", { id: "keys", hidden: true });
  #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  #theme = "auto";
  /** @type {Snapshot | undefined} The one on screen. */
  #shown;
  /** @type {Ripple | undefined} */
  #ripple;

  /**
   * @param {HTMLElement} host
   * @param {Words} words
   */
  constructor(host, words) {
    this.#words = words;
    this.board = new BoardView(words);
    this.board.stage.append(this.#toolbar.cover);
    const parts = [this.#toolbar.element, this.board.stage, this.#message.element, this.#keysHelp, this.#announcer];
    this.frame = h("div", { class: "frame", part: "frame" }, ...parts);
    mountFrame(host, this.frame, toolbarStyles + messageStyles);
  }

  /**
   * @param {AbortSignal} signal
   * @param {(hasSize: boolean) => void} onResize
   */
  connect(signal, onResize) {
    watchSystemTheme(() => (this.frame.dataset.theme = resolveTheme(this.#theme)), signal);
    this.board.connect(signal, (hasSize) => {
      if (hasSize) this.#showStart();
      onResize(hasSize);
    });
    const observer = new ResizeObserver(() => this.frame.dispatchEvent(new Event(LAYOUT_EVENT, { composed: true })));
    for (const part of [...this.frame.children, ...this.#message.element.children]) observer.observe(part);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {{ theme: string, labels: boolean }} settings */
  configure({ theme, labels }) {
    this.frame.dataset.theme = resolveTheme((this.#theme = theme));
    this.board.stage.classList.toggle("no-labels", !labels);
    this.board.invalidate();
  }

  translate() {
    const { text, language, isLoading } = this.#words;
    if (this.frame.lang !== language) fill(this.#announcer);
    this.frame.lang = language;
    this.frame.classList.toggle("translating", isLoading);
    this.#toolbar.translate(this.#words);
    setText(this.#keysHelp, text("keys"));
    const shown = this.#shown;
    this.#shown = undefined;
    if (shown) this.render({ ...shown, news: undefined });
  }

  /** @param {Snapshot} snapshot */
  render(snapshot) {
    const [before, { frame, board }] = [this.#shown, this];
    const { news, state, isStopped, hint } = snapshot;
    this.#shown = snapshot;
    if (state !== before?.state) this.#ripple = rippleOf(snapshot);
    if (ON_BOARD.some((part) => snapshot[part] !== before?.[part])) board.show(sceneOf(snapshot, this.#ripple));
    if (state.status !== before?.state.status) frame.dataset.status = state.status;

    // The last move's words would give a hidden cell away.
    if (isStopped && !before?.isStopped) fill(this.#announcer);
    const hadCoverFocus = !isStopped && before?.isStopped && this.#toolbar.cover.matches(":focus-within");
    this.#toolbar.show(snapshot, before);
    frame.classList.toggle("busy", this.#message.show(snapshot, this.#words, this.#toolbar.hintButton));
    // In a new element, so that it is said even if it was said last.
    const said = this.#describe(snapshot);
    if (said) fill(this.#announcer, h("div", {}, said));
    if (hadCoverFocus) board.surface.focus({ preventScroll: true });

    if (!frame.isConnected) return;
    if (news?.type === "cursor") board.scrollToShow([snapshot.cursor]);
    if (news?.type === "new") this.#showStart();
    if (!hint || !before || hint === before.hint) return;
    board.scrollToShow(hint.focus);
    // Only for a player at the game, since a program's hint must not move the host's page.
    if (frame.matches(":hover, :focus-within")) board.scrollPageToShow(hint.focus, this.#message.element.offsetHeight);
  }

  /** Brings a marked start into view, since any other first click may lose. */
  #showStart() {
    const start = this.#shown?.state.status === "ready" && this.#shown.summary?.start;
    if (start) this.board.scrollToShow([start]);
  }

  /** @param {Snapshot} snapshot */
  #describe({ news, state, cursor }) {
    const words = this.#words;
    switch (news?.type) {
      case "new":
        return describeBoard(words, state);
      case "move":
        return describeMove(words, state, news.move);
      case "undo":
        return words.text("undone");
      case "no_change":
        return `${words.text("no_change")} ${describeCell(words, state, news.cell)}`;
      case "neighbours":
        return describeNeighbours(words, state, cursor);
    }
  }
}

/** @param {Snapshot} snapshot */
function rippleOf({ news, isStopped }) {
  if (news?.type !== "move" || isStopped || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  return new Ripple(news.before.cells, news.move);
}

/**
 * @param {Snapshot} snapshot
 * @param {Ripple} [ripple]
 * @returns {Scene}
 */
function sceneOf({ state, summary, cursor, showsCursor, isStopped, pressed, odds, hint, review }, ripple) {
  if (isStopped) return { state, cursor, showsCursor };
  const start = state.status === "ready" && summary?.start;
  const marks = hint?.marks ?? [["safe", review?.safe ?? []]];
  return { state, cursor, showsCursor, pressed, odds, ripple, marks: start ? [["answer", [start]], ...marks] : marks };
}
