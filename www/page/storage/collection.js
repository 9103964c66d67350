// A set of entries in IndexedDB, one record each, so that tabs never overwrite each other.

import { parseOrText, PREFIX, setAsideKey } from "../../common/storage.js";
import { connector, ENTRIES, TOTALS } from "./database.js";
import { fingerprint, localEntries } from "./format.js";
import { transact } from "./transactions.js";

/** @template {{ id: string, ended_at?: number }} Entry It must survive JSON, which is how it waits and is exported. */
export class Collection {
  #connect;
  #pendingPrefix;
  #replaces;
  /** @type {Map<string, Entry>} What IndexedDB has not taken, which lasts for this visit at least. */
  #unsaved = new Map();

  /**
   * @param {string} name
   * @param {(value: unknown) => value is Entry} accepts
   * @param {number} batch How many entries can be handled at once without holding up the page.
   * @param {(entry: Entry, held: Entry) => boolean} [replaces] For two with one id. By default the first stays.
   */
  constructor(name, accepts, batch, replaces = () => false) {
    this.name = name;
    this.accepts = accepts;
    this.batch = batch;
    this.#connect = connector(name);
    this.#replaces = replaces;
    this.#pendingPrefix = `${PREFIX}${name}.pending.`;
  }

  /**
   * @template {IDBTransactionMode} Mode
   * @template T
   * @param {Mode} mode
   * @param {(transaction: import("./transactions.js").Transaction<Mode>) => Promise<T>} work It may be run again.
   */
  transact(mode, work) {
    return transact(this.#connect, mode, work);
  }

  /**
   * Notes the entry in localStorage first, which cannot be cut short by the tab closing.
   * @param {Entry} entry
   * @returns {Promise<boolean>} Whether either storage took it.
   */
  async add(entry) {
    const held = this.#findWaiting(entry.id);
    const kept = held && !this.#replaces(entry, held) ? held : entry;
    this.#unsaved.set(kept.id, kept);
    let isNoted = true;
    try {
      localStorage.setItem(this.#pendingPrefix + kept.id, JSON.stringify(kept));
    } catch {
      isNoted = false;
    }
    return (await this.settle()) || isNoted;
  }

  /** What is not yet in IndexedDB, from closed tabs too. Some of it may be unreadable. */
  waiting() {
    const noted = this.#noted().filter(([key]) => !this.#unsaved.has(key.slice(this.#pendingPrefix.length)));
    return [...this.#unsaved.values(), ...noted.map(([, text]) => parseOrText(text))];
  }

  /**
   * Moves the waiting entries into IndexedDB.
   * @returns {Promise<boolean>} False if they have to go on waiting.
   */
  async settle() {
    const [noted, waiting] = [new Map(this.#noted()), this.waiting().filter(this.accepts)];
    try {
      if (waiting.length > 0) await this.merge(waiting);
    } catch {
      return false;
    }
    // One that was added again meanwhile has yet to be moved.
    for (const entry of waiting) if (this.#unsaved.get(entry.id) === entry) this.#unsaved.delete(entry.id);
    for (const [key, text] of this.#noted()) {
      if (noted.get(key) === text && this.accepts(parseOrText(text))) localStorage.removeItem(key);
    }
    return true;
  }

  /**
   * Adds the entries that are missing, all or none.
   * @param {Entry[]} additions
   * @returns {Promise<number>} How many were new.
   */
  merge(additions) {
    return this.transact("readwrite", async (transaction) => {
      const [store, totals] = [transaction.objectStore(ENTRIES), transaction.objectStore(TOTALS)];
      const unique = [...new Map(additions.map((entry) => [entry.id, entry])).values()];
      const [summed, ...held] = await Promise.all([totals.get(TOTALS), ...unique.map(({ id }) => store.get(id))]);
      /** @type {Promise<unknown>[]} */
      const writes = [];
      const added = unique.filter((entry, index) => {
        if (this.accepts(held[index])) return this.#replaces(entry, held[index]);
        if (held[index] !== undefined) writes.push(store.add(held[index], setAsideKey(entry.id)));
        return true;
      });
      // Totals depend on the order of play, so one from their past means summing again.
      if (added.some(({ ended_at = 0 }) => ended_at <= summed?.through[0])) writes.push(totals.clear());
      await Promise.all([...writes, ...added.map((entry) => store.put(entry, entry.id))]);
      return added.length;
    });
  }

  /**
   * An entry, from whichever storage answers.
   * @param {string} id
   */
  async get(id) {
    const waiting = this.#findWaiting(id);
    const read = this.transact("readonly", (transaction) => transaction.objectStore(ENTRIES).get(id));
    return [await read.catch(() => undefined), waiting].find(this.accepts);
  }

  /**
   * Changes some fields of an entry, if it is still held. The totals are then summed again.
   * @param {string} id
   * @param {Partial<Entry>} changes
   * @throws If storage is blocked or full.
   */
  async amend(id, changes) {
    // A copy that still waited would undo the change.
    if (!(await this.settle())) throw new Error("storage is blocked or full");
    await this.transact("readwrite", async (transaction) => {
      const store = transaction.objectStore(ENTRIES);
      const held = await store.get(id);
      if (!this.accepts(held)) return;
      await Promise.all([store.put({ ...held, ...changes }, id), transaction.objectStore(TOTALS).clear()]);
    });
  }

  /**
   * Forgets an entry, in whichever storage answers.
   * @param {string} id
   * @param {(entry: Entry) => boolean} [mayGo]
   */
  async remove(id, mayGo = () => true) {
    const goes = (/** @type {unknown} */ value) => this.accepts(value) && value.id === id && mayGo(value);
    if (goes(this.#unsaved.get(id))) this.#unsaved.delete(id);
    for (const [key, text] of this.#noted()) if (goes(parseOrText(text))) localStorage.removeItem(key);
    try {
      await this.transact("readwrite", async (transaction) => {
        const store = transaction.objectStore(ENTRIES);
        if (goes(await store.get(id))) await store.delete(id);
      });
    } catch {
      // An entry that outstays its time does no harm.
    }
  }

  /**
   * Hands over everything held, a batch at a time. What this release cannot read stays, and is listed as text by name.
   * @param {(entries: Entry[]) => void} take
   */
  async readInBatches(take) {
    /** @type {Record<string, string>} */
    const setAside = {};
    const seen = new Set();
    const sort = (/** @type {unknown[]} */ values) => {
      for (const value of values.filter((value) => !this.accepts(value))) {
        const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
        setAside[setAsideKey(PREFIX + this.name, fingerprint(new TextEncoder().encode(text)))] = text;
      }
      const entries = values.filter(this.accepts).filter(({ id }) => !seen.has(id));
      for (const { id } of entries) seen.add(id);
      take(entries);
    };
    // In this order, an entry that is being moved is seen twice rather than never.
    sort(this.waiting());
    try {
      for (let range = null; ;) {
        const [keys, values] = await this.#readBatch(range);
        sort(values);
        if (keys.length < this.batch) return { setAside, isComplete: true };
        range = IDBKeyRange.lowerBound(keys.at(-1), true);
      }
    } catch {
      return { setAside, isComplete: false };
    }
  }

  /** Every readable entry at once, which suits only a collection that is trimmed. */
  async read() {
    /** @type {Entry[]} */
    const all = [];
    await this.readInBatches((entries) => all.push(...entries));
    return all;
  }

  /**
   * @param {IDBKeyRange | null} range
   * @returns {Promise<[keys: IDBValidKey[], values: unknown[]]>}
   */
  #readBatch(range) {
    return this.transact("readonly", (transaction) => {
      const store = transaction.objectStore(ENTRIES);
      return Promise.all([store.getAllKeys(range, this.batch), store.getAll(range, this.batch)]);
    });
  }

  /** @param {string} id */
  #findWaiting(id) {
    return this.waiting()
      .filter(this.accepts)
      .find((entry) => entry.id === id);
  }

  #noted() {
    return localEntries((key) => key.startsWith(this.#pendingPrefix));
  }
}
