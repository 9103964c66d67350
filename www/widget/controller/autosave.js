// Keeps the running game in localStorage, under the element's `storage-key`. Tabs and pages share that key, so no
// unfinished game is written over before it is on a shelf. docs/storage.md has the format.

import { isOver, isUnfinished, progressOf } from "../../common/board-state.js";
import { SHELVE_EVENT, UNSHELVE_EVENT } from "../../common/private-events.js";
import { setAside, toBase64 } from "../../common/storage.js";
import { latestOf, parseEntry, sealOf, TAIL, VERSION } from "../../common/stored-game.js";
import { codedError } from "../../engine/errors.js";
import { dropLesser, entryOf, rowsOf, trim } from "./local-shelf.js";

/**
 * @import { Copy } from "../../common/private-events.js"
 * @import { GameOptions } from "../../engine/types.js"
 * @typedef {Copy & { options?: GameOptions, paused: boolean, tap_flags?: boolean }} Kept
 *   `options` is what "New game" deals.
 * @typedef {{ text?: string, tail?: string | null }} Texts What is under a key, and beside it as its tail.
 * @typedef {(isWaiting: boolean, write: () => void) => void} OnWaiting Told whether a change waits to be written.
 */

/** Long enough to stay out of a fast player's way. Leaving the page writes at once. */
const DELAY_MS = 250;
/** A shorter save costs no more to write again than a tail would. */
const LONG_SAVE_BYTES = 4000;
/** About two minutes of pointer motion. Past it the whole save is written again. */
const LONGEST_TAIL_BYTES = 32_000;

/** @type {(one: Copy, other: Copy) => boolean} Whether both are one play, and the first has come at least as far. */
const covers = (one, other) => one.name === other.name && progressOf(one.state) >= progressOf(other.state);

/** @type {(kept: Kept, more: object, game?: string) => string} */
const toText = ({ options, paused, tap_flags, ...kept }, more, game = toBase64(kept.game)) =>
  JSON.stringify({ version: VERSION, ...more, options, paused, tap_flags, game });

export class Autosave {
  #owner;
  /** @type {string | null} */
  #key = null;
  /** @type {string[]} The board attributes at the start and now. A kept game returns only under one of them. */
  #boards = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} Set while a change waits to be written. */
  #timer;
  /**
   * How the game was last kept. Only a save that is worth a tail has its `seal`.
   * @type {Texts & { key: string, boards: string[], name?: number, seal?: string } | undefined}
   */
  #last;

  /**
   * @param {object} owner
   * @param {() => Kept} owner.gather
   * @param {() => Kept | undefined} owner.gatherTail The same, with only what came after `markSaved`, if that is known.
   * @param {() => void} owner.markSaved
   * @param {Parameters<typeof latestOf>[2]} owner.join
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

  /** @param {Kept & Texts} kept One from `follow`, now on the table. */
  adopt({ text, tail }) {
    if (this.#key) this.#last = { key: this.#key, boards: this.#boards, text, tail };
  }

  /** Notes a change that the player or a program made. */
  saveSoon() {
    if (!this.#key || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => this.#writeChange(true), DELAY_MS);
    this.#owner.onWaiting(true, this.flush);
  }

  /** Writes a waiting change now, as a whole save. */
  flush = () => this.#writeChange(false);

  /** @param {boolean} mayBeTail */
  #writeChange(mayBeTail) {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#owner.onWaiting(false, this.flush);
    this.#timer = undefined;
    this.#withStorage((key) => {
      if (this.#isOurs(key)) return this.#writeOverOurs(key, mayBeTail);
      const other = this.#read(key);
      if (other && isUnfinished(other.state)) {
        const kept = this.#owner.gather();
        // A board that nobody has touched is not worth another's place.
        if (progressOf(kept.state) === 0) return;
        if (!covers(kept, other)) this.#putOnShelf(other, key, other.boards);
      }
      this.#writeWhole(key, false);
    });
  }

  /** For what is no change to the game, such as time that passes. It is kept only while no other tab has written. */
  saveQuietly(mayBeTail = false) {
    if (this.#timer !== undefined) return this.#writeChange(mayBeTail);
    this.#withStorage((key) => this.#isOurs(key) && this.#writeOverOurs(key, mayBeTail));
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
    return localStorage.getItem(key) === this.#last?.text && localStorage.getItem(key + TAIL) === this.#last.tail;
  }

  /**
   * @param {string} key
   * @param {boolean} mayBeTail
   */
  #writeOverOurs(key, mayBeTail) {
    const last = this.#last;
    const kept = mayBeTail && last?.seal && this.#owner.gatherTail();
    if (!kept || kept.name !== last.name || kept.game.length > LONGEST_TAIL_BYTES) return this.#writeWhole(key, true);
    const tail = toText(kept, { boards: this.#boards, follows: last.seal });
    localStorage.setItem(key + TAIL, tail);
    Object.assign(last, { boards: this.#boards, tail });
    this.#owner.warn();
  }

  /**
   * @param {string} key
   * @param {boolean} wasOurs
   */
  #writeWhole(key, wasOurs) {
    const [kept, boards] = [this.#owner.gather(), this.#boards];
    const [{ name, state }, save] = [kept, toBase64(kept.game)];
    const mayBeShelved = !wasOurs || name !== this.#last?.name || isOver(state);
    const text = toText(kept, { boards }, save);
    localStorage.setItem(key, text);
    // Second, so that no moment has the old save without its tail.
    localStorage.removeItem(key + TAIL);
    this.#owner.markSaved();
    this.#last = { key, boards, text, tail: null, name, seal: kept.game.length > LONG_SAVE_BYTES ? sealOf(save) : "" };
    this.#owner.warn();
    if (mayBeShelved && progressOf(state) > 0 && this.#owner.tell(UNSHELVE_EVENT, kept)) {
      dropLesser(key, name, progressOf(state));
    }
  }

  /**
   * @param {string} key
   * @returns {Kept & Texts & { boards: string[] } | undefined}
   */
  #read(key) {
    const [text, tail] = [localStorage.getItem(key), localStorage.getItem(key + TAIL)];
    if (text === null) return;
    try {
      const entry = latestOf(parseEntry(text), tail === null ? undefined : parseEntry(tail), this.#owner.join);
      return { ...entry, ...this.#owner.inspect(entry.game, entry.options), text, tail };
    } catch {
      // The tail goes first, as the save may be sound without it.
      if (tail === null) setAside(key, text);
      else setAside(key + TAIL, tail);
      this.#owner.report(codedError("storage", "the saved game was set aside", { reason: "set_aside" }));
      return tail === null ? undefined : this.#read(key);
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
