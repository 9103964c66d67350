// Turns the mouse, touch, keys, typed moves and buttons into requests for the controller.

import { bindKeyboard } from "../../board/keyboard.js";
import { bindTouch } from "../../board/touch.js";
import { asSeen, sizeAsSeen } from "../../board/turning.js";
import { isOver, mayAskForSafeMove, progressOf } from "../../common/board-state.js";
import { DOUBLE_MS, dropSecondPresses, hasLostItsTarget } from "../../common/second-press.js";
import { nearestBoard } from "../../engine/errors.js";
import { bindMouse } from "../../board/mouse.js";
import { TypedMove } from "./typed-move.js";

/**
 * @import { BoardView } from "../../board/board-view.js"
 * @import { Commands } from "../../board/keyboard.js"
 * @import { Coordinates } from "../../engine/types.js"
 * @import { GameController } from "../controller/game-controller.js"
 * @import { Snapshot } from "../controller/types.js"
 */

/** The share of the mines that "Fewer mines" keeps. */
const FEWER_MINES = 0.8;
/** Under the mouse, Space is pressed for cell after cell. It starts a new game only this long after the last. */
const REST_MS = 2000;

export class Controls {
  #host;
  #board;
  #controller;
  /** @type {Snapshot} The latest. The first comes before any input can. */
  #snapshot = /** @type {any} */ (null);
  /** @type {(() => void) | undefined} */
  #cancelPress;
  /** Whether the player switched the odds on. Those end with the game, unlike the host's own. */
  #askedForOdds = false;
  /** @type {Pick<import("../settings.js").Settings, "holdMs" | "pointerKeys" | "swapsButtons">} Set on connecting. */
  settings = /** @type {any} */ (null);

  /**
   * @param {import("../element.js").MineSweeperElement} host
   * @param {BoardView} board
   * @param {import("../../board/cell-words.js").Words} words
   * @param {Pick<GameController, "input" | "aim">} controller
   */
  constructor(host, board, words, controller) {
    this.#host = host;
    this.#board = board;
    this.#controller = controller;
    this.typed = new TypedMove(words, {
      size: () => sizeAsSeen(this.#snapshot.state),
      leave: () => board.surface.focus(),
      play: (prefix, seen) => {
        const cell = asSeen(this.#snapshot.state, seen);
        this.#moveCursor(cell);
        if (prefix === "g") board.surface.focus();
        else this.#tap(cell, prefix === "f");
      },
    });
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    this.#snapshot = snapshot;
    if (snapshot.news?.type === "new" && !snapshot.news.wasShown) this.#cancelPress?.();
  }

  /** @returns {Record<string, () => void>} By a button's `data-command`. */
  #createCommands() {
    const controller = this.#controller;
    // Only a game offers another deal, and a game always has a total.
    const gameState = () => /** @type {import("../../engine/types.js").BoardState} */ (this.#snapshot.state);
    /** @param {import("../../engine/types.js").GameOptions} changes To the board on the table. */
    const dealAlike = (changes) => {
      const { rows, cols, mines } = gameState();
      controller.input({ type: "new_game", changes: { rows, cols, mines, ...changes } });
    };
    return {
      new_game: () => controller.input({ type: "new_game" }),
      hint: () => controller.input({ type: "hint" }),
      why: () => controller.input({ type: "why" }),
      back: () => controller.input({ type: "turn_hint", stages: -1 }),
      next: () => controller.input({ type: "turn_hint", stages: 1 }),
      hide_hint: () => controller.input({ type: "hide_hint" }),
      safe_move: () => controller.input({ type: "safe_move" }),
      undo: () => controller.input({ type: "undo" }),
      pause: () => controller.input({ type: "pause" }),
      swap: () => controller.aim({ tapFlags: !this.#snapshot.tapFlags }),
      go_back: () => controller.input({ type: "go_back" }),
      show_odds: () => this.#showOdds(true),
      hide_odds: () => this.#showOdds(false),
      fewer_mines: () => dealAlike({ mines: Math.floor(gameState().mines * FEWER_MINES), no_guess: true }),
      classic_board: () => dealAlike({ no_guess: false, logic: undefined }),
      nearest_board: () => dealAlike(nearestBoard(this.#snapshot.problem?.error) ?? {}),
      try_again: () => this.#snapshot.problem?.retry?.(),
    };
  }

  /**
   * @param {HTMLElement} frame
   * @param {AbortSignal} signal
   */
  bind(frame, signal) {
    const board = this.#board;
    const commands = this.#createCommands();
    const runCommand = (/** @type {Event} */ { target }) =>
      commands[/** @type {Element} */ (target).closest("button")?.dataset.command ?? ""]?.();
    frame.addEventListener("click", runCommand, { signal });
    this.#host.addEventListener("game-new", () => this.#askedForOdds && this.#showOdds(false), { signal });
    this.#guardBoard(signal);
    bindMouse(
      board,
      {
        send: (action, point, moment) => this.#press({ type: "mouse", action, point, moment }),
        // The touch switch holds here too, since screen readers tap by mouse events.
        isSwapped: () => this.#snapshot.tapFlags !== this.settings.swapsButtons,
      },
      signal,
    );
    this.#cancelPress = bindTouch(
      board,
      {
        holdMs: () => this.settings.holdMs,
        canRetract: ([row, col]) => {
          const { tapFlags, puzzle, state } = this.#snapshot;
          return !tapFlags && !puzzle && !/\d/.test(state.cells[row]?.[col]);
        },
        retract: (cell) => this.#press({ type: "retract_flag", cell }),
        onHold: () => this.#host.host?.onHold?.(),
        press: (cell, isHold, moment) => this.#tap(cell, isHold !== this.#snapshot.tapFlags, moment),
      },
      signal,
    );
    this.#bindKeys(frame, commands, signal);

    let pressedAt = -Infinity;
    /** @type {Record<string, (event: Event) => void>} */
    const listeners = {
      mousedown: ({ timeStamp }) => (pressedAt = timeStamp),
      blur: this.#hideCursor,
      focus: () => board.surface.matches(":focus-visible") && this.#moveCursor(this.#snapshot.cursor),
      // Some screen readers and voice controls send a bare click, with no press before it.
      click: (event) => {
        const isBare = !(/** @type {MouseEvent} */ (event).detail) && event.timeStamp - pressedAt > 500;
        const cell = isBare && board.cellOf(event.target);
        if (cell) this.#tap(cell, this.#snapshot.tapFlags);
      },
    };
    for (const [type, listener] of Object.entries(listeners))
      board.surface.addEventListener(type, listener, { signal });
  }

  /**
   * A double click ends on the board if its first half took away what lay over it, or resized it by closing a hint.
   * @param {AbortSignal} signal
   */
  #guardBoard(signal) {
    const board = this.#board;
    /** @type {{ event: PointerEvent, cell: number } | undefined} The last press on the board, and the cells' size then. */
    let last;
    /** @param {import("../../common/second-press.js").Press} first */
    const hasChangedThings = (first) =>
      first.event === last?.event
        ? last.cell !== board.geometry.cell
        : // A control that stays next to the board, such as the flag switch, is followed by quick presses that are meant.
          board.locate(first.event) || hasLostItsTarget(first);
    dropSecondPresses(board.surface, "pointerdown", hasChangedThings, signal);
    const notePress = (/** @type {PointerEvent} */ event) => {
      last = { event, cell: board.geometry.cell };
      this.#hideCursor();
    };
    board.surface.addEventListener("pointerdown", notePress, { signal });
  }

  /**
   * @param {HTMLElement} frame
   * @param {Record<string, () => void>} commands
   * @param {AbortSignal} signal
   */
  #bindKeys(frame, commands, signal) {
    const { new_game, hint, hide_hint, why, undo, go_back, pause, safe_move } = commands;
    let pressedAt = -Infinity;
    /** @type {(flags: boolean) => Commands[string]} */
    const press = (flags) => (moment, point) => {
      const { cursor } = this.#snapshot;
      pressedAt = moment;
      if (point !== undefined) return point && this.#click(flags ? "right" : "left", point, moment);
      // A key must not act on a cell that has been panned away. It brings the cell back instead.
      if (this.#board.shows(cursor)) this.#tap(cursor, flags, moment);
      this.#moveCursor(cursor);
    };
    const step = (/** @type {Coordinates} */ seen) => {
      const { state, cursor } = this.#snapshot;
      const [down, right] = asSeen(state, seen);
      this.#moveCursor([cursor[0] + down, cursor[1] + right]);
    };
    /** @type {Commands[string]} */
    const space = (moment, point) => {
      if (!isOver(this.#snapshot.state)) return press(false)(moment, point);
      // A press too many would take the result away unseen.
      if (moment - pressedAt > (point === undefined ? DOUBLE_MS : REST_MS)) new_game();
    };
    const s = () => this.#controller.aim({}, { type: "neighbours" });
    // Odds that a pause hides would still count as help.
    const o = () => this.#snapshot.isStopped || this.#showOdds(!this.#snapshot.wantsOdds);
    const u = () => (this.#snapshot.canGoBack && progressOf(this.#snapshot.state) === 0 ? go_back() : undo());
    const a = () => mayAskForSafeMove(this.#snapshot) && safe_move();
    const onGrid = { Enter: press(false), " ": space, f: press(true), s };
    const always = { F2: new_game, h: hint, w: why, a, u, p: pause, o, g: () => this.typed.input.focus() };
    // Without a hint, Escape is the host's.
    const anywhere = () => (this.#snapshot.hint ? { ...always, Escape: hide_hint } : always);
    const followsMouse = () => this.settings.pointerKeys;
    bindKeyboard(frame, this.#board, { step, onGrid, anywhere, followsMouse, hideCursor: this.#hideCursor }, signal);
  }

  /**
   * A key under the mouse is logged as a click there, so that a replay's pointer keeps its true path.
   * @param {"left" | "right"} button
   * @param {{ x: number, y: number }} point
   * @param {number} moment
   */
  #click(button, point, moment) {
    this.#hideCursor();
    for (const action of /** @type {const} */ ([`${button}_down`, `${button}_up`, "cancel"]))
      this.#press({ type: "mouse", action, point, moment });
  }

  #hideCursor = () => this.#snapshot.showsCursor && this.#controller.aim({ showsCursor: false });

  /** @param {boolean} wanted */
  #showOdds(wanted) {
    this.#askedForOdds = wanted;
    if (wanted) this.#host.setAttribute("odds", "");
    else this.#host.removeAttribute("odds");
  }

  /** @param {Coordinates} cursor */
  #moveCursor(cursor) {
    this.#controller.aim({ cursor, showsCursor: true }, { type: "cursor" });
  }

  /**
   * @param {Coordinates} cell
   * @param {boolean} flags
   * @param {number} [moment]
   */
  #tap(cell, flags, moment) {
    this.#press({ type: "tap", kind: flags ? "flag" : "reveal", cell, moment });
  }

  /** @param {import("../controller/types.js").PlayRequest} request */
  #press(request) {
    if (!this.#host.host?.takeInput?.(request)) this.#controller.input(request);
  }
}
