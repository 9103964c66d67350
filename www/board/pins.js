// Small diamonds on the corners of cells, laid over the canvas.

import { h } from "../common/dom.js";

/** @import { Coordinates } from "../engine/types.js" */

export class Pins {
  #view;
  /** @type {Map<string, { cell: Coordinates, element: HTMLElement }>} */
  #pins = new Map();

  /** @param {import("./board-view.js").BoardView} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {Coordinates[]} cells Only the new ones are placed, since each costs a layout. */
  show(cells) {
    const wanted = new Map(cells.map((cell) => [`${cell}`, cell]));
    for (const [key, { element }] of this.#pins) {
      if (!wanted.has(key) && this.#pins.delete(key)) element.remove();
    }
    for (const [key, cell] of wanted) {
      if (this.#pins.has(key)) continue;
      const pin = { cell, element: h("div", { class: "pin", "aria-hidden": "true" }) };
      this.#pins.set(key, pin);
      this.#place(pin);
    }
  }

  /** For when the board has moved, or changed its size. */
  placeAgain() {
    this.#pins.forEach((pin) => this.#place(pin));
  }

  /** @param {{ cell: Coordinates, element: HTMLElement }} pin */
  #place({ cell, element }) {
    if (!this.#view.shows(cell)) return element.remove();
    element.style.setProperty("--cell", `${this.#view.geometry.cell}px`);
    this.#view.placeOver(element, cell);
  }
}
