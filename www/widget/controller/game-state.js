// The game on the table, with its pause, cursor and coach. Every change to them ends in one snapshot.

import { Coach } from "../../board/coach.js";
import { clampTo } from "../../board/geometry.js";
import { covered } from "../../common/board-state.js";
import { codeOf } from "../../engine/errors.js";
import { answer, prepareToDeal } from "./dealer.js";

/**
 * @import { Size } from "../../common/board-state.js"
 * @import { GameHandle, InputResponse } from "../../engine/types.js"
 * @import { TimedGame } from "./timed-game.js"
 * @import { Aim, Arrival, GameRequest, News, PlayRequest, Presence, Settings, Snapshot } from "./types.js"
 */

/**
 * The cell that a request presses, if it does, and whether that is to open it.
 * @param {GameRequest} request
 */
function pressOf(request) {
  if (request.type === "tap") return { row: request.cell[0], col: request.cell[1], opens: request.kind === "reveal" };
  if (request.type !== "mouse" || !request.point || !request.action.endsWith("down")) return;
  const { x, y } = request.point;
  return { row: Math.floor(y), col: Math.floor(x), opens: request.action === "left_down" };
}

export class GameState {
  #publishTo;
  /** @type {TimedGame | undefined} */
  #game;
  #coach = new Coach(() => this.#showFindings());
  /** What is shown until there is a game. */
  #expected = covered(LEVELS.beginner);
  /** @type {number[]} The cell opened on that, if any. */
  #earlyCells = [];
  /** @type {Settings} */
  #settings = { clickChords: true, odds: false };
  /** @type {Presence | undefined} Unknown for an element that has never been in a page, which plays like a seen one. */
  #presence;
  /** @type {Aim & Pick<Snapshot, "justStarted" | "waitingFor" | "problem" | "warning" | "canGoBack">} */
  #shown = { cursor: [0, 0], showsCursor: false, tapFlags: false, justStarted: false, canGoBack: false };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  /** Whether the player stopped the clock. */
  isPaused = false;
  /** Whether the clock of a game under way waits for a move. */
  #isWaiting = false;
  /** Whether the game arrived looking like the board that was shown while the rules loaded. */
  #wasShown = false;
  /** Whether the game that is on its way is a saved one, which only the rules can read. */
  expectsSave = false;
  /** @type {import("../../engine/types.js").GameOptions} What "New game" deals. A game that is loaded leaves it alone. */
  choice = {};

  /** @param {(snapshot: Snapshot, isWorthSaving: boolean) => void} publishTo */
  constructor(publishTo) {
    this.#publishTo = publishTo;
  }

  get hasGame() {
    return Boolean(this.#game);
  }

  /** For callers that know there is one. */
  get game() {
    return /** @type {TimedGame} */ (this.#game);
  }

  get tapFlags() {
    return this.#shown.tapFlags;
  }

  get canGoBack() {
    return this.#shown.canGoBack;
  }

  get #isHeld() {
    return this.isPaused || (this.#presence ?? "seen") !== "seen";
  }

  get isRunning() {
    return this.#game?.state.status === "playing" && !this.#isHeld && !this.#isWaiting;
  }

  get #isStopped() {
    return this.#game?.state.status === "playing" && this.#isHeld;
  }

  /**
   * @param {Size} size Of the game that is on its way.
   * @param {boolean} isSave
   */
  expect(size, isSave) {
    this.#expected = covered(size);
    this.expectsSave = isSave;
    this.#earlyCells = [];
    this.#publish();
  }

  /** @param {GameRequest} request One that waits for the rules. The first cell to be opened looks pressed meanwhile. */
  showEarly(request) {
    const press = pressOf(request);
    if (!press) return;
    if (press.opens && this.#earlyCells.length === 0) this.#earlyCells = [press.row * this.#expected.cols + press.col];
    this.#shown.waitingFor = "rules";
    this.#publish();
  }

  /** @param {GameRequest} request One made before the rules loaded. It is dropped if it would land on a board that was not seen. */
  takesEarly({ type }) {
    return this.#wasShown && (this.game.state.status === "ready" || (type !== "mouse" && type !== "tap"));
  }

  /**
   * @param {TimedGame} game
   * @param {Arrival} arrival
   */
  replace(game, { wasAway, isKept, isPaused = false, isWaiting = false, canGoBack = false }) {
    const isFirst = !this.#game;
    const { start } = game.summary;
    const isPlaying = game.state.status === "playing";
    this.#game?.free();
    this.#game = game;
    prepareToDeal(game);
    if (isPlaying && (wasAway || isWaiting)) game.at().use_aid("pause");
    this.isPaused = isPaused && isPlaying;
    this.#isWaiting = isWaiting && isPlaying;
    this.expectsSave = false;
    this.#wasShown = !start && `${game.state.cells}` === `${this.#expected.cells}`;
    const cursor = clampTo(game.state, start ?? this.#shown.cursor);
    Object.assign(this.#shown, { cursor, waitingFor: undefined, canGoBack });
    game.at().set_rules(this.#settings.questionMarks, this.#settings.clickChords, this.#settings.flagChord);
    this.#changed({ type: "new", wasShown: isFirst && this.#wasShown }, !isKept);
  }

  /** @param {Settings} settings */
  configure(settings) {
    const before = this.#settings;
    this.#settings = settings;
    // Taking the attribute away switches question marks off.
    const questionMarks = settings.questionMarks ?? (before.questionMarks ? false : undefined);
    this.#game?.at().set_rules(questionMarks, settings.clickChords, settings.flagChord);
    if (settings.odds !== before.odds) this.#coach.showOdds(settings.odds);
    this.#publish(undefined, this.#logAids());
  }

  /** @param {Presence} presence */
  setPresence(presence) {
    if (presence === this.#presence) return;
    if (presence === "removed") this.#coach.stop();
    else if (this.#presence === "removed") this.#coach.catchUp();
    this.#presence = presence;
    this.#runClock();
    this.#publish(undefined, this.#logAids());
    this.parkIfRemoved();
  }

  parkIfRemoved() {
    if ((this.#presence ?? "removed") === "removed") this.#game?.park();
  }

  /**
   * @param {Partial<Aim>} changes
   * @param {News} [news]
   */
  aim(changes, news) {
    Object.assign(this.#shown, changes);
    if (changes.cursor) this.#shown.cursor = clampTo(this.#game?.state ?? this.#expected, changes.cursor);
    this.#publish(news);
  }

  /**
   * @param {unknown} error
   * @param {() => void} [retry]
   */
  report(error, retry) {
    this.#shown.problem = { error, retry };
    if (!this.#game) {
      this.#earlyCells = [];
      this.#shown.waitingFor = undefined;
    }
    this.#publish({ type: "error", error });
  }

  /** @param {Error} [error] One that holds until this is called without it. */
  warn(error) {
    if (!error === !this.#shown.warning) return;
    this.#shown.warning = error;
    this.#publish(error && { type: "error", error });
  }

  /** @param {unknown} error One that no longer holds. Any other stays on show. */
  withdraw(error) {
    if (!error || error !== this.#shown.problem?.error) return;
    this.#shown.problem = undefined;
    this.#publish();
  }

  /**
   * @param {PlayRequest} request
   * @param {AbortSignal} signal Cancels a slow deal or ruling.
   */
  async perform(request, signal) {
    const { game } = this;
    switch (request.type) {
      case "mouse": {
        const { x, y } = request.point ?? { x: -1, y: -1 };
        return void (await this.#enter((handle) => handle.mouse(request.action, x, y), signal, request.moment));
      }
      case "move":
        return void (await this.#enter((handle) => handle.play(request.kind, ...request.cell), signal));
      case "tap": {
        const { kind, cell, moment } = request;
        // The board may have been replaced while this waited its turn.
        if (cell[0] >= game.state.rows || cell[1] >= game.state.cols) return;
        const hasNews = await this.#enter((handle) => handle.tap(kind, ...cell), signal, moment);
        return void (hasNews || this.#publish({ type: "no_change", cell }));
      }
      case "retract_flag":
        return void (game.at().retract_flag(...request.cell) && this.#changed({ type: "undo" }));
      case "undo":
        game.build.rust.undo(game.at());
        this.isPaused = false;
        return this.#changed({ type: "undo" });
      case "pause":
        this.isPaused = (request.paused ?? !this.isPaused) && game.state.status === "playing";
        this.#runClock();
        return this.#publish(undefined, true);
      case "hint":
        // A paused board is covered, and the player wants to see this one.
        if (this.isPaused) await this.perform({ type: "pause", paused: false }, signal);
        return void this.hint();
      case "why":
        return this.#why();
      case "use_help":
        return this.#publish(undefined, game.at(-Infinity).use_aid("hint").type === "logged");
      case "hide_hint":
        this.#coach.hideHint();
        return this.#publish();
      case "safe_move":
        this.#coach.askForSafeMove();
        this.#shown.problem = undefined;
        return this.#showFindings();
      case "turn_hint":
        this.#coach.turn(request.stages);
        return this.#publish();
    }
  }

  /** @returns {Promise<void> | void} A promise if the hint takes time. */
  hint() {
    const given = this.#coach.hint();
    // An old error would hide the hint.
    this.#shown.problem = undefined;
    this.#showFindings();
    return given;
  }

  /** Explains the fatal cell or the wrong flag that led to it, or turns to the next screen. */
  #why() {
    const { review: loss, hint } = this.#coach.findings;
    if (hint) this.#coach.turn(loss ? 1 : 0);
    else if (loss) this.#coach.why(loss.wrong_flag ?? [loss.review.row, loss.review.col], "why");
    this.#shown.problem = undefined;
    this.#showFindings();
  }

  /**
   * Enters an input, after the deal and the ruling that it may ask for. Later requests wait their turn meanwhile.
   * @param {(handle: GameHandle) => InputResponse} input
   * @param {AbortSignal} signal
   * @param {number} [moment]
   * @returns {Promise<boolean>} Whether it made a move, or was told why not.
   */
  async #enter(input, signal, moment) {
    const { game } = this;
    let response = input(game.at(moment));
    let hasWaited = false;
    while ((response.type === "needs_deal" || response.type === "needs_ruling") && !(signal.aborted && hasWaited)) {
      const answering = answer(game, response, signal, moment);
      hasWaited ||= Boolean(answering);
      if (answering) await this.#showWhile(answering, response.type === "needs_deal" ? "deal" : "ruling");
      // After a wait it is played at the present moment, so that the wait for a deal is not on the player's clock.
      response = input(game.at(hasWaited ? undefined : moment));
    }
    if (response.type === "moved") {
      const move = response.report;
      if (!this.#shown.showsCursor) this.#shown.cursor = [move.row, move.col];
      // A program may move during a pause, which ends it.
      this.isPaused = this.#isWaiting = false;
      // Keep offering the previous game until a cell is opened.
      if (game.state.status !== "ready") this.#shown.canGoBack = false;
      this.#changed({ type: "move", move, before: game.state });
    } else if (response.type === "off_start") {
      const cell = /** @type {import("../../engine/types.js").Coordinates} */ (game.summary.start);
      game.refreshPressed();
      this.aim({ cursor: cell }, { type: "off_start", cell });
    } else if (game.refreshPressed()) this.#publish();
    return response.type === "moved" || response.type === "off_start";
  }

  /**
   * @param {Promise<void>} work
   * @param {Snapshot["waitingFor"]} waitingFor
   */
  #showWhile(work, waitingFor) {
    this.#shown.waitingFor = waitingFor;
    this.#publish();
    return work.finally(() => {
      this.#shown.waitingFor = undefined;
      this.#publish();
    });
  }

  /** @param {News} news Of a change to the board. */
  #changed(news, isWorthSaving = true) {
    const { game } = this;
    game.refresh(news.type === "move");
    this.#runClock();
    const { build, state } = game;
    const handle = game.at(-Infinity);
    const loss = state.status === "lost" ? { save: () => game.save(), cells: handle.cells_before() } : undefined;
    const { no_guess, guesses, start } = game.summary;
    const forgives = guesses !== "luck";
    const startMatters = !(no_guess || forgives || start);
    const subject = { build, state, safeStart: handle.safe_start(), startMatters, forgives, loss };
    if (news.type === "move" && news.move.kind === "flag") this.#coach.followFlags(subject);
    else this.#coach.study(subject);
    const justStarted = news.type === "move" && news.before.status === "ready";
    Object.assign(this.#shown, { justStarted, problem: undefined });
    this.#publish(news, isWorthSaving);
    // Only now, since whoever hears of a new game may switch the odds off before they are seen.
    if (this.#logAids()) this.#publish(undefined, true);
  }

  #showFindings() {
    const { hintFailure } = this.#coach.findings;
    if (codeOf(hintFailure) === "load_failed") {
      this.#coach.hideHint();
      this.report(hintFailure, () => (this.#coach.findings.review ? this.#why() : this.hint()));
    } else this.#publish(undefined, this.#logAids());
  }

  /** @returns {boolean} Whether the help on show was news to the game. */
  #logAids() {
    const { odds, hint, safeMove } = this.#coach.findings;
    const used = /** @type {const} */ ([
      odds && "odds",
      (hint?.purpose === "hint" || safeMove !== undefined) && "hint",
    ]);
    return used.map((aid) => aid && this.game.at(-Infinity).use_aid(aid).type).includes("logged");
  }

  #runClock() {
    if (this.#isStopped) {
      this.game.at().use_aid("pause");
      this.game.at().mouse("cancel", -1, -1);
      this.game.refreshPressed();
    }
    this.#game?.runClock(!this.#isHeld && !this.#isWaiting);
  }

  #dropTick() {
    clearTimeout(this.#tick);
    this.#tick = undefined;
  }

  /** @param {News} [news] */
  #publish(news, isWorthSaving = false) {
    const game = this.#game;
    const isStopped = this.#isStopped;
    const timeMs = game?.timeMs ?? 0;
    const ticks = this.isRunning && this.#presence;
    if (!ticks || news?.type === "new") this.#dropTick();
    if (ticks) this.#tick ??= setTimeout(() => (this.#dropTick(), this.#publish()), 1000 - (timeMs % 1000));
    const state = !game ? this.#expected : isStopped ? covered(game.state) : game.state;
    const facts = { state, summary: game?.summary, pressed: game?.pressed ?? this.#earlyCells, timeMs, isStopped };
    const waitingFor = this.expectsSave && !this.#shown.problem ? "rules" : this.#shown.waitingFor;
    this.#publishTo({ ...this.#shown, ...this.#coach.findings, ...facts, waitingFor, news }, isWorthSaving);
  }
}
