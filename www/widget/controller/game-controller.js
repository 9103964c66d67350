// Takes every request, from the player or a program, in order. It loads the rules, remembers what the player chose
// and has the game kept. Nothing in this folder has a DOM.

import { loadHints } from "../../board/coach.js";
import { sizeOf } from "../../common/board-attributes.js";
import { isOver, isUnfinished } from "../../common/board-state.js";
import { codedError, codeOf } from "../../engine/errors.js";
import { loadPlay } from "../../engine/play.js";
import { GameState } from "./game-state.js";
import { Keeper } from "./keeper.js";
import { TaskQueue } from "./task-queue.js";
import { TimedGame } from "./timed-game.js";

/**
 * @import { PlayBuild } from "../../engine/play.js"
 * @import { BoardState, GameOptions } from "../../engine/types.js"
 * @import { Kept, StoreNews, StoreSource } from "../host.js"
 * @import { Arrival, GameRequest, Snapshot } from "./types.js"
 */

const WHILE_PAUSED = ["pause", "hint", "new_game", "go_back", "use_help"];

/** @type {(state: BoardState) => BoardState} Unlike a structured clone, it shares the rows' strings. */
const copyOf = (state) => ({ ...state, cells: [...state.cells] });

export class GameController {
  #queue = new TaskQueue();
  #state;
  #keeper;
  /** @type {Kept & { name?: number } | undefined} The unfinished game that last made way for another. */
  #previous;
  /** @type {PlayBuild} Set before any request is performed. */
  #build = /** @type {any} */ (null);
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {unknown} Why the rules have not loaded. */
  #loadError;
  /** @type {{ options: GameOptions, source?: StoreSource }} What the element's attributes ask for. */
  #attributes = { options: {} };
  #followIsQueued = false;
  /** @type {Error | undefined} */
  #settingsError;
  /** @type {Parameters<GameState["report"]> | undefined} */
  #heldReport;

  /** @param {(snapshot: Snapshot) => void} onSnapshot Called after every change. */
  constructor(onSnapshot) {
    // Now, so that the download overlaps the building. A failure is reported through `ready`.
    loadPlay().catch(() => {});
    this.#state = new GameState((snapshot, isWorthSaving) => {
      if (snapshot.news?.type === "move" && isOver(snapshot.state)) this.#keeper.keep("ending");
      else if (isWorthSaving) this.#keeper.noteChange();
      onSnapshot(snapshot);
    });
    this.#keeper = new Keeper(this.#state);
    /** Writes a waiting change now. */
    this.flush = this.#keeper.flush;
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
    return this.#state.expectsSave ? null : structuredClone(this.#state.choice);
  }

  /**
   * Takes the attributes that name a board. Those that change together make one deal.
   * @param {GameOptions} options
   */
  setBoard(options) {
    this.#attributes.options = options;
    if (this.#ready) this.#makeWayFor({ type: "new_game", options });
    this.#followSoon();
  }

  /** @param {StoreSource | undefined} source A game that its store holds is taken up. */
  setStore(source) {
    this.#attributes.source = source;
    // Now, so that it loads beside the rules. A failure is reported through `ready`.
    Promise.allSettled([source?.load()]);
    this.#followSoon();
  }

  #followSoon() {
    this.#expectAttributes();
    if (!this.#ready || this.#followIsQueued) return;
    this.#followIsQueued = true;
    this.#queue.add(() => (this.#state.hasGame ? this.#followAttributes() : undefined));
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
    if (presence === "seen") this.#queue.add(() => this.#catchUp(false));
    else this.#keeper.flushWithTime(wasRunning);
  }

  /**
   * Changes at once how the player aims, which no move has to wait for.
   * @type {GameState["aim"]}
   */
  aim = (changes, news) => {
    this.#state.aim(changes, news);
    if ("tapFlags" in changes && this.#state.hasGame) this.#keeper.keep("time", false);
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
    const state = this.#state;
    const { type } = request;
    const isEarly = !state.hasGame;
    if (type === "new_game" && this.#loadError) this.#start();
    if (isEarly && !this.#loadError) state.showEarly(request);
    this.#makeWayFor(request);
    const perform = async (/** @type {AbortSignal} */ signal) => {
      const mayChangeBoard = request.type !== "mouse" || !["motion", "cancel"].includes(request.action);
      if (mayChangeBoard) await this.#catchUp(true);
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
    if (request.type === "load") this.#expect(this.#state.choice, true);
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
      this.#state.choice = choice;
    } catch {
      // They are malformed, and the rules will say how.
    }
  }

  #expectAttributes() {
    const { options, source } = this.#attributes;
    if (!this.#state.hasGame) this.#expect(options, Boolean(source?.holdsGame()));
  }

  #start() {
    this.withdraw(this.#loadError);
    this.#loadError = undefined;
    this.#followIsQueued = true;
    this.#ready = this.#queue.add(async () => {
      this.#build = await loadPlay();
      await this.#followAttributes();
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
    return this.#queue.add(async (signal) => {
      await ready;
      await this.#catchUp(true);
      return task(signal);
    });
  }

  /** @param {GameRequest & { type: "new_game" }} request */
  #optionsOf({ options, changes }) {
    return options === undefined ? { ...this.#state.choice, ...changes } : options;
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
        return this.#deal(this.#optionsOf(request));
      case "choose":
        this.#build.rust.new_game(request.options).free();
        this.#state.choice = structuredClone(request.options ?? {});
        return this.#keeper.keep("time");
      case "load":
        return this.#load(request.bytes, this.#state.choice, { isWaiting: request.wait });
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
   * @param {Uint8Array} save If its play has come further since, the game goes on from there.
   * @param {GameOptions} choice
   * @param {Arrival} arrival
   */
  async #load(save, choice, arrival) {
    const game = TimedGame.load(this.#build, save);
    this.#keeper.flush();
    const stored = await this.#keeper.store?.find?.(game);
    if (stored) game.free();
    this.#replace(stored ? TimedGame.load(this.#build, stored) : game, choice, arrival);
  }

  /**
   * The one way in which a game gives up the table, so that none with moves in it is lost.
   * @param {TimedGame} game
   * @param {GameOptions} choice
   * @param {Arrival} [arrival]
   * @param {Kept} [previous] The game to offer going back to, if none makes way.
   */
  #replace(game, choice, arrival, previous) {
    const state = this.#state;
    if (state.hasGame && isUnfinished(state.game.state)) {
      this.#keeper.shelve();
      this.#previous = { game: state.game.save(), options: state.choice, name: state.game.name };
    } else if (!state.canGoBack) this.#previous = previous;
    // The player has come back to it in another way.
    if (game.state.status === "playing" && game.name === this.#previous?.name) this.#previous = undefined;
    state.choice = choice;
    state.replace(game, { ...arrival, canGoBack: Boolean(this.#previous) });
    this.#keeper.settleIn();
    // At once, as it may have come from the shelf.
    if (isUnfinished(game.state)) this.#keeper.flush();
  }

  #goBack() {
    const previous = this.#previous;
    if (!previous || !this.#state.canGoBack) return;
    this.#previous = undefined;
    return this.#load(previous.game, previous.options ?? this.#state.choice, { wasAway: true });
  }

  /** @param {boolean} takesInput Whether a request comes next. */
  async #catchUp(takesInput) {
    const state = this.#state;
    const further = state.hasGame && (await this.#keeper.store?.catchUp(state.game, takesInput));
    if (!further) return;
    this.#keeper.dropWaitingChange();
    state.replace(TimedGame.load(this.#build, further.game), { wasAway: true, isKept: true, isPaused: further.paused });
  }

  /** @param {StoreNews} news */
  #hear = (news) => {
    const failure = (/** @type {string} */ reason) => codedError("storage", "the game was not kept", { reason });
    // Each waits for the request in hand, which would clear a message.
    return this.#queue.add(() => {
      switch (news.type) {
        case "set_aside":
          return this.report(failure("set_aside"));
        case "saving":
          return this.#state.warn(news.works ? undefined : failure("cannot_save"));
        case "changed":
          return this.#catchUp(false);
        case "wanted":
          return this.#keeper.flushWithTime();
        case "helped":
          return this.input({ type: "use_help" });
      }
    });
  };

  /**
   * Brings back the game that a new store holds, or else deals the board that the attributes ask for.
   * If they are bad, the game stays, or one of the default size is dealt.
   */
  async #followAttributes() {
    const { options, source } = this.#attributes;
    this.#followIsQueued = false;
    const store = await source?.load();
    const keeper = this.#keeper;
    const board = JSON.stringify(options);
    const isNewBoard = board !== keeper.boards[1];
    const isNewStore = store !== keeper.store;
    keeper.flush();
    const [kept, previous] = (isNewStore && (await store?.open(this.#build, board, this.#hear))) || [];
    keeper.store = store;
    keeper.boards = [isNewStore ? board : (keeper.boards[0] ?? board), board];
    try {
      if (kept) {
        const arrival = { wasAway: true, isKept: true, isPaused: kept.paused };
        if (kept.tap_flags) this.#state.aim({ tapFlags: true });
        this.#replace(TimedGame.load(this.#build, kept.game), kept.options ?? {}, arrival, previous);
      } else if (isNewBoard) this.#deal(options);
      else keeper.noteChange();
      if (this.#settingsError) throw this.#settingsError;
    } catch (error) {
      if (!this.#state.hasGame) this.#deal(options.no_guess ? { no_guess: true } : {});
      this.report(error);
    }
    this.#state.parkIfRemoved();
  }
}
