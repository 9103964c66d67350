// Decides when the game on the table goes to its store. How it is kept is the store's own matter.

/** @import { GameStore, Occasion, Table } from "../host.js" */

/** Long enough to stay out of a fast player's way. Leaving the page writes at once. */
const DELAY_MS = 250;

export class Keeper {
  #state;
  /** @type {ReturnType<typeof setTimeout> | undefined} Set while a change waits to be written. */
  #timer;
  /** @type {GameStore | undefined} */
  store;
  /** @type {string[]} The board attributes at the start and now, as text. */
  boards = [];
  /** @type {{ store?: GameStore, boards: string[] } | undefined} Those that the game on the table belongs to. */
  #home;

  /** @param {import("./game-state.js").GameState} state */
  constructor(state) {
    this.#state = state;
  }

  /** @returns {Table} */
  get #table() {
    const { game, choice, isPaused, tapFlags } = this.#state;
    return { game, boards: this.boards, options: choice, paused: isPaused, tap_flags: tapFlags };
  }

  noteChange() {
    if (!this.store || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => this.keep("change", false), DELAY_MS);
    // Firefox can drop a write as late as "pagehide". A listener that stayed could cost the host its Back cache.
    globalThis.addEventListener?.("beforeunload", this.flush);
  }

  /** Writes a waiting change now. */
  flush = () => {
    if (this.#timer !== undefined) this.keep("change");
  };

  /** Writes a waiting change, or else the time of a clock that runs. */
  flushWithTime = (isRunning = this.#state.isRunning) => (isRunning ? this.keep("time") : this.flush());

  /** @param {Occasion} occasion A change that waits is written too. */
  keep(occasion, isUrgent = true) {
    const hasWaitingChange = this.#timer !== undefined;
    this.dropWaitingChange();
    this.settleIn();
    this.store?.keep(this.#table, occasion === "time" && hasWaitingChange ? "change" : occasion, isUrgent);
  }

  dropWaitingChange() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    globalThis.removeEventListener?.("beforeunload", this.flush);
  }

  /** Notes that the game on the table belongs to the present store and attributes. */
  settleIn() {
    this.#home = { store: this.store, boards: this.boards };
  }

  /** Shelves the game under the attributes it was played with, since the element's may have just changed. */
  shelve() {
    this.flush();
    this.#home?.store?.shelve({ ...this.#table, boards: this.#home.boards });
  }
}
