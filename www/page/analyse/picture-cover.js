// Shows a picture's cells in place of a board's own tiles, with the reading and the marks over them. It lies inside
// the board's grid, and so pans and zooms with that.

import { createSwatches } from "../../board/palette.js";
import { h } from "../../common/dom.js";
import { drawBoard } from "./answer-drawing.js";
import styles from "./picture-cover.css";

/** @import { Scene } from "../../board/painter.js" */

/** In pixels. The canvas holds the whole board, and is scaled as that zooms. */
const LARGEST = { cell: 96, side: 2048 };

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export class PictureCover {
  #canvas = h("canvas");
  #swatches = createSwatches(() => this.#paint());
  #grid;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {import("./answer-drawing.js").Style["picture"]} It shows from the next scene on. */
  picture;

  /** @param {import("../../board/study-board.js").StudyBoard} board */
  constructor(board) {
    const root = /** @type {ShadowRoot} */ (board.element.shadowRoot);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#grid = /** @type {HTMLElement} */ (root.querySelector("[role=grid]"));
    this.#grid.prepend(h("div", { class: "cover", "aria-hidden": "true" }, this.#canvas, this.#swatches.element));
    // It hides the keyboard's cursor, and so must draw that too.
    new MutationObserver(() => this.#paint()).observe(this.#grid, { attributeFilter: ["aria-activedescendant"] });
    for (const type of ["focus", "blur"]) this.#grid.addEventListener(type, () => this.#paint());
  }

  /** The board's colours. */
  get palette() {
    return this.#swatches.read();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#paint();
  }

  /** @returns {Pick<Scene, "cursor" | "showsCursor">} */
  get #cursor() {
    const [, row, col] = `${this.#grid.getAttribute("aria-activedescendant")}`.split("-").map(Number);
    return { cursor: [row, col], showsCursor: this.#grid.matches(":focus-visible") };
  }

  #paint() {
    const { picture } = this;
    const scene = this.#scene;
    // Odds fill the cells, so they show on our own tiles.
    this.#canvas.hidden = !picture || Boolean(scene?.odds);
    if (!scene || this.#canvas.hidden || !this.#canvas.isConnected) return;
    const { rows, cols } = scene.state;
    const size = Math.min(LARGEST.cell, Math.floor(LARGEST.side / Math.max(rows, cols)));
    const style = { size, palette: this.palette, picture, showsReading: true };
    drawBoard(this.#canvas, { ...scene, ...this.#cursor }, style);
  }
}
