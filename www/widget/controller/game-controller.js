// Takes every request, from the player or a program, in order. It loads the rules, remembers what the player chose
// and has the game kept. Nothing in this folder has a DOM.

import { loadHints } from "../../board/coach.js";
import { sizeOf } from "../../common/board-attributes.js";
import { isOver, isUnfinished } from "../../common/board-state.js";
import { CHOICE_EVENT, END_EVENT } from "../../common/private-events.js";
import { codeOf } from "../../engine/errors.js";
import { loadPlay } from "../../engine/play.js";
import { Autosave } from "./autosave.js";
import { GameState } from "./game-state.js";
import { TaskQueue } from "./task-queue.js";
import { TimedGame } from "./timed-game.js";

/**
 * @import { PlayBuild } from "../../engine/play.js"
 * @import { BoardState, GameOptions } from "../../engine/types.js"
 * @import { Kept } from "./autosave.js"
 * @import { GameRequest, Snapshot } from "./types.js"
 */

const WHILE_PAUSED = ["pause", "new_game", "go_back", "use_help"];

/** @type {(state: BoardState) => BoardState} Unlike a structured clone, it shares the rows' strings. */
const copyOf = (state) => ({ ...state, cells: [...state.cells] });

export class GameController {
  #queue = new TaskQueue();
  #state;
  #autosave;
  /** @type {Kept | undefined} The unfinished game that last made way for another. */
  #previous;
  #tell;
  /** @type {PlayBuild} Set before any request is performed. */
  #build = /** @type {any} */ (null);
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {unknown} Why the rules have not loaded. */
  #loadError;
  /** @type {{ options: GameOptions, key: string | null }} What the element's attributes ask for. */
  #attributes = { options: {}, key: null };
  /** The options among them that were followed last, as text. */
  #followed = "";
  #followIsQueued = false;
  /** @type {GameOptions} What "New game" deals. A game that is loaded leaves it alone. */
  #choice = {};
  /** @type {Error | undefined} */
  #settingsError;
  /** @type {Parameters<GameState["report"]> | undefined} */
  #heldReport;

  /**
   * @param {(snapshot: Snapshot) => void} onSnapshot Called after every change.
   * @param {(type: string, detail?: object) => boolean} tell Fires a private event. False if it was cancelled.
   * @param {import("./autosave.js").OnWaiting} onWaiting
   */
  constructor(onSnapshot, tell = () => true, onWaiting = () => {}) {
    // Now, so that the download overlaps the building. A failure is reported through `ready`.
    loadPlay().catch(() => {});
    this.#tell = tell;
    this.#autosave = new Autosave({
      gather: () => this.#gather(),
      gatherTail: () => {
        const tail = this.#state.game.at().save_tail();
        return tail && this.#gather(tail);
      },
      markSaved: () => this.#state.game.at(-Infinity).mark_saved(),
      join: (save, tail) => this.#build.rust.join_save(save, tail),
      inspect: (bytes, options) => {
        this.#build.rust.new_game(options).free();
        const game = TimedGame.load(this.#build, bytes);
        const copy = game.copy();
        game.free();
        return copy;
      },
      tell,
      onWaiting,
      // After the change in hand, which would clear the message.
      report: (error) => queueMicrotask(() => this.report(error)),
      warn: (error) => queueMicrotask(() => this.#state.warn(error)),
    });
    this.#state = new GameState((snapshot, isWorthSaving) => {
      if (isWorthSaving) this.#autosave.saveSoon();
      if (snapshot.news?.type === "move" && isOver(snapshot.state)) {
        tell(END_EVENT, this.#state.game.copy());
        this.#autosave.flush();
      }
      onSnapshot(snapshot);
    });
  }

  /** Starts the first game, if nothing else has. */
  get ready() {
    return this.#ready ?? this.#start();
  }

  get isPaused() {
    return this.#state.isPaused;
  }

  // These three are a program's own copies, or `null` until known.

  get boardState() {
    return this.#state.hasGame ? copyOf(this.#state.game.state) : null;
  }

  get summary() {
    return this.#state.hasGame ? this.#state.game.at().summary() : null;
  }

  get choice() {
    return this.#state.expectsSave ? null : structuredClone(this.#choice);
  }

  /**
   * Takes the attributes that name a board. Those that change together make one deal.
   * @param {GameOptions} options
   * @param {string | null} key
   */
  setBoard(options, key) {
    this.#attributes = { options, key };
    this.#expectAttributes();
    if (!this.#ready) return;
    this.#makeWayFor({ type: "new_game", options });
    if (this.#followIsQueued) return;
    this.#followIsQueued = true;
    this.#queue.add(() => this.#state.hasGame && this.#followAttributes());
  }

  /** @param {import("./types.js").Settings & { error?: Error }} settings */
  configure({ error, ...settings }) {
    this.withdraw(this.#settingsError);
    this.#state.configure(settings);
    this.#settingsError = error;
    if (error && this.#state.hasGame) this.report(error);
  }

  /** @param {import("./types.js").Presence} presence */
  setPresence(presence) {
    if (presence === "removed") this.#queue.hurry();
    const wasRunning = this.#state.isRunning;
    this.#state.setPresence(presence);
    if (presence === "seen") return;
    if (wasRunning) this.#autosave.saveQuietly();
    else this.#autosave.flush();
  }

  /**
   * Changes at once how the player aims, which no move has to wait for.
   * @type {GameState["aim"]}
   */
  aim = (changes, news) => {
    this.#state.aim(changes, news);
    if ("tapFlags" in changes && this.#state.hasGame) this.#autosave.saveQuietly(true);
  };

  /**
   * Shows an error. An early one waits for the first game, whose arrival would clear it.
   * @type {GameState["report"]}
   */
  report = (error, retry) => {
    if (this.#state.hasGame) this.#state.report(error, retry);
    else this.#heldReport = [error, retry];
  };

  /** @type {GameState["withdraw"]} */
  withdraw = (error) => {
    if (error === this.#heldReport?.[0]) this.#heldReport = undefined;
    this.#state.withdraw(error);
  };

  /**
   * Takes a player's request. One that is made while the rules load waits for them. Its failure is shown.
   * @param {GameRequest} request
   */
  input(request) {
    const [state, { type }] = [this.#state, request];
    const isEarly = !state.hasGame;
    if (type === "new_game" && this.#loadError) this.#start();
    if (isEarly && !this.#loadError) state.showEarly(request);
    this.#makeWayFor(request);
    const perform = (/** @type {AbortSignal} */ signal) => {
      // It must not land on a board that the player could not see: one that was still loading, or a paused one.
      const isBlind = (isEarly && !state.takesEarly(request)) || (state.isPaused && !WHILE_PAUSED.includes(type));
      return isBlind ? undefined : this.#perform(request, signal);
    };
    this.#queue.add(perform).catch(this.report);
  }

  /**
   * Takes a program's request.
   * @param {GameRequest} request
   * @returns {Promise<BoardState>}
   */
  call(request) {
    if (request.type === "new_game" && request.options) this.#expect(request.options, false);
    if (request.type === "load") this.#expect(this.#choice, true);
    this.#makeWayFor(request);
    return this.#afterReady(async (signal) => {
      try {
        await this.#perform(request, signal);
      } catch (error) {
        // This is no fault of the caller's, and the player has a choice to make.
        if (codeOf(error) === "no_board") this.report(error);
        throw error;
      }
      return copyOf(this.#state.game.state);
    });
  }

  /** A program's request for a hint. Later ones wait for its download, but not for a slow search. */
  async hint() {
    const { given } = await this.#afterReady(async () => {
      await loadHints().catch((error) => {
        this.report(error, () => this.#state.hint());
        throw error;
      });
      return { given: this.#state.hint() };
    });
    await given;
    return copyOf(this.#state.game.state);
  }

  save() {
    return this.#afterReady(() => this.#state.game.save());
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  checkCell(row, col) {
    if (this.#state.hasGame) this.#state.game.at().check_cell(row, col);
  }

  /**
   * Until there is a game, shows the board that is on its way.
   * @param {GameOptions} options
   * @param {boolean} isSave Whether a saved game will take its place.
   */
  #expect(options, isSave) {
    if (this.#state.hasGame) return;
    try {
      const choice = structuredClone(options);
      this.#state.expect(sizeOf(choice), isSave);
      this.#choice = choice;
    } catch {
      // They are malformed, and the rules will say how.
    }
  }

  #expectAttributes() {
    const { options, key } = this.#attributes;
    if (!this.#state.hasGame) this.#expect(options, this.#autosave.holdsGame(key));
  }

  #start() {
    this.withdraw(this.#loadError);
    [this.#loadError, this.#followIsQueued] = [undefined, true];
    this.#ready = this.#queue.add(async () => {
      this.#build = await loadPlay();
      this.#followAttributes();
      if (this.#heldReport) this.report(...this.#heldReport);
    });
    this.#ready.catch((error) => {
      this.#loadError = error;
      // The calls that were waiting have failed too.
      this.#expectAttributes();
      this.#state.report(error, () => this.#start());
    });
    return this.#ready;
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => T | Promise<T>} task
   */
  #afterReady(task) {
    const ready = this.#loadError ? this.#start() : this.ready;
    return this.#queue.add((signal) => ready.then(() => task(signal)));
  }

  /** @param {GameRequest & { type: "new_game" }} request */
  #optionsOf({ options, changes }) {
    return options === undefined ? { ...this.#choice, ...changes } : options;
  }

  /**
   * Cancels the slow deals asked for so far, if this request brings another game and is not refused.
   * @param {GameRequest} request
   */
  #makeWayFor(request) {
    if (request.type !== "new_game" && request.type !== "load") return;
    this.#queue.hurry(async () => {
      const { rust } = await loadPlay();
      (request.type === "load" ? rust.load_game(request.bytes) : rust.new_game(this.#optionsOf(request))).free();
    });
  }

  /**
   * @param {GameRequest} request
   * @param {AbortSignal} signal
   */
  #perform(request, signal) {
    switch (request.type) {
      case "new_game":
        this.#deal(this.#optionsOf(request));
        if (request.changes) this.#tell(CHOICE_EVENT);
        return;
      case "choose":
        this.#build.rust.new_game(request.options).free();
        this.#choice = structuredClone(request.options ?? {});
        return this.#autosave.saveQuietly();
      case "load":
        return this.#replace(TimedGame.load(this.#build, request.bytes), this.#choice, { isWaiting: request.wait });
      case "go_back":
        return this.#goBack();
      default:
        return this.#state.perform(request, signal);
    }
  }

  /** @param {GameOptions} options */
  #deal(options) {
    this.#replace(TimedGame.create(this.#build, options), structuredClone(options));
  }

  /**
   * @param {Uint8Array} [tail] In place of the save.
   * @returns {Kept}
   */
  #gather(tail) {
    const state = this.#state;
    return { ...state.game.copy(tail), options: this.#choice, paused: state.isPaused, tap_flags: state.tapFlags };
  }

  /**
   * The one way in which a game gives up the table, so that none with moves in it is lost.
   * @param {TimedGame} game
   * @param {GameOptions} choice
   * @param {import("./types.js").Arrival} [arrival]
   */
  #replace(game, choice, arrival) {
    const state = this.#state;
    if (state.hasGame && isUnfinished(state.game.state)) this.#autosave.shelve((this.#previous = this.#gather()));
    else if (!state.canGoBack) this.#previous = arrival?.previous;
    this.#choice = choice;
    state.replace(game, { ...arrival, previous: this.#previous });
    // At once, as it may have come from the shelf.
    if (isUnfinished(game.state)) this.#autosave.flush();
  }

  #goBack() {
    const previous = this.#previous;
    if (!previous || !this.#state.canGoBack) return;
    const game = TimedGame.load(this.#build, previous.game);
    this.#previous = undefined;
    this.#replace(game, previous.options ?? {}, { wasAway: true });
    this.#tell(CHOICE_EVENT);
  }

  /**
   * Brings back the game kept under a new `storage-key`, or else deals the board that the attributes ask for.
   * If they are bad, the game stays, or one of the default size is dealt.
   */
  #followAttributes() {
    const { options, key } = this.#attributes;
    const [board, before] = [JSON.stringify(options), this.#followed];
    [this.#followed, this.#followIsQueued] = [board, false];
    const [kept, previous] = this.#autosave.follow(key, board);
    try {
      if (kept) {
        const arrival = { wasAway: true, isKept: true, isPaused: kept.paused, previous };
        if (kept.tap_flags) this.#state.aim({ tapFlags: true });
        this.#replace(TimedGame.load(this.#build, kept.game), kept.options ?? {}, arrival);
        this.#autosave.adopt(kept);
      } else if (board !== before) this.#deal(options);
      else this.#autosave.saveSoon();
      if (this.#settingsError) throw this.#settingsError;
    } catch (error) {
      if (!this.#state.hasGame) this.#deal(options.no_guess ? { no_guess: true } : {});
      this.report(error);
    }
    this.#state.parkIfRemoved();
  }
}
