// Keeps the running game in localStorage, under the element's `storage-key`. Tabs and pages share that key, so no
// unfinished game is written over before it is on a shelf. docs/storage.md has the format.

import { isOver, isUnfinished, progressOf } from "../../common/board-state.js";
import { SHELVE_EVENT, UNSHELVE_EVENT } from "../../common/private-events.js";
import { fromBase64, setAside, toBase64 } from "../../common/storage.js";
import { codedError } from "../../engine/errors.js";
import { dropLesser, entryOf, rowsOf, trim } from "./local-shelf.js";

/**
 * @import { Copy } from "../../common/private-events.js"
 * @import { GameOptions } from "../../engine/types.js"
 * @typedef {Copy & { options?: GameOptions, paused: boolean, tap_flags?: boolean }} Kept
 *   `options` is what "New game" deals.
 * @typedef {(isWaiting: boolean, write: () => void) => void} OnWaiting Told whether a change waits to be written.
 */

const VERSION = 1;
/** Long enough to stay out of a fast player's way. Leaving the page writes at once. */
const DELAY_MS = 250;

/** @type {(one: Copy, other: Copy) => boolean} Whether both are one play, and the first has come at least as far. */
const covers = (one, other) => one.name === other.name && progressOf(one.state) >= progressOf(other.state);

/** @type {(kept: Kept, more: object) => string} */
const toText = ({ options, paused, tap_flags, game }, more) =>
  JSON.stringify({ version: VERSION, ...more, options, paused, tap_flags, game: toBase64(game) });

export class Autosave {
  #owner;
  /** @type {string | null} */
  #key = null;
  /** @type {string[]} The board attributes at the start and now. A kept game returns only under one of them. */
  #boards = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} Set while a change waits to be written. */
  #timer;
  /** @type {{ key: string, boards: string[], text?: string, name?: number } | undefined} How the game was last kept. */
  #last;

  /**
   * @param {object} owner
   * @param {() => Kept} owner.gather
   * @param {(game: Uint8Array, options?: GameOptions) => Copy} owner.inspect Throws if either cannot be used.
   * @param {(type: string, copy: Copy) => boolean} owner.tell Fires a private event. False if the page took it on.
   * @param {OnWaiting} owner.onWaiting
   * @param {(error: Error) => void} owner.report
   * @param {(error?: Error) => void} owner.warn Called with an error when saving fails, and without when it works.
   */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {string | null} key */
  holdsGame(key) {
    try {
      return Boolean(key && localStorage.getItem(key));
    } catch {
      // Blocked storage is reported once the key is followed.
      return false;
    }
  }

  /**
   * Follows the element's attributes.
   * @param {string | null} key
   * @param {string} board The board attributes, as text.
   * @returns {Kept[]} If the key is new, this board's games: the one to take up, and then those to go back to.
   */
  follow(key, board) {
    this.flush();
    const isNewKey = key !== this.#key;
    [this.#key, this.#boards] = [key, [isNewKey ? board : (this.#boards[0] ?? board), board]];
    const findGames = (/** @type {string} */ key) => {
      const shelved = rowsOf(key).filter(({ boards }) => boards.includes(board));
      const games = [key, ...shelved.map(({ entry }) => entry)].flatMap((entry) => this.#read(entry) ?? []);
      const [first, ...others] = games.filter(({ boards }) => boards.includes(board));
      return first && [first, ...others.filter((other) => !covers(first, other))];
    };
    return (isNewKey && this.#withStorage(findGames)) || [];
  }

  /** @param {Kept & { text?: string }} kept One from `follow`, now on the table. */
  adopt({ text }) {
    if (this.#key) this.#last = { key: this.#key, boards: this.#boards, text };
  }

  /** Notes a change that the player or a program made. */
  saveSoon() {
    if (!this.#key || this.#timer !== undefined) return;
    this.#timer = setTimeout(this.flush, DELAY_MS);
    this.#owner.onWaiting(true, this.flush);
  }

  flush = () => {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#owner.onWaiting(false, this.flush);
    this.#timer = undefined;
    this.#withStorage((key) => {
      const kept = this.#owner.gather();
      const other = this.#isOurs(key) ? undefined : this.#read(key);
      if (other && isUnfinished(other.state) && !covers(kept, other)) {
        // A board that nobody has touched is not worth another's place.
        if (progressOf(kept.state) === 0) return;
        this.#putOnShelf(other, key, other.boards);
      }
      this.#write(key, kept);
    });
  };

  /** For what is no change to the game, such as time that passes. It is kept only while no other tab has written. */
  saveQuietly() {
    if (this.#timer !== undefined) return this.flush();
    this.#withStorage((key) => this.#isOurs(key) && this.#write(key, this.#owner.gather()));
  }

  /** @param {Kept} kept The running game, which is about to be replaced. */
  shelve(kept) {
    this.flush();
    try {
      this.#putOnShelf(kept, this.#last?.key, this.#last?.boards);
    } catch {
      // It can still be gone back to, and the next write tells of the trouble.
    }
    if (this.#last) delete this.#last.name;
  }

  /** @type {(kept: Kept, key?: string, boards?: string[]) => void} */
  #putOnShelf = (kept, key, boards) => {
    const progress = progressOf(kept.state);
    if (!this.#owner.tell(SHELVE_EVENT, kept) || !key || !dropLesser(key, kept.name, progress)) return;
    localStorage.setItem(entryOf(key, kept.name), toText(kept, { boards, progress, shelved_at: Date.now() }));
    trim(key);
  };

  /** @param {string} key */
  #isOurs(key) {
    return localStorage.getItem(key) === this.#last?.text;
  }

  /**
   * @param {string} key
   * @param {Kept} kept
   */
  #write(key, kept) {
    const [{ name, state }, boards] = [kept, this.#boards];
    const mayBeShelved = !this.#isOurs(key) || name !== this.#last?.name || isOver(state);
    const text = toText(kept, { boards });
    localStorage.setItem(key, text);
    this.#last = { key, boards, text, name };
    this.#owner.warn();
    if (mayBeShelved && progressOf(state) > 0 && this.#owner.tell(UNSHELVE_EVENT, kept)) {
      dropLesser(key, name, progressOf(state));
    }
  }

  /**
   * @param {string} key
   * @returns {Kept & { boards: string[], text: string } | undefined}
   */
  #read(key) {
    const text = localStorage.getItem(key);
    if (text === null) return;
    try {
      const { version, boards, options, paused, tap_flags, game } = JSON.parse(text);
      if (version !== VERSION || !Array.isArray(boards)) throw new Error();
      return { ...this.#owner.inspect(fromBase64(game), options), boards, options, paused, tap_flags, text };
    } catch {
      setAside(key, text);
      this.#owner.report(codedError("storage", "the saved game was set aside", { reason: "set_aside" }));
    }
  }

  /**
   * @template T
   * @param {(key: string) => T} use
   */
  #withStorage(use) {
    try {
      return this.#key ? use(this.#key) : undefined;
    } catch {
      this.#owner.warn(codedError("storage", "the game cannot be saved", { reason: "cannot_save" }));
    }
  }
}
