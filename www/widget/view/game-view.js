// Draws snapshots: the board, the toolbar, the message and what is announced. It changes nothing in the game.

import { BoardView } from "../../board/board-view.js";
import { describeBoard, describeCell, describeMove, describeNeighbours, nameCell } from "../../board/cell-words.js";
import { mountFrame } from "../../board/frame.js";
import { chosenKeys } from "../../board/keys.js";
import { Ripple } from "../../board/ripple.js";
import { canTurn, isTurned, sizeAsSeen } from "../../board/turning.js";
import { ZoomMemory } from "../../board/zoom-memory.js";
import { isOver } from "../../common/board-state.js";
import { h, setText } from "../../common/dom.js";
import cueStyles from "../../common/scroll-cue.css";
import { showScrollCue } from "../../common/scroll-cue.js";
import { resolveTheme, watchSystemTheme } from "../../common/theme.js";
import { joinSentences } from "../../common/translator.js";
import { Announcer } from "./announcer.js";
import classicStyles from "./classic.css";
import { pointAt, showMove, showVerdict } from "./effects.js";
import effectStyles from "./effects.css";
import { lossMarks } from "./ending-words.js";
import { Layout } from "./layout.js";
import layoutStyles from "./layout.css";
import { MessageArea, speakHint } from "./message-area.js";
import messageStyles from "./message.css";
import { Toolbar } from "./toolbar.js";
import toolbarStyles from "./toolbar.css";

/**
 * @import { Words } from "../../board/cell-words.js"
 * @import { Scene } from "../../board/painter.js"
 * @import { Settings } from "../settings.js"
 * @import { Snapshot } from "../controller/types.js"
 * @typedef {Partial<Settings> & { theme: string }} Look The settings that change what is shown.
 */

/** The parts of a snapshot that the board shows. A tick of the clock changes none, and so costs no frame. */
const ON_BOARD = /** @type {const} */ (["state", "pressed", "cursor", "showsCursor", "odds", "hint", "review"]);
/** The settings that change how a snapshot is drawn. */
const REDRAWING = /** @type {const} */ (["dimsFinished", "hidesClock", "swapsButtons"]);

export class GameView {
  #host;
  #words;
  #toolbar = new Toolbar();
  #message = new MessageArea();
  #aside = h("div", { class: "aside", part: "aside" }, this.#message.element, h("slot", { name: "aside" }));
  #zooms = new ZoomMemory();
  #keysHelp = h("div", { id: "keys", hidden: true });
  #announcer = new Announcer();
  /** @type {Look} */
  #look = { theme: "auto" };
  /** Whether the words on screen count rows and columns as on a turned board. */
  #isTurned = false;
  /** @type {Snapshot | undefined} The one on screen. */
  #shown;
  /** @type {Ripple | undefined} */
  #ripple;
  /** @type {(() => void) | undefined} The last move's pulse or confetti, until it has started. */
  #showEffect;

  /**
   * @param {import("../element.js").MineSweeperElement} host
   * @param {Words} words
   */
  constructor(host, words) {
    this.#host = host;
    this.#words = words;
    this.board = new BoardView(words, this.#zooms);
    this.board.onPaint = () => {
      // A touchpad's tap is over by now, and so restyles nothing.
      this.#toolbar.showGasp(Boolean(this.#shown?.pressed.length));
      if (this.#announcer.hasNews) setTimeout(this.#tellNews);
    };
    this.board.stage.append(this.#toolbar.cover);
    // The board comes first, so that one Tab reaches it. Each layout gives the toolbar its place.
    const parts = [this.board.stage, this.#aside, this.#toolbar.element, this.#keysHelp, this.#announcer.element];
    this.frame = h("div", { class: "frame", part: "frame" }, ...parts);
    this.layout = new Layout(host, this.frame, this.#aside);
    const styles = [toolbarStyles, messageStyles, cueStyles, effectStyles, classicStyles, layoutStyles];
    mountFrame(host, this.layout.element, styles.join(""));
  }

  /**
   * @param {AbortSignal} signal
   * @param {(hasSize: boolean) => void} onResize
   */
  connect(signal, onResize) {
    this.layout.connect(signal);
    watchSystemTheme(() => (this.frame.dataset.theme = resolveTheme(this.#look.theme)), signal);
    let hadSize = true;
    this.board.connect(signal, (hasSize) => {
      if (this.#shown && isTurned(this.#shown.state) !== this.#isTurned) {
        this.board.scrollToShow([this.#shown.cursor]);
        this.#renderAgain();
      }
      // Back in sight, a hint finds the board where the player had panned it.
      if (hasSize && (hadSize || !this.#shown?.hint)) this.#showMarked();
      hadSize = hasSize;
      onResize(hasSize);
    });
    showScrollCue(this.#aside, [...this.#aside.children], signal);
    this.#message.connect(signal);
    const observer = new ResizeObserver(this.#reportLayout);
    for (const part of [...this.frame.children, ...this.#message.element.children]) observer.observe(part);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Runs after a move's frame, which neither its announcement nor its effect may hold up. */
  #tellNews = () => {
    if (this.frame.isConnected) this.#showEffect?.();
    this.#showEffect = undefined;
    this.#announcer.speak();
  };

  #reportLayout = () => this.#host.host?.onLayout?.(this.layout);

  /** @param {Look} look */
  configure(look) {
    const changes = REDRAWING.some((setting) => Boolean(look[setting]) !== Boolean(this.#look[setting]));
    this.#look = look;
    this.frame.dataset.theme = resolveTheme(look.theme);
    this.board.stage.classList.toggle("no-labels", !look.labels);
    this.board.invalidate();
    if (changes) this.#renderAgain();
  }

  /** @param {string | null} key Where the game is kept. */
  keepZoomWith(key) {
    this.#zooms.follow(key);
    this.board.recallZoom();
  }

  forgetZooms() {
    this.#zooms.forget();
    this.board.recallZoom();
  }

  translate() {
    const { text, language, isLoading } = this.#words;
    if (this.frame.lang !== language) this.#announcer.clear();
    this.frame.lang = language;
    this.frame.classList.toggle("translating", isLoading);
    this.#toolbar.translate(this.#words, this.#shown?.puzzle);
    setText(this.#keysHelp, joinSentences([text("keys"), chosenKeys.describe?.(this.#words)]));
    this.#renderAgain();
  }

  #renderAgain() {
    const shown = this.#shown;
    this.#shown = undefined;
    if (shown) this.render({ ...shown, news: undefined });
  }

  /** @param {Snapshot} snapshot */
  render(snapshot) {
    const before = this.#shown;
    const { frame, board } = this;
    const { news, state, isStopped, hint } = snapshot;
    this.#shown = snapshot;
    if (!before || canTurn(state) !== canTurn(before.state)) this.#isTurned = isTurned(state);
    this.layout.show(snapshot);
    if (state !== before?.state) this.#ripple = rippleOf(snapshot);
    if (ON_BOARD.some((part) => snapshot[part] !== before?.[part]))
      board.show({ ...sceneOf(snapshot, this.#ripple), dimsFinished: this.#look.dimsFinished });
    if (before && isOnlyPressed(snapshot, before)) return;
    if (state !== before?.state)
      this.#showEffect =
        news?.type === "move" && this.#ripple ? () => showMove(board, news.move, state.status) : undefined;
    board.surface.classList.toggle("aimed", snapshot.showsCursor);
    if (statusOf(snapshot) !== (before && statusOf(before))) frame.dataset.status = statusOf(snapshot);
    if (!before || Boolean(snapshot.puzzle) !== Boolean(before.puzzle))
      this.#toolbar.translate(this.#words, snapshot.puzzle);

    // The last move's words would give a hidden cell away.
    if (isStopped && !before?.isStopped) this.#announcer.clear();
    const hadCoverFocus = !isStopped && before?.isStopped && this.#toolbar.cover.matches(":focus-within");
    this.#toolbar.show(snapshot, before, this.#look.hidesClock);
    frame.classList.toggle("busy", this.#message.show(snapshot, this.#words, board.surface, this.#look.swapsButtons));
    // Before the words take their room, which may move the board.
    const isNewHint = frame.isConnected && hint?.account !== before?.hint?.account;
    const place = isNewHint && hint ? this.layout.locateHint(board, hint.extent, this.#toolbar.element) : undefined;
    const isExpanded = Boolean((hint && !isStopped) || snapshot.problem || snapshot.warning) || isOver(state);
    for (const { part } of [frame, this.#aside]) part.toggle("expanded", isExpanded);
    if (isNewHint) this.layout.placeHint(place);
    const isNewStage =
      hint && !isStopped && (hint.account !== before?.hint?.account || hint.stage !== before.hint.stage);
    const describe = isNewStage ? () => speakHint(snapshot, hint, this.#words) : this.#describerOf(snapshot);
    if (describe) {
      this.#announcer.say(describe);
      board.requestPaint();
    }
    if (hadCoverFocus) board.surface.focus({ preventScroll: true });

    if (!frame.isConnected) return;
    if (news?.type === "new") this.#reportLayout();
    if (news?.type === "cursor") board.scrollToShow([snapshot.cursor]);
    if (news?.type === "new" || (snapshot.review && snapshot.review !== before?.review)) this.#showMarked();
    if (news?.type === "off_start") pointAt(board, news.cell);
    if (news?.type === "answer" && hint) showVerdict(board, news.answer, this.#words.text(verdictKey(hint)));
    // A hint outlasts a flag, which must not pan the board away from that flag.
    if (!hint || !before || hint === before.hint || news?.type === "move") return;
    this.#showMarked();
    this.#aside.scrollTop = 0;
    // Only for a player at the game, since a program's hint must not move the host's page.
    if (!frame.matches(":hover, :focus-within")) return;
    // If the screen cannot hold both the words and their cells, the cells win.
    this.#aside.scrollIntoView({ block: "nearest", behavior: "instant" });
    board.scrollPageToShow(hint.focus);
  }

  /**
   * Brings into view a hint's cells, the last move of a game with the cells that its verdict names, or a marked start.
   */
  #showMarked() {
    if (!this.#shown) return;
    const { state, summary, hint, cursor, review } = this.#shown;
    const named = lossMarks(review).flatMap(([, cells]) => cells);
    const cell = isOver(state) ? cursor : state.status === "ready" && summary?.start;
    if (hint) this.board.scrollToShow(hint.focus);
    // If they are far apart, the fatal cell matters more, unless the rule for guesses made it so.
    else if (cell) this.board.scrollToShow(summary?.guesses === "strict" ? [cell, ...named] : [...named, cell]);
  }

  /** @param {Snapshot} snapshot Not all news is announced. */
  #describerOf({ news, state, cursor }) {
    const words = this.#words;
    switch (news?.type) {
      case "new":
        return () => describeBoard(words, sizeAsSeen(state));
      case "move":
        return () => describeMove(words, state, news.move);
      case "undo":
        return () => words.text("undone");
      case "note":
        return () => describeCell(words, state, news.cell);
      case "off_start":
        return () => `${words.text("ready_at_start")} (${nameCell(words, state, news.cell)})`;
      case "no_change":
        return () => `${words.text("no_change")} ${describeCell(words, state, news.cell)}`;
      case "neighbours":
        return () => describeNeighbours(words, state, cursor);
    }
  }
}

/**
 * Whether a button has gone down or up, and nothing else has happened. Only the board shows that.
 * @param {Snapshot} snapshot
 * @param {Snapshot} before
 */
function isOnlyPressed(snapshot, before) {
  if (snapshot.news || `${snapshot.pressed}` === `${before.pressed}`) return false;
  const parts = /** @type {(keyof Snapshot)[]} */ (Object.keys({ ...before, ...snapshot }));
  return parts.every((part) => snapshot[part] === before[part] || ["pressed", "timeMs", "news"].includes(part));
}

/** @param {Snapshot} snapshot */
const statusOf = ({ state, puzzle }) => (puzzle === "solved" ? "won" : state.status);

/** @param {NonNullable<Snapshot["hint"]>} answer Its words came with the hints. */
function verdictKey({ account: { finding } }) {
  return /** @type {"hint"} */ (`answer_${finding.replace("needless_", "")}`);
}

/** @type {MediaQueryList | undefined} */
let lessMotion;

/** @param {Snapshot} snapshot */
function rippleOf({ news, isStopped }) {
  lessMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
  if (news?.type !== "move" || isStopped || lessMotion.matches) return;
  return new Ripple(news.before.cells, news.move);
}

/**
 * @param {Snapshot} snapshot
 * @param {Ripple} [ripple]
 * @returns {Scene}
 */
function sceneOf(snapshot, ripple) {
  const { state, summary, cursor, showsCursor, isStopped, pressed, odds, hint } = snapshot;
  if (isStopped) return { state, cursor, showsCursor };
  const start = state.status === "ready" && summary?.start;
  if (hint) return { state: hint.state, cursor, showsCursor, pressed, odds, marks: hint.marks };
  /** @type {Scene["marks"]} */
  const marks = start
    ? [
        ["safe", [start]],
        ["goal", [start]],
      ]
    : lossMarks(snapshot.review);
  return { state, cursor, showsCursor, pressed, odds, ripple, marks };
}
