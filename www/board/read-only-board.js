// A board to look at and not to play, with a recorded pointer and pins on top.

import { h, svg } from "../common/dom.js";
import { BoardView } from "./board-view.js";
import { mountFrame } from "./frame.js";
import { clampTo } from "./geometry.js";
import { bindKeyboard } from "./keyboard.js";
import { Pins } from "./pins.js";
import { asSeen } from "./turning.js";
import styles from "./styles/read-only.css";

/**
 * @import { Coordinates, Frame } from "../engine/types.js"
 * @import { Scene } from "./painter.js"
 */

export class ReadOnlyBoard {
  element = h("div", { class: "study-board" });
  #view;
  #frame;
  #pins;
  #pointer = h("div", { class: "pointer", "aria-hidden": "true" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Frame["pointer"]} */
  #pointerAt = null;
  /** @type {Coordinates} */
  #cursor = [0, 0];

  /**
   * @param {import("./cell-words.js").Words} words
   * @param {string | undefined} theme Not `auto`.
   */
  constructor(words, theme) {
    this.#view = new BoardView(words);
    this.#pins = new Pins(this.#view);
    const keys = h("div", { id: "keys", hidden: true }, words.text("read_only_keys"));
    this.#frame = h("div", { class: "frame", lang: words.language, "data-theme": theme }, this.#view.stage, keys);
    mountFrame(this.element, this.#frame, styles);
    this.#pointer.append(
      svg("svg", { viewBox: "0 0 14 20" }, svg("path", { d: "M1 1v15l4-3.5 3 6.5 2.5-1-3-6.5H13z" })),
    );
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const { surface } = this.#view;
    const placeAgain = () => {
      this.#pins.placeAgain();
      this.#placePointer();
    };
    this.#view.connect(signal, placeAgain);
    bindKeyboard(this.#frame, surface, { step: (step) => this.#moveCursor(step), onGrid: {}, anywhere: {} }, signal);
    surface.addEventListener("scroll", placeAgain, { signal });
    for (const type of ["focus", "blur"]) surface.addEventListener(type, () => this.#paint(), { signal });
  }

  /**
   * @param {Scene} scene
   * @param {Frame["pointer"]} [pointer]
   * @param {Coordinates[]} [pinned]
   */
  show(scene, pointer = null, pinned = []) {
    const { stage } = this.#view;
    if (stage.classList.contains("with-odds") !== Boolean(scene.odds)) {
      stage.classList.toggle("with-odds");
      this.#view.invalidate();
      this.#pins.placeAgain();
    }
    this.#frame.dataset.status = scene.state.status;
    [this.#scene, this.#pointerAt] = [scene, pointer];
    this.#paint();
    this.#pins.show(pinned);
    this.#placePointer();
  }

  /** @param {Coordinates[]} cells */
  scrollToShow(cells) {
    this.#view.scrollToShow(cells);
  }

  #paint() {
    const showsCursor = this.#view.surface.matches(":focus-visible");
    if (this.#scene) this.#view.show({ ...this.#scene, cursor: this.#cursor, showsCursor });
  }

  #placePointer() {
    const [x, y] = this.#pointerAt ?? [-1, -1];
    if (!this.#scene || !this.#view.shows([y, x])) this.#pointer.remove();
    else this.#view.placeOver(this.#pointer, [y - 0.5, x - 0.5]);
  }

  /** @param {Coordinates} step */
  #moveCursor(step) {
    if (!this.#scene) return;
    const [down, right] = asSeen(this.#scene.state, step);
    this.#cursor = clampTo(this.#scene.state, [this.#cursor[0] + down, this.#cursor[1] + right]);
    this.scrollToShow([this.#cursor]);
    this.#paint();
  }
}
