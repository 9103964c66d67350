// One small value in localStorage, which every tab shares.

import * as v from "valibot";
import { parseOrText, PREFIX, setAside } from "../../common/storage.js";
import { reportSaving } from "./unsaved.js";

/**
 * Some of localStorage's entries, or none where it is blocked.
 * @param {(key: string) => boolean} isWanted
 * @returns {[key: string, text: string][]}
 */
export function localEntries(isWanted) {
  try {
    return Object.keys(localStorage)
      .filter(isWanted)
      .map((key) => [key, `${localStorage.getItem(key)}`]);
  } catch {
    return [];
  }
}

/**
 * It fires `change`, also for another tab's, and `set-aside` when it has moved damaged or newer text out of its way.
 * @template T
 */
export class StoredValue extends EventTarget {
  #key;
  #schema;
  #initial;
  /** @type {((value: T) => T)[]} Changes that storage has refused so far. */
  #unsaved = [];

  /**
   * @param {string} name
   * @param {v.GenericSchema<unknown, T>} schema
   * @param {T} initial
   */
  constructor(name, schema, initial) {
    super();
    this.#key = PREFIX + name;
    this.#schema = schema;
    this.#initial = initial;
    addEventListener("storage", ({ key, newValue }) => {
      // What a newer release writes is left alone until this tab needs the value.
      if (key === this.#key && v.is(schema, parseOrText(newValue ?? ""))) this.dispatchEvent(new Event("change"));
    });
  }

  /** Unlike a read, this sets nothing aside. */
  get isStored() {
    return localEntries((key) => key === this.#key).length > 0;
  }

  /** Whether a change is only in memory. */
  get isWaiting() {
    return this.#unsaved.length > 0;
  }

  read() {
    let stored = this.#initial;
    try {
      stored = this.#readStored();
    } catch {
      // Storage is blocked or full, which the next change reports.
    }
    return this.#withUnsaved(stored);
  }

  /** @param {(value: T) => T} change It is made to what is stored at that moment, so that tabs add to each other. */
  change(change) {
    this.#unsaved.push(change);
    this.#write();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {T} value */
  set(value) {
    this.#unsaved = [];
    this.change(() => value);
  }

  /** @param {T} stored */
  #withUnsaved(stored) {
    return this.#unsaved.reduce((value, change) => change(value), stored);
  }

  #write = () => {
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#withUnsaved(this.#readStored())));
      this.#unsaved = [];
    } catch {
      // They go on waiting.
    }
    reportSaving(this.#write, !this.isWaiting);
  };

  #readStored() {
    const text = localStorage.getItem(this.#key);
    if (text === null) return this.#initial;
    const { success, output } = v.safeParse(this.#schema, parseOrText(text));
    if (success) return output;
    setAside(this.#key, text);
    this.dispatchEvent(new Event("set-aside"));
    return this.#initial;
  }
}
