// A set of entries in IndexedDB, one record each, so that tabs never overwrite each other.

import { createStore, del, entries, promisifyRequest } from "idb-keyval";
import { PREFIX, SET_ASIDE } from "../../common/storage.js";
import { fingerprint, localEntries, parseOrText } from "./format.js";

/** @template {{ id: string }} Entry It must survive JSON, which is how it waits and is exported. */
export class Collection {
  #store;
  #pendingPrefix;
  /** @type {Map<string, Entry>} What IndexedDB has not taken, which lasts for this visit at least. */
  #unsaved = new Map();

  /**
   * @param {string} name
   * @param {(value: unknown) => value is Entry} accepts
   */
  constructor(name, accepts) {
    this.name = name;
    this.accepts = accepts;
    this.#store = createStore(`${PREFIX}${name}`, "entries");
    this.#pendingPrefix = `${PREFIX}${name}.pending.`;
  }

  /**
   * Notes the entry in localStorage first, which cannot be cut short by the tab closing.
   * @param {Entry} entry
   * @returns {Promise<boolean>} Whether either storage took it.
   */
  async add(entry) {
    this.#unsaved.set(entry.id, entry);
    let isNoted = true;
    try {
      localStorage.setItem(this.#pendingPrefix + entry.id, JSON.stringify(entry));
    } catch {
      isNoted = false;
    }
    return (await this.settle()) || isNoted;
  }

  /**
   * Moves the waiting entries, those of closed tabs too, into IndexedDB.
   * @returns {Promise<boolean>} False if they have to go on waiting.
   */
  async settle() {
    const noted = this.#pending().filter(([, value]) => this.accepts(value));
    const waiting = /** @type {Entry[]} */ ([...this.#unsaved.values(), ...noted.map(([, value]) => value)]);
    try {
      if (waiting.length > 0) await this.merge(waiting);
    } catch {
      return false;
    }
    for (const { id } of waiting) this.#unsaved.delete(id);
    for (const [key] of noted) localStorage.removeItem(key);
    return true;
  }

  /**
   * Adds the entries that are missing, all or none.
   * @param {Entry[]} additions
   * @returns {Promise<number>} How many were new.
   */
  async merge(additions) {
    let added = 0;
    await this.#store("readwrite", async (store) => {
      const unique = [...new Map(additions.map((entry) => [entry.id, entry])).values()];
      const held = await Promise.all(unique.map(({ id }) => promisifyRequest(store.get(id))));
      unique.forEach((entry, index) => {
        if (this.accepts(held[index])) return;
        if (held[index] !== undefined) store.add(held[index], `${entry.id}${SET_ASIDE}${Date.now()}`);
        store.put(entry, entry.id);
        added += 1;
      });
      return promisifyRequest(store.transaction);
    });
    return added;
  }

  /**
   * Forgets an entry, in whichever storage answers.
   * @param {string} id
   */
  async remove(id) {
    this.#unsaved.delete(id);
    for (const [key] of localEntries((key) => key === this.#pendingPrefix + id)) localStorage.removeItem(key);
    try {
      await del(id, this.#store);
    } catch {
      // An entry that outstays its time does no harm.
    }
  }

  /** Everything held. What this release cannot read stays where it is, and is listed as text by name. */
  async read() {
    // In this order, an entry that is being moved is seen twice rather than never.
    const values = [...this.#unsaved.values(), ...this.#pending().map(([, value]) => value)];
    let isComplete = true;
    try {
      for (const [, value] of await entries(this.#store)) values.push(value);
    } catch {
      isComplete = false;
    }
    /** @type {Map<string, Entry>} */
    const readable = new Map();
    /** @type {Record<string, string>} */
    const setAside = {};
    for (const value of values) {
      if (this.accepts(value)) readable.set(value.id, value);
      else {
        const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
        setAside[`${PREFIX}${this.name}${SET_ASIDE}${fingerprint(new TextEncoder().encode(text))}`] = text;
      }
    }
    return { entries: [...readable.values()], setAside, isComplete };
  }

  /** @returns {[key: string, value: unknown][]} */
  #pending() {
    return localEntries((key) => key.startsWith(this.#pendingPrefix)).map(([key, text]) => [key, parseOrText(text)]);
  }
}
