// The brief wave in which a flood or an ending appears. The game itself has already moved on.

const FADE_MS = 160;
const MS_PER_CELL = 16;
const LONGEST_DELAY_MS = 260;

export class Ripple {
  #start = performance.now();
  #before;
  #origin;

  /**
   * @param {string[]} before The cells before the move.
   * @param {{ row: number, col: number }} origin
   */
  constructor(before, origin) {
    this.#before = before;
    this.#origin = origin;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  formerAt(row, col) {
    return this.#before[row][col];
  }

  /**
   * How much of a cell's former look still shows, from 1 down to 0.
   * @param {number} row
   * @param {number} col
   * @param {number} now
   */
  remaining(row, col, now) {
    const distance = Math.hypot(row - this.#origin.row, col - this.#origin.col);
    // The cell that was clicked, and those of a chord, answer at once.
    if (distance < 2) return 0;
    const age = now - this.#start - Math.min(distance * MS_PER_CELL, LONGEST_DELAY_MS);
    return Math.max(0, Math.min(1, 1 - age / FADE_MS));
  }
}
