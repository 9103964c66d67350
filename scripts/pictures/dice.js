// Seeded choices, so that a seed draws the same pictures again.

import { createHash } from "node:crypto";

export class Dice {
  #seed;
  #throws = 0;

  /** @param {string} seed */
  constructor(seed) {
    this.#seed = seed;
  }

  /** @type {(low: number, high: number) => number} */
  between = (low, high) => {
    const digest = createHash("sha1").update(`${this.#seed} ${this.#throws++}`).digest();
    return low + ((high - low) * digest.readUInt32LE()) / 2 ** 32;
  };

  /** @type {(low: number, high: number) => number} Both ends are included. */
  whole = (low, high) => Math.floor(this.between(low, high + 1));

  /** @param {number} probability */
  chance = (probability) => this.between(0, 1) < probability;

  /** @type {<T>(choices: ArrayLike<T>) => T} */
  pick = (choices) => choices[this.whole(0, choices.length - 1)];
}
