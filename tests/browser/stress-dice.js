/** Seeded random choices, alike in Node and in the page. */
export class Dice {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  oneIn(times) {
    return this.below(times) === 0;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** @param choices By name, each a weight and a value. */
  weighted(choices) {
    const entries = Object.entries(choices);
    let left = this.below(entries.reduce((sum, [, [weight]]) => sum + weight, 0));
    const [name, [, value]] = entries.find(([, [weight]]) => (left -= weight) < 0);
    return [name, value];
  }
}

export const KEYS = [
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"],
  ...["Enter", "Enter", " ", "f", "f", "s", "g", "h", "u", "p", "o", "F2", "+", "-", "Tab", "Escape"],
  ...["m", "d", "x"],
];

/** Positions with their totals, if they have any. */
export const SOUND_POSITIONS = [
  ["#####/11211/00000"],
  ["#####/11211/00000", "2"],
  ["#1##", "1"],
  ["F###/2###/#3##/####", "5"],
];
export const POSITIONS = [...SOUND_POSITIONS, ["##/11"], ["#2/00"], ["#1##", "4"], ["##/1"], ["#1##", "two"], [""]];
