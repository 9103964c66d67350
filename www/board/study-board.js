// A board with no game behind it: for replays, lessons, puzzles and the editor. It can have a recorded pointer and pins
// on top, and reports the cells that are pressed.

import { fill, h, svg } from "../common/dom.js";
import { joinSentences } from "../common/translator.js";
import { BoardView } from "./board-view.js";
import { describeNeighbours } from "./cell-words.js";
import { mountFrame } from "./frame.js";
import { clampTo } from "./geometry.js";
import { bindKeyboard } from "./keyboard.js";
import { chosenKeys } from "./keys.js";
import { Pins } from "./pins.js";
import { bindPresses } from "./presses.js";
import { asSeen, sizeAsSeen } from "./turning.js";
import styles from "./styles/study.css";

/**
 * @import { Coordinates, Frame } from "../engine/types.js"
 * @import { Commands } from "./keyboard.js"
 * @import { Scene } from "./painter.js"
 * @typedef {Record<string, (cell: Coordinates) => void>} CellKeys They act at the cursor.
 * @typedef {{ holdMs: number, swapsButtons: boolean, pointerKeys: boolean }} Hands How the player likes to play.
 */

/**
 * @typedef {object} Handling
 * @property {import("./presses.js").OnPress} onPress
 * @property {CellKeys} [keys] More commands, by their usual keys.
 * @property {CellKeys} [typed] Characters that are typed into cells.
 * @property {Hands} hands
 * @property {() => boolean} [takesRepeats] As for `bindPresses`.
 * @property {typeof bindPresses} [bindPointer] For a board that needs more of the mouse than its presses.
 */

export class StudyBoard {
  element = h("div", { class: "study-board" });
  view;
  #frame;
  #words;
  #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  #pins;
  #pointer = h("div", { class: "pointer", "aria-hidden": "true" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Frame["pointer"]} */
  #pointerAt = null;
  /** @type {Coordinates} */
  #cursor = [0, 0];
  /** Straight after a page load the browser shows any focus, also to a player who has no keyboard. */
  #mayUseKeys = navigator.userActivation.hasBeenActive;
  /** @type {((scene: Scene) => void) | undefined} */
  #paintCover;

  /**
   * @param {import("./cell-words.js").Words} words
   * @param {string | undefined} theme Not `auto`.
   * @param {string} keysHelp
   */
  constructor(words, theme, keysHelp) {
    this.#words = words;
    this.view = new BoardView(words);
    this.#pins = new Pins(this.view);
    const keys = h("div", { id: "keys", hidden: true }, joinSentences([keysHelp, chosenKeys.describe?.(words)]));
    this.#frame = h(
      "div",
      { class: "frame", lang: words.language, "data-theme": theme },
      this.view.stage,
      keys,
      this.#announcer,
    );
    mountFrame(this.element, this.#frame, styles);
    this.#pointer.append(
      svg("svg", { viewBox: "0 0 14 20" }, svg("path", { d: "M1 1v15l4-3.5 3 6.5 2.5-1-3-6.5H13z" })),
    );
  }

  /**
   * @param {AbortSignal} signal
   * @param {Handling} handling
   */
  connect(signal, { onPress, keys, typed, hands, takesRepeats, bindPointer = bindPresses }) {
    const { surface } = this.view;
    const placeAgain = () => {
      this.#pins.placeAgain();
      this.#placePointer();
    };
    this.view.connect(signal, placeAgain);
    const onGrid = this.#atCursor({
      Enter: (cell) => onPress(cell, false),
      f: (cell) => onPress(cell, true),
      s: (cell) => this.#scene && this.announce(describeNeighbours(this.#words, this.#scene.state, cell)),
      ...keys,
    });
    bindKeyboard(
      this.#frame,
      this.view,
      {
        step: (step) => this.#step(step),
        onGrid,
        anywhere: () => ({}),
        typed: this.#atCursor(typed ?? {}),
        followsMouse: () => hands.pointerKeys,
        hideCursor: () => this.#hideCursor(),
      },
      signal,
    );
    /** @type {typeof onPress} */
    const pressByPointer = (cell, flags) => {
      this.#cursor = cell;
      this.#mayUseKeys = false;
      this.paint();
      onPress(cell, flags);
    };
    bindPointer(this.view, pressByPointer, signal, { ...hands, takesRepeats });
    const noteKey = () => {
      this.#mayUseKeys = true;
      this.paint();
    };
    // Tab brings the focus here between its press and its release.
    for (const type of ["keydown", "keyup"]) surface.addEventListener(type, noteKey, { signal });
    surface.addEventListener("scroll", placeAgain, { signal });
    for (const type of ["focus", "blur"]) surface.addEventListener(type, () => this.paint(), { signal });
  }

  /**
   * @param {CellKeys} keys
   * @returns {Commands} The cursor first goes to the mouse, if the key acts there.
   */
  #atCursor(keys) {
    /** @type {(act: CellKeys[string]) => Commands[string]} */
    const toCommand = (act) => (_moment, point) => {
      if (point) this.#cursor = [Math.floor(point.y), Math.floor(point.x)];
      if (point !== null) act(this.#cursor);
    };
    return Object.fromEntries(Object.entries(keys).map(([key, act]) => [key, toCommand(act)]));
  }

  #hideCursor() {
    if (!this.#mayUseKeys) return;
    this.#mayUseKeys = false;
    this.paint();
  }

  /**
   * @param {Scene} scene
   * @param {Frame["pointer"]} [pointer]
   * @param {Coordinates[]} [pinned]
   */
  show(scene, pointer = null, pinned = []) {
    const { stage } = this.view;
    if (stage.classList.contains("with-odds") !== Boolean(scene.odds)) {
      stage.classList.toggle("with-odds");
      this.refit();
    }
    this.#frame.dataset.status = scene.state.status;
    this.#cursor = clampTo(scene.state, this.#cursor);
    this.#scene = scene;
    this.#pointerAt = pointer;
    this.paint();
    this.#pins.show(pinned);
    this.#placePointer();
  }

  /** @param {Coordinates[]} cells */
  scrollToShow(cells) {
    this.view.scrollToShow(cells);
  }

  /** @param {Coordinates} place A row and a column, which need not be whole. It goes as near the middle as it can. */
  centreOn([row, col]) {
    // Reading the geometry lays the board out, if that is due.
    const { pansX, pansY } = this.view.geometry;
    if (!pansX && !pansY) return;
    const { left, top, width, height } = this.view.surface.getBoundingClientRect();
    this.view.panTo({ x: col + 0.5, y: row + 0.5 }, { clientX: left + width / 2, clientY: top + height / 2 });
  }

  /** Call it after changing the limits on its cells, so that a scroll goes by their new size. */
  refit() {
    this.view.invalidate();
    this.#pins.placeAgain();
  }

  /** A beginner would take the row and column numbers for part of the board. */
  hideLabels() {
    this.view.stage.classList.add("no-labels");
  }

  /**
   * Lays an element over all the cells. It pans and zooms with them, and takes no input.
   * @param {HTMLElement} element
   * @param {(scene: Scene) => void} paint Called with each scene, the cursor included.
   */
  cover(element, paint) {
    element.classList.add("cover");
    this.view.surface.prepend(element);
    this.#paintCover = paint;
  }

  focus() {
    this.view.surface.focus({ preventScroll: true });
  }

  paint() {
    const showsCursor = this.#mayUseKeys && this.view.surface.matches(":focus-visible");
    if (!this.#scene) return;
    const scene = { ...this.#scene, cursor: this.#cursor, showsCursor };
    this.view.show(scene);
    this.#paintCover?.(this.view.annotatedScene);
  }

  #placePointer() {
    const [x, y] = this.#pointerAt ?? [-1, -1];
    if (!this.#scene || !this.view.shows([y, x])) this.#pointer.remove();
    else this.view.placeOver(this.#pointer, [y - 0.5, x - 0.5]);
  }

  /** @param {string} sentence For a screen reader. */
  announce(sentence) {
    fill(this.#announcer, h("div", {}, sentence));
  }

  /** @param {Coordinates} cell */
  placeCursor(cell) {
    if (!this.#scene) return;
    this.#cursor = clampTo(this.#scene.state, cell);
    this.scrollToShow([this.#cursor]);
    this.paint();
  }

  /** Moves it to the next cell in reading order. */
  advanceCursor() {
    if (!this.#scene) return;
    const { rows, cols } = sizeAsSeen(this.#scene.state);
    const [row, col] = asSeen(this.#scene.state, this.#cursor);
    this.#step(col + 1 === cols && row + 1 < rows ? [1, -Infinity] : [0, 1]);
  }

  /** @param {Coordinates} step As it is seen. */
  #step(step) {
    if (!this.#scene) return;
    const [down, right] = asSeen(this.#scene.state, step);
    this.placeCursor([this.#cursor[0] + down, this.#cursor[1] + right]);
  }
}
