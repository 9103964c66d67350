// One game in Rust, and the clock that stamps its inputs.

/**
 * @import { PlayBuild } from "../../engine/play.js"
 * @import { GameHandle, GameOptions } from "../../engine/types.js"
 */

export class TimedGame {
  /** @type {GameHandle | Uint8Array} Bytes while parked. */
  #game;
  /** @type {number | null} While the clock runs: the `performance.now()` that the game has been brought up to. */
  #reached = null;
  /** @type {ArrayLike<number>} The cells that held buttons press down. The same list for as long as they stay. */
  pressed = [];

  /**
   * @param {PlayBuild} build
   * @param {GameHandle} handle
   */
  constructor(build, handle) {
    this.build = build;
    this.#game = handle;
    /** As of the last `refresh`, like `summary`. */
    this.state = build.rust.board_state(handle);
    this.summary = handle.summary();
  }

  /**
   * @param {PlayBuild} build
   * @param {GameOptions} [options]
   */
  static create(build, options) {
    return new TimedGame(build, build.rust.new_game(options));
  }

  /**
   * @param {PlayBuild} build
   * @param {Uint8Array} bytes
   */
  static load(build, bytes) {
    return new TimedGame(build, build.rust.load_game(bytes));
  }

  get timeMs() {
    return this.#reached === null ? this.summary.time_ms : this.at().time_ms();
  }

  /**
   * The game, with its timeline brought up to a moment.
   * @param {number} [moment] On the scale of `performance.now()`.
   */
  at(moment = performance.now()) {
    if (this.#game instanceof Uint8Array) this.#game = this.build.rust.load_game(this.#game);
    if (this.#reached !== null) {
      const elapsed = Math.max(0, Math.round(moment - this.#reached));
      this.#game.advance_by(elapsed);
      this.#reached += elapsed;
    }
    return this.#game;
  }

  /** @param {boolean} running */
  runClock(running) {
    if (running) this.#reached ??= performance.now();
    else if (this.#reached !== null) {
      this.summary = this.at().summary();
      this.#reached = null;
    }
  }

  /**
   * Reads the board again. It lets no time pass, so that the next input keeps its own.
   * @param {boolean} isOneMoveOn Whether one move is all that has changed it, so that only its rows need be read.
   */
  refresh(isOneMoveOn) {
    const handle = this.at(-Infinity);
    if (isOneMoveOn) {
      const change = handle.last_change();
      const cells = [...this.state.cells];
      cells.splice(handle.last_change_row(), change.cells.length, ...change.cells);
      this.state = { ...change, cells };
    } else this.state = this.build.rust.board_state(handle);
    this.summary = handle.summary();
    this.refreshPressed();
  }

  /** @returns {boolean} Whether they changed. */
  refreshPressed() {
    const pressed = this.at(-Infinity).pressed();
    if (`${pressed}` === `${this.pressed}`) return false;
    this.pressed = pressed;
    return true;
  }

  /** @param {number} [moment] */
  save(moment) {
    return this.#game instanceof Uint8Array ? this.#game.slice() : this.build.rust.save_game(this.at(moment));
  }

  /** The same for every copy of this play. */
  get name() {
    return this.at(-Infinity).name();
  }

  /** Gives the wasm memory back, which the garbage collector would do too late. The game returns on its next use. */
  park() {
    this.runClock(false);
    const bytes = this.save();
    this.free();
    this.#game = bytes;
  }

  free() {
    if (!(this.#game instanceof Uint8Array)) this.#game.free();
  }
}
