// An embedded game's store: localStorage, under the element's `storage-key`. Tabs and pages share that key, so no
// unfinished game is written over before it is on the shelf. docs/storage.md has the format.

import { isOver, isUnfinished, progressOf } from "../../common/board-state.js";
import { setAside, toBase64 } from "../../common/storage.js";
import { latestOf, parseEntry, sealOf, TAIL, VERSION } from "../../common/stored-game.js";
import { dropLesser, entryOf, rowsOf, trim } from "./local-shelf.js";

/**
 * @import { GameStore, Kept, StoreNews, Table } from "../host.js"
 * @typedef {Kept & { boards: string[], name: number, state: Table["game"]["state"] }} Copy One copy of a play.
 */

/** A shorter save costs no more to write again than a tail would. */
const LONG_SAVE_BYTES = 4000;
/** About two minutes of pointer motion. Past it the whole save is written again. */
const LONGEST_TAIL_BYTES = 32_000;

/** @type {(entry: Omit<Table, "game">, game: string, more?: object) => string} */
const toText = ({ boards, options, paused, tap_flags }, game, more) =>
  JSON.stringify({ version: VERSION, boards, ...more, options, paused, tap_flags, game });

/** @implements {GameStore} */
export class LocalStore {
  #key;
  /** @type {import("../../engine/play.js").PlayBuild["rust"]} Set by `open`. */
  #rust = /** @type {any} */ (null);
  /** @type {(news: StoreNews) => unknown} */
  #tell = () => {};
  /** What storage held when this tab last read or wrote it. */
  #seen = "";
  /** Whether that was this tab's game. */
  #wasOurs = false;
  /** @type {{ name: number, seal: string } | undefined} The stored save, if it is long enough to be worth a tail. */
  #longSave;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  get #stored() {
    return `${localStorage.getItem(this.#key)}${localStorage.getItem(this.#key + TAIL)}`;
  }

  holdsGame() {
    return Boolean(this.#withStorage(() => localStorage.getItem(this.#key)));
  }

  /** It is its own source. */
  load() {
    return this;
  }

  /** @type {GameStore["open"]} */
  open({ rust }, board, tell) {
    this.#rust = rust;
    this.#tell = tell;
    const findGames = () => {
      const shelved = rowsOf(this.#key).filter(({ boards }) => boards.includes(board));
      const games = [this.#key, ...shelved.map(({ entry }) => entry)].flatMap((entry) => this.#read(entry) ?? []);
      const [first, ...others] = games.filter(({ boards }) => boards.includes(board));
      this.#noteStored(games[0]?.boards.includes(board) && Boolean(localStorage.getItem(this.#key)));
      const isCovered = (/** @type {Copy} */ other) =>
        other.name === first.name && progressOf(other.state) <= progressOf(first.state);
      return first && [first, ...others.filter((other) => !isCovered(other))];
    };
    return this.#withStorage(findGames) ?? [];
  }

  /** @type {GameStore["catchUp"]} */
  catchUp(game) {
    return this.#withStorage(() => {
      if (this.#stored === this.#seen) return;
      const other = this.#read(this.#key);
      this.#longSave = undefined;
      this.#noteStored(other?.name === game.name && other.state.status !== "ready");
      if (!other || !this.#wasOurs) return;
      const isFurther = `${other.state.cells}` !== `${game.state.cells}` || other.timeMs > game.timeMs + 1000;
      return isFurther ? other : undefined;
    });
  }

  /** @type {GameStore["keep"]} */
  keep(table, occasion, isUrgent) {
    const { name, state } = table.game;
    this.#withStorage(() => {
      const isOurs = this.#wasOurs && this.#stored === this.#seen;
      if (!isOurs && occasion === "time") return;
      const other = isOurs ? undefined : this.#read(this.#key);
      if (other && isUnfinished(other.state)) {
        // A board that nobody has touched is not worth another's place.
        if (progressOf(state) === 0) return;
        this.#putOnShelf(other);
      }
      const hasWrittenTail = isOurs && !isUrgent && this.#writeTail(table);
      if (!hasWrittenTail) this.#writeWhole(table);
      this.#noteStored(true);
      this.#tell({ type: "saving", works: true });
      if (!isOurs || isUrgent || isOver(state)) dropLesser(this.#key, name, progressOf(state));
    });
  }

  /** @type {GameStore["shelve"]} */
  shelve(table) {
    const { name, state } = table.game;
    this.#withStorage(() => this.#putOnShelf({ ...table, name, state, game: table.game.save() }));
  }

  /** @param {boolean} isOurs */
  #noteStored(isOurs) {
    this.#seen = this.#stored;
    this.#wasOurs = isOurs;
  }

  /** @param {Copy} copy */
  #putOnShelf(copy) {
    const progress = progressOf(copy.state);
    if (!dropLesser(this.#key, copy.name, progress)) return;
    const text = toText(copy, toBase64(copy.game), { progress, shelved_at: Date.now() });
    localStorage.setItem(entryOf(this.#key, copy.name), text);
    trim(this.#key);
  }

  /**
   * @param {Table} table
   * @returns {boolean} False if the whole save has to be written.
   */
  #writeTail(table) {
    const tail = this.#longSave?.name === table.game.name && table.game.at().save_tail();
    if (!tail || tail.length > LONGEST_TAIL_BYTES) return false;
    localStorage.setItem(this.#key + TAIL, toText(table, toBase64(tail), { follows: this.#longSave?.seal }));
    return true;
  }

  /** @param {Table} table */
  #writeWhole(table) {
    const save = table.game.save();
    const text = toBase64(save);
    localStorage.setItem(this.#key, toText(table, text));
    // Only after the save is written, or a crash between the two would lose moves.
    localStorage.removeItem(this.#key + TAIL);
    table.game.at(-Infinity).mark_saved();
    this.#longSave = save.length > LONG_SAVE_BYTES ? { name: table.game.name, seal: sealOf(text) } : undefined;
  }

  /**
   * @param {string} key
   * @returns {Copy & { timeMs: number } | undefined}
   */
  #read(key) {
    const text = localStorage.getItem(key);
    const tail = localStorage.getItem(key + TAIL);
    if (text === null) return;
    try {
      const entry = latestOf(parseEntry(text), tail === null ? undefined : parseEntry(tail), this.#rust.join_save);
      this.#rust.new_game(entry.options).free();
      const handle = this.#rust.load_game(entry.game);
      const copy = { ...entry, name: handle.name(), state: this.#rust.board_state(handle), timeMs: handle.time_ms() };
      handle.free();
      return copy;
    } catch {
      // The tail goes first, as the save may be sound without it.
      if (tail === null) setAside(key, text);
      else setAside(key + TAIL, tail);
      this.#tell({ type: "set_aside" });
      return tail === null ? undefined : this.#read(key);
    }
  }

  /**
   * @template T
   * @param {() => T} use
   */
  #withStorage(use) {
    try {
      return use();
    } catch {
      this.#tell({ type: "saving", works: false });
    }
  }
}
