// Pencil marks on a board: supposed mines and safe cells. Nothing but the picture and its labels ever reads them.

import { keepMarks, readMarks, storedMarks } from "../data/pencil-marks.js";
import { boardMarkOf, PENS } from "./pencil-shapes.js";

/**
 * @import { Scene } from "../../board/painter.js"
 * @import { Coordinates } from "../../engine/types.js"
 * @import { PencilMark } from "../data/pencil-marks.js"
 */

/** This much of a position tells it from the few others that have marks. */
const NAME_LENGTH = 600;

/** @param {{ cells: string[] }} position The name that its marks are kept under, whatever its flags. */
export function nameOfPosition({ cells }) {
  return cells
    .join("/")
    .replace(/[#F?]+/g, (covered) => `(${covered.length})`)
    .slice(0, NAME_LENGTH);
}

/** @type {(scene: Scene, cell: Coordinates) => boolean} */
const isCovered = ({ state }, [row, col]) => "#F?".includes(state.cells[row]?.[col]);

/** It fires `change`, and `say` with the key of a sentence for a screen reader. */
export class Pencil extends EventTarget {
  #board;
  #isOutOfSight;
  /** @type {string | undefined} Without one, the marks are not stored. */
  #name;
  /** @type {PencilMark[]} */
  #marks = [];
  /** @type {PencilMark[]} */
  #beforeLastPress = [];
  /** @type {PencilMark[]} What the eraser has just taken, if that was all. */
  #erased = [];
  /** @type {PencilMark["pen"]} */
  pen = 1;
  /** While it is held, presses on the board draw and do not play. */
  isHeld = false;

  /**
   * @param {import("../../board/board-view.js").BoardView} board
   * @param {AbortSignal} [signal]
   * @param {() => boolean} [isOutOfSight] Whether the board is hidden, as in a pause.
   */
  constructor(board, signal, isOutOfSight = () => false) {
    super();
    this.#board = board;
    this.#isOutOfSight = isOutOfSight;
    // This tab's changes, and those of another on the same board.
    storedMarks.addEventListener("change", () => this.#name && this.#show(readMarks(this.#name)), { signal });
  }

  /** Those on cells that are still covered. */
  get marks() {
    return this.#marks.filter(({ cell }) => isCovered(this.#board.scene, cell));
  }

  get canDraw() {
    return this.#board.scene.state.status === "playing" && !this.#isOutOfSight();
  }

  /** @param {string | undefined} name Goes to another board's marks. */
  open(name) {
    if (name && name === this.#name) return;
    this.#name = name;
    this.#erased = [];
    this.isHeld = false;
    this.#show(name ? readMarks(name) : []);
  }

  /** @param {string | undefined} name For a board that had none when it was opened. */
  rename(name) {
    this.#name = name;
  }

  /**
   * @param {boolean} isHeld
   * @param {PencilMark["pen"]} pen
   */
  hold(isHeld, pen = this.pen) {
    this.isHeld = isHeld;
    this.pen = pen;
    this.#show(this.#marks);
  }

  /**
   * A press goes from nothing to a mine, to safe and back to nothing.
   * @param {Coordinates} cell
   * @param {boolean} [isReversed] For a right click or a hold, which reach "safe" first.
   */
  draw(cell, isReversed = false) {
    this.#beforeLastPress = this.#marks;
    if (!this.canDraw || !isCovered(this.#board.scene, cell)) return;
    const before = this.#marks.find((mark) => mark.pen === this.pen && `${mark.cell}` === `${cell}`);
    /** @type {(PencilMark["kind"] | undefined)[]} */
    const order = isReversed ? [undefined, "safe", "mine"] : [undefined, "mine", "safe"];
    const kind = order[order.indexOf(before?.kind) + 1];
    const others = this.marks.filter((mark) => mark !== before);
    this.#change(kind ? [...others, { cell, pen: this.pen, kind }] : others);
    this.dispatchEvent(new CustomEvent("say", { detail: `pencil_drew_${kind ?? "nothing"}` }));
  }

  drawAtCursor() {
    const { cursor } = this.#board.scene;
    if (cursor) this.draw(cursor);
  }

  /** For a hold that turned out to be the start of a drag. */
  takeBack() {
    this.#change(this.#beforeLastPress);
  }

  /** @param {PencilMark["pen"]} [only] Without it, the marks of every pen go. */
  erase(only) {
    const { marks } = this;
    if (marks.length === 0) return;
    if (only) this.#change(marks.filter(({ pen }) => pen !== only));
    else this.#change([], marks);
    this.dispatchEvent(new CustomEvent("say", { detail: "pencil_cleared" }));
  }

  get canRestore() {
    return this.#erased.length > 0;
  }

  restore() {
    this.#change(this.#erased);
  }

  /** For when play has moved on. */
  forgetErased() {
    this.#erased = [];
  }

  /** For a board that is over, or starts again. */
  reset() {
    this.isHeld = false;
    this.#change([]);
  }

  /**
   * @param {PencilMark[]} marks
   * @param {PencilMark[]} [erased]
   */
  #change(marks, erased = []) {
    const isUnchanged = marks.length === 0 && this.#marks.length === 0;
    this.#erased = erased;
    // The store's change shows them.
    if (this.#name && !isUnchanged) keepMarks(this.#name, marks);
    else this.#show(marks);
  }

  /** @param {PencilMark[]} marks */
  #show(marks) {
    this.#marks = marks;
    this.#board.surface.style.boxShadow = this.isHeld ? `0 0 0 3px var(--theme-${PENS[this.pen].colour})` : "";
    this.#board.annotate((scene) => (marks.length > 0 && this.canDraw ? this.#withMarks(scene) : scene));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Scene} scene
   * @returns {Scene}
   */
  #withMarks(scene) {
    const { marks: others = [], state, odds } = scene;
    const { marks } = this;
    const marked = [...others.flatMap(([, cells]) => cells), ...marks.map(({ cell }) => cell)].map(String);
    /** @type {(cell: Coordinates) => boolean} */
    const isAlone = (cell) =>
      !odds && state.cells[cell[0]][cell[1]] === "#" && marked.indexOf(`${cell}`) === marked.lastIndexOf(`${cell}`);
    /** @type {NonNullable<Scene["marks"]>} */
    const own = marks.map((mark) => [boardMarkOf(mark, isAlone(mark.cell)), [mark.cell]]);
    return { ...scene, marks: [...others, ...own] };
  }
}
