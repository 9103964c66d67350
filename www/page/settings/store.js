// Keeps the settings in localStorage, and every open tab in step with them.

import { parseOrText, setAside } from "../../common/storage.js";
import { SETTINGS_KEY, VERSION } from "../storage/format.js";
import { DEFAULTS, isSettings } from "./format.js";

/** @import { Settings } from "./format.js" */

/** It fires `change`, `set-aside` and `cannot-save`. */
class SettingsStore extends EventTarget {
  /** @type {Partial<Settings>} Changes that storage refused, which last for this visit. */
  #unsaved = {};
  /** @type {Settings} */
  current = DEFAULTS;

  /** Reads the settings, now and whenever another tab changes them. */
  start() {
    addEventListener("storage", ({ key, newValue }) => {
      // What a newer release writes is left alone until this tab has to write.
      if (key === SETTINGS_KEY && newValue && isSettings(parseOrText(newValue))) this.#refresh();
    });
    this.#refresh();
  }

  /**
   * Writes over what is stored now, not over this tab's copy, so that another tab's changes stay.
   * @param {Partial<Settings>} changes
   */
  change(changes) {
    Object.assign(this.#unsaved, changes);
    try {
      localStorage.setItem(SETTINGS_KEY, JSON.stringify({ version: VERSION, ...this.#read(), ...this.#unsaved }));
      this.#unsaved = {};
    } catch {
      this.dispatchEvent(new Event("cannot-save"));
    }
    this.#refresh();
  }

  #refresh() {
    try {
      this.current = { ...DEFAULTS, ...this.#read(), ...this.#unsaved };
    } catch {
      this.current = { ...this.current, ...this.#unsaved };
    }
    this.dispatchEvent(new Event("change"));
  }

  #read() {
    const text = localStorage.getItem(SETTINGS_KEY);
    if (text === null) return {};
    const stored = parseOrText(text);
    if (isSettings(stored)) return stored;
    setAside(SETTINGS_KEY, text);
    this.dispatchEvent(new Event("set-aside"));
    return {};
  }
}

export const settings = new SettingsStore();
