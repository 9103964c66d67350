// The public face of <mine-sweeper>, and the one place where its parts meet: attributes, methods and input go to the
// controller, and its snapshots to the view and out as events. docs/embedding.md is the reference.

import { widget } from "words:widget";
import { BOARD_ATTRIBUTES, boardOptions, leavePuzzle, POSITION_ATTRIBUTES } from "../common/board-attributes.js";
import { matchLanguage, Translator } from "../common/translator.js";
import { codeOf } from "../engine/errors.js";
import { warmUp } from "../engine/play.js";
import { GameOrPuzzle } from "./controller/game-or-puzzle.js";
import { eventsOf } from "./events.js";
import { Controls } from "./input/controls.js";
import { readSettings, SETTING_ATTRIBUTES, writeSwitch } from "./settings.js";
import { LocalStore } from "./store/local-store.js";
import { GameView } from "./view/game-view.js";

/** @import { BoardState, GameOptions, Summary } from "../engine/types.js" */
/** @typedef {"on" | "off" | boolean | null | undefined} Switch */

/** @type {typeof HTMLElement} Importing this file must not throw where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * A game of Minesweeper.
 *
 * @attribute {"beginner" | "intermediate" | "expert"} level - The board's size and mines.
 * @attribute {number} rows - 1 to 255. It overrides the level's.
 * @attribute {number} cols - 1 to 255. It overrides the level's.
 * @attribute {number} mines - Fewer than the cells. It overrides the level's.
 * @attribute {string} seed - Any text, for a board that repeats.
 * @attribute {"opening" | "safe" | "any"} first-click - What the first click is promised.
 * @attribute {boolean} no-guess - Logic alone clears the board.
 * @attribute {"easy" | "medium" | "hard" | "evil"} logic - A no-guess board of exactly this grade.
 * @attribute {"luck" | "fair" | "strict"} guesses - Fair forgives a forced guess. Strict also makes any other a mine.
 * @attribute {string} layout - A fixed board: rows of `*` and `.`, joined by `/`.
 * @attribute {string} position - A puzzle in place of the game: rows of `#`, `F` and `0` to `8`, joined by `/`.
 * @attribute {string} cut - The sides beyond which the position goes on unseen, such as `top left`.
 * @attribute {string} storage-key - Keeps the game in localStorage under this key.
 * @attribute {boolean} odds - Shows each covered cell's chance of a mine.
 * @attribute {string} lang - `en`, `zh-Hans` (or `zh`), `zh-Hant`, `ja`, `es`, `de`, `fr` or `ru`.
 * @attribute {"auto" | "light" | "dark" | "classic" | "contrast"} theme - The colours.
 * @attribute {boolean} question-marks - Marking a flag again makes it a question mark.
 * @attribute {"on" | "off"} click-chord - Whether a click on a number chords.
 * @attribute {number} hold-time - How long a touch takes to flag: 150 to 700 ms.
 * @attribute {"on" | "off"} labels - Row and column numbers.
 * @attribute {boolean} dim-finished - Dims each number that has all its flags and nothing left to open.
 * @attribute {boolean} flag-chord - A click on a number flags its neighbours when all must be mines. It counts as help.
 * @attribute {boolean} pointer-keys - The keys that open and flag act on the cell under the mouse.
 * @attribute {boolean} swap-buttons - The right mouse button opens, and the left one flags.
 * @attribute {boolean} hide-clock - The time is hidden until the game ends.
 *
 * @slot aside - Content to show under the message.
 *
 * @fires {CustomEvent<null>} game-new - A game was dealt or loaded.
 * @fires {CustomEvent<null>} game-undo - A move was taken back.
 * @fires {CustomEvent<null>} game-start - The first cell was opened.
 * @fires {CustomEvent<MoveReport>} game-move - A move changed the board.
 * @fires {CustomEvent<{ status: "won" | "lost", time_ms: number }>} game-end - The game was won or lost.
 * @fires {CustomEvent<{ code: string, message: string }>} game-error - An error is being shown.
 * @fires {CustomEvent<{ row: number, col: number, correct: boolean }>} puzzle-answer - A puzzle was answered.
 *
 * @csspart frame - The whole game.
 * @csspart toolbar - The row above the board.
 * @csspart counter - The mine counter and the clock.
 * @csspart button - Every button.
 * @csspart odds-offer - "Show odds", where it stands beside no hint or ending.
 * @csspart stage - The room that the board is centred in.
 * @csspart board - The cells and their labels.
 * @csspart message - The words below the board.
 * @csspart aside - The box around the message and the slot.
 * @csspart expanded - The frame and the aside, while a hint, an error or an ending shows.
 *
 * @cssprop --mine-cell-size - The largest cell.
 * @cssprop --mine-min-cell-size - The smallest cell. A board that needs less pans.
 * @cssprop --mine-max-height - The tallest board.
 * @cssprop --mine-radius - The corners.
 * @cssprop --mine-font - The font family.
 * @cssprop --mine-background - The frame's colour.
 * @cssprop --mine-text - The colour of words.
 * @cssprop --mine-muted - The colour of labels and lines.
 * @cssprop --mine-accent - The colour of hints and the focus.
 * @cssprop --mine-covered - A covered cell's colour.
 * @cssprop --mine-covered-edge - The colour of its edge.
 * @cssprop --mine-open - An open cell's colour.
 * @cssprop --mine-flag - A flag's colour.
 * @cssprop --mine-danger - The colour of a loss or an error.
 * @cssprop --mine-safe - The colour of a win or a safe cell.
 * @cssprop --mine-1 - The colour of the number 1.
 * @cssprop --mine-2 - The colour of the number 2.
 * @cssprop --mine-3 - The colour of the number 3.
 * @cssprop --mine-4 - The colour of the number 4.
 * @cssprop --mine-5 - The colour of the number 5.
 * @cssprop --mine-6 - The colour of the number 6.
 * @cssprop --mine-7 - The colour of the number 7.
 * @cssprop --mine-8 - The colour of the number 8.
 */
export class MineSweeperElement extends Base {
  /** @private */
  static observedAttributes = [...BOARD_ATTRIBUTES, "position", "cut", "storage-key", ...SETTING_ATTRIBUTES];

  #words = new Translator(widget);
  #view = new GameView(this, this.#words);
  #table = new GameOrPuzzle((snapshot) => this.#show(snapshot));
  #controls = new Controls(this, this.#view.board, this.#words, this.#table);
  /** @type {AbortController | null} Undoes everything that connecting did. */
  #life = null;
  /** @type {Promise<void> | undefined} Settles once the language has arrived or failed. */
  #translating;
  /** @type {string | undefined} */
  #language;
  /** @type {unknown} */
  #languageError;
  /** @type {import("./host.js").Host | undefined} */
  #host;

  /**
   * For our own pages only.
   * @internal
   */
  get host() {
    return this.#host;
  }

  /** @internal */
  set host(host) {
    this.#host = host;
    if (host) host.board = this.#view.board;
    if (host?.store) this.#table.game.setStore(host.store);
    if (host?.Slots) this.#view.layout.addSlots(host.Slots);
    host?.cellSizeChoice?.addEventListener("change", () => this.#view.forgetZooms());
  }

  /**
   * Settles once the game can be played. It rejects if loading fails.
   * @returns {Promise<void>}
   */
  get ready() {
    return this.#table.shown.ready;
  }

  /**
   * What the player sees, or `null` until ready.
   * @returns {BoardState | null}
   */
  get state() {
    return this.#table.shown.boardState;
  }

  /**
   * The game's time, clicks and kind, or `null` until ready and for a puzzle.
   * @returns {Summary | null}
   */
  get summary() {
    return this.#table.isPuzzle ? null : this.#table.game.summary;
  }

  /** Whether the game is paused now. `summary.paused` says whether it ever was. */
  get paused() {
    return !this.#table.isPuzzle && this.#table.game.isPaused;
  }

  /**
   * What "New game" deals, or `null` while a saved game waits for the rules.
   * @returns {GameOptions | null}
   */
  get options() {
    return this.#table.game.choice;
  }

  // These two are on by default, and React 19 takes `false` to mean no attribute unless there is a property to set.

  /**
   * The attribute of this name.
   * @returns {Switch}
   */
  get labels() {
    return readSettings(this).labels ? "on" : "off";
  }

  set labels(value) {
    writeSwitch(this, "labels", value);
  }

  /**
   * The attribute of this name.
   * @returns {Switch}
   */
  get "click-chord"() {
    return readSettings(this).clickChords ? "on" : "off";
  }

  set "click-chord"(value) {
    writeSwitch(this, "click-chord", value);
  }

  /**
   * Sets what "New game" deals, and leaves the present game alone.
   * @param {GameOptions} options
   */
  setOptions(options) {
    return this.#table.game.call({ type: "choose", options });
  }

  /**
   * Starts a game with these options, or with the last ones. Without options, a puzzle starts again.
   * @param {GameOptions} [options]
   */
  newGame(options) {
    if (options) leavePuzzle(this);
    return this.#table.shown.call({ type: "new_game", options });
  }

  /**
   * Opens a cell. Rows and columns count from 0.
   * @param {number} row
   * @param {number} col
   */
  reveal(row, col) {
    return this.#table.shown.call({ type: "move", kind: "reveal", cell: [row, col] });
  }

  /**
   * Cycles a covered cell's mark.
   * @param {number} row
   * @param {number} col
   */
  toggleFlag(row, col) {
    return this.#table.shown.call({ type: "move", kind: "flag", cell: [row, col] });
  }

  /**
   * Opens the neighbours of a number that has exactly that many flags around it.
   * @param {number} row
   * @param {number} col
   */
  chord(row, col) {
    return this.#table.shown.call({ type: "move", kind: "chord", cell: [row, col] });
  }

  /** Takes back the last move, a fatal one too. */
  undo() {
    return this.#table.shown.call({ type: "undo" });
  }

  /** Stops the clock of a running game and hides its board. */
  pause() {
    return this.#table.shown.call({ type: "pause", paused: true });
  }

  /** Ends a pause. */
  resume() {
    return this.#table.shown.call({ type: "pause", paused: false });
  }

  /**
   * Shows a hint, or its next stage. Later calls do not wait for a slow one.
   * @returns {Promise<BoardState>}
   */
  hint() {
    return this.#table.shown.hint();
  }

  /**
   * Carries on with a saved game.
   * @param {Uint8Array} bytes
   * @param {{ wait?: boolean }} [options] With `wait`, its clock stands until the next move.
   */
  load(bytes, options) {
    leavePuzzle(this);
    return this.#table.shown.call({ type: "load", bytes, wait: Boolean(options?.wait) });
  }

  /**
   * The whole game, as versioned bytes.
   * @returns {Promise<Uint8Array>}
   */
  save() {
    return this.#table.game.save();
  }

  /**
   * A cell's place in the viewport.
   * @param {number} row
   * @param {number} col
   * @returns {DOMRect}
   */
  cellRect(row, col) {
    this.#table.shown.checkCell(row, col);
    return this.#view.board.cellRect(row, col);
  }

  /**
   * Gives the board the keyboard.
   * @override
   * @param {FocusOptions} [options]
   */
  focus(options) {
    this.#view.board.surface.focus(options);
  }

  /** @private */
  connectedCallback() {
    const { signal } = (this.#life = new AbortController());
    const table = this.#table;
    const { frame } = this.#view;
    let hasSize = true;
    const notePresence = () => table.setPresence(hasSize && !document.hidden ? "seen" : "hidden");
    frame.append(this.#controls.typed.element);
    this.#controls.bind(frame, signal);
    this.#view.connect(signal, (isSized) => {
      hasSize = isSized;
      notePresence();
    });
    document.addEventListener("visibilitychange", notePresence, { signal });
    // Another window may be about to take up this game.
    addEventListener("blur", () => table.game.flush(), { signal });
    addEventListener("pageshow", notePresence, { signal });
    addEventListener("pagehide", () => table.setPresence("hidden"), { signal });
    // When the player comes near, so that the first click has nothing to compile.
    for (const type of ["pointerover", "focusin"]) frame.addEventListener(type, warmUp, { signal });
    this.#configure();
    notePresence();
    table.shown.ready.catch(() => {});
  }

  /** @private */
  disconnectedCallback() {
    this.#life?.abort();
    this.#life = null;
    // An element that is only being moved is back by then, and carries on.
    queueMicrotask(() => this.#life || this.#table.setPresence("removed"));
  }

  /**
   * @private
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (SETTING_ATTRIBUTES.includes(name)) {
      if (this.#life && before !== after) this.#configure();
      // Asking again for a language that failed tries again.
      else if (this.#life && name === "lang") this.#translate();
    } else if (before !== after) {
      const read = (/** @type {string} */ name) => this.getAttribute(name);
      const position = read("position");
      const options = boardOptions(read);
      // Beside a position, `mines` is its total. The game beneath hears of neither.
      const isForPuzzle =
        name === "cut" ||
        (position === null ? name === "position" && !read("mines") : POSITION_ATTRIBUTES.includes(name));
      const ownOptions = position === null ? options : { ...options, mines: undefined };
      if (name === "storage-key")
        this.#table.game.setStore(this.#host?.store ?? (IS_EMBED && after ? new LocalStore(after) : undefined));
      else if (!isForPuzzle) this.#table.game.setBoard(ownOptions);
      this.#table.setPuzzle(position === null ? undefined : { text: position, mines: read("mines"), cut: read("cut") });
      if (name === "storage-key") this.#view.keepZoomWith(after);
    }
  }

  /** Applies the attributes that deal no new game. */
  #configure() {
    const settings = readSettings(this);
    const before = this.#language;
    this.#language = matchLanguage(settings.lang);
    this.#controls.settings = settings;
    if (this.#language !== before) this.#translate();
    this.#view.configure(settings);
    this.#table.configure(settings);
  }

  #translate() {
    const write = () => {
      this.#view.translate();
      this.#controls.typed.translate();
    };
    const report = (/** @type {unknown} */ error) =>
      this.#table.shown.report((this.#languageError = error), () => this.#translate());
    this.#table.shown.withdraw(this.#languageError);
    this.#translating = this.#words.use(this.#language ?? "en").then(write, (error) => (write(), report(error)));
    write();
  }

  /** @param {import("./controller/types.js").Snapshot} snapshot */
  #show(snapshot) {
    this.#controls.follow(snapshot);
    this.#view.render(snapshot);
    for (const [type, detail] of eventsOf(snapshot)) this.#emit(type, detail);
    if (snapshot.news?.type !== "error") return;
    const { error } = snapshot.news;
    const emit = () => this.#emit("game-error", { code: codeOf(error), message: this.#words.explain(error) });
    // Its message is promised in the game's language.
    if (this.#words.isLoading) this.#translating?.then(emit);
    else emit();
  }

  /**
   * @param {string} type
   * @param {object} [detail]
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
