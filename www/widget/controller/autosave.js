// Keeps the running game in localStorage, under the element's `storage-key`. docs/storage.md has the format.

import { fromBase64, setAside, toBase64 } from "../../common/storage.js";
import { codedError } from "../../engine/errors.js";

/**
 * @typedef {object} Kept
 * @property {import("../../engine/types.js").GameOptions} [options] What "New game" deals.
 * @property {boolean} paused
 * @property {Uint8Array} game
 */

const VERSION = 1;
/** Long enough to stay out of a fast player's way. Leaving the page writes at once. */
const DELAY_MS = 250;

export class Autosave {
  #owner;
  /** @type {string | null} */
  #key = null;
  /** @type {string[]} The board attributes at the start and now. A kept game returns only under one of them. */
  #boards = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} Set while a change waits to be written. */
  #timer;
  /** @type {string | null} The text that this tab last read or wrote. */
  #lastSeen = null;
  #hasFailed = false;

  /**
   * @param {object} owner
   * @param {() => Kept} owner.gather
   * @param {(kept: Kept) => void} owner.check Throws if the game cannot be loaded.
   * @param {(error: Error) => void} owner.report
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
   * @returns {Kept | undefined} The game to take up, if the key is new and holds one for this board.
   */
  follow(key, board) {
    this.flush();
    const isNewKey = key !== this.#key;
    [this.#key, this.#boards] = [key, [isNewKey ? board : (this.#boards[0] ?? board), board]];
    const kept = isNewKey ? this.#withStorage((key) => this.#read(key)) : undefined;
    return kept?.boards.includes(board) ? kept : undefined;
  }

  /** Notes a change that the player or a program made. */
  saveSoon() {
    if (this.#key) this.#timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  flush() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#withStorage((key) => {
      // A tab with a newer release may have written since.
      if (localStorage.getItem(key) !== this.#lastSeen) this.#read(key);
      this.#write(key);
    });
  }

  /** Time that passes is no change, so it is kept only while no other tab has written. */
  saveClock() {
    if (this.#timer !== undefined) return this.flush();
    this.#withStorage((key) => localStorage.getItem(key) === this.#lastSeen && this.#write(key));
  }

  /** @param {string} key */
  #write(key) {
    const { game, ...rest } = this.#owner.gather();
    const text = JSON.stringify({ version: VERSION, boards: this.#boards, ...rest, game: toBase64(game) });
    localStorage.setItem(key, text);
    [this.#lastSeen, this.#hasFailed] = [text, false];
  }

  /**
   * @param {string} key
   * @returns {Kept & { boards: string[] } | undefined}
   */
  #read(key) {
    const text = localStorage.getItem(key);
    if (text === null) return;
    try {
      const { version, boards, options, paused, game } = JSON.parse(text);
      if (version !== VERSION || !Array.isArray(boards)) throw new Error();
      const kept = { boards, options, paused, game: fromBase64(game) };
      this.#owner.check(kept);
      this.#lastSeen = text;
      return kept;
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
      const error = codedError("storage", "the game cannot be saved", { reason: "cannot_save" });
      if (!this.#hasFailed) this.#owner.report(error);
      this.#hasFailed = true;
    }
  }
}
