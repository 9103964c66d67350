// Only one tab at a time takes input. Before another does, this one stores its game and gives up its turn.

import { settle } from "./journal.js";

const NAME = "minesweeper.turn";
/** A tab that takes longer to answer is frozen, and loses its turn unasked. */
const PATIENCE_MS = 3000;

export class Turn {
  #channel = new BroadcastChannel(NAME);
  #flush;
  /** @type {(() => void) | undefined} Set while this tab has the turn. */
  #release;
  /** @type {Promise<void> | undefined} */
  #taking;

  /**
   * @param {object} tab
   * @param {() => unknown} tab.flush Hands the game to the journal, once the input in hand has been played.
   * @param {() => void} tab.catchUp Another tab has stored a change.
   */
  constructor({ flush, catchUp }) {
    this.#flush = flush;
    this.#channel.onmessage = ({ data }) => (data === "wanted" ? this.#give() : catchUp());
    // A hidden tab may be frozen, and could not answer.
    document.addEventListener("visibilitychange", () => document.hidden && this.#give());
    addEventListener("pagehide", () => this.#letGo());
  }

  get isHeld() {
    return Boolean(this.#release);
  }

  take() {
    if (this.isHeld) return;
    this.#channel.postMessage("wanted");
    const taking = this.#lock({ signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => this.#lock({ steal: true }));
    // Where locks are refused, the message alone has the other tab store its game.
    this.#taking = taking.catch(() => void (this.#release = () => {}));
    return this.#taking;
  }

  announceChange() {
    this.#channel.postMessage("changed");
  }

  /**
   * @param {LockOptions} options
   * @returns {Promise<void>} Once it is held.
   */
  #lock(options) {
    return new Promise((resolve, reject) => {
      const hold = () => new Promise((release) => resolve(void (this.#release = () => release(undefined))));
      navigator.locks.request(NAME, options, hold).catch((error) => {
        // It was not granted, or it has been stolen since.
        this.#letGo();
        reject(error);
      });
    });
  }

  async #give() {
    await this.#taking;
    if (!this.isHeld) return;
    await this.#flush();
    const release = this.#release;
    // Input that comes from here on has to ask for the turn again.
    this.#release = undefined;
    await settle();
    release?.();
  }

  #letGo() {
    this.#release?.();
    this.#release = undefined;
  }
}
