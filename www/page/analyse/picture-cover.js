// Shows a picture's cells in place of a board's own tiles, with the reading and the marks over them.
// Without a picture it shows only where there are doubtful cells to mark.

import { createSwatches } from "../../board/palette.js";
import { h } from "../../common/dom.js";
import { drawBoard, UNSURE } from "./answer-drawing.js";

/** In pixels. The canvas holds the whole board, and is scaled as that zooms. */
const LARGEST = { cell: 96, side: 2048 };

export class PictureCover {
  #canvas = h("canvas");
  #swatches = createSwatches(() => this.#paint());
  /** @type {import("../../board/painter.js").Scene | undefined} */
  #scene;
  /** @type {import("./answer-drawing.js").Style["picture"]} It shows from the board's next scene on. */
  picture;

  /** @param {import("../../board/study-board.js").StudyBoard} board */
  constructor(board) {
    board.cover(h("div", { "aria-hidden": "true" }, this.#canvas, this.#swatches.element), (scene) => {
      this.#scene = scene;
      this.#paint();
    });
  }

  /** The board's colours. */
  get palette() {
    return this.#swatches.read();
  }

  #paint() {
    const { picture } = this;
    const scene = this.#scene;
    const hasDoubts = scene?.marks?.some(([mark, cells]) => mark === UNSURE && cells.length > 0);
    // Odds fill the cells, so they show on our own tiles.
    this.#canvas.hidden = !(picture || hasDoubts) || Boolean(scene?.odds);
    if (!scene || this.#canvas.hidden || !this.#canvas.isConnected) return;
    const { rows, cols } = scene.state;
    const size = Math.min(LARGEST.cell, Math.floor(LARGEST.side / Math.max(rows, cols)));
    drawBoard(this.#canvas, scene, { size, palette: this.palette, picture, showsReading: true });
  }
}
