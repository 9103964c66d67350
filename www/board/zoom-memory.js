// The cell size that the player pinched to, for each size of board.

import { parseOrText } from "../common/storage.js";

/** @import { Size } from "./turning.js" */

const MOST_SIZES = 12;

export class ZoomMemory {
  /** @type {Record<string, unknown>} The latest comes last. */
  #zooms = {};
  /** @type {string | null} */
  #key = null;

  /** @param {string | null} gameKey Where the game is kept. Without one, zooms last as long as the element. */
  follow(gameKey) {
    this.#key = gameKey && `${gameKey}.zoom`;
    this.#withStorage((key) => (this.#zooms = { ...Object(parseOrText(localStorage.getItem(key) ?? "{}")) }));
  }

  /** @param {Size} size */
  recall({ rows, cols }) {
    const zoom = this.#zooms[`${rows}x${cols}`];
    return typeof zoom === "number" ? zoom : null;
  }

  /**
   * @param {Size} size
   * @param {number} zoom
   */
  keep({ rows, cols }, zoom) {
    const name = `${rows}x${cols}`;
    const others = Object.entries(this.#zooms).filter(([other]) => other !== name);
    this.#store(Object.fromEntries([...others, [name, zoom]].slice(-MOST_SIZES)));
  }

  forget() {
    this.#store({});
  }

  /** @param {Record<string, unknown>} zooms */
  #store(zooms) {
    this.#zooms = zooms;
    this.#withStorage((key) => localStorage.setItem(key, JSON.stringify(this.#zooms)));
  }

  /** @param {(key: string) => unknown} use */
  #withStorage(use) {
    try {
      if (this.#key) use(this.#key);
    } catch {
      // The autosave already says when storage is blocked or full.
    }
  }
}
