// The pencil's buttons and keys. Until it is picked up, it is one button.

import { pencil as pencilWords } from "words:pencil";
import themes from "../../board/styles/themes.css";
import { fill, h, icon, setIcon, setText } from "../../common/dom.js";
import { PENCIL, UNDO } from "../shell/icons.js";
import { adoptStyles } from "../shell/loading.js";
import { withLanguage, words } from "../shell/words.js";
import { PENS } from "./pencil-shapes.js";
import styles from "./pencil.css";

/**
 * @import { PencilMark } from "../data/pencil-marks.js"
 * @import { Pencil } from "./pencil.js"
 */

const text = words.adding(pencilWords);
const ERASER = "M8 20l-4.5-4.5L14 5l6.5 6.5L12 20zM9 10l6.5 6.5M8 20h13";
const PEN_NUMBERS = /** @type {const} */ ([1, 2, 3]);

adoptStyles(themes, styles);

/** What a screen reader is told of the keys below. */
export const describePencilKeys = () => text("pencil_keys");

/** @param {Pencil} pencil By letter, in lower case. */
export const pencilKeys = (pencil) => ({
  m: () => pencil.drawAtCursor(),
  d: () => pencil.hold(!pencil.isHeld && pencil.canDraw),
  c: () => pencil.hold(pencil.isHeld, PEN_NUMBERS[pencil.pen % PEN_NUMBERS.length]),
  x: () => pencil.erase(),
});

/**
 * @param {Pencil} pencil
 * @param {PencilMark["pen"]} pen
 */
function createPenButton(pencil, pen) {
  const shape = icon(PENS[pen].shape);
  shape.style.color = `var(--theme-${PENS[pen].colour})`;
  return h("button", { class: "pen", onclick: () => pencil.hold(true, pen) }, shape);
}

/**
 * @param {HTMLElement} button
 * @param {string} name
 * @param {string} [key]
 */
function label(button, name, key) {
  button.ariaLabel = name;
  button.title = key ? `${name} (${key})` : name;
}

export class PencilBar {
  #pencil;
  #name = h("span");
  #toggle;
  #pens;
  // The second half of a double press must not bring back what the first erased.
  #eraser = h("button", { "data-leads-on": true, onclick: () => this.#eraseOrRestore() });
  #penEraser = h("button", { class: "pen-eraser", onclick: () => this.#erasePen() }, icon(ERASER));
  #help = h("small");
  #announcer = h("span", { class: "unseen", "aria-live": "polite" });
  #spokenState;

  /**
   * @param {Pencil} pencil
   * @param {AbortSignal} [signal]
   */
  constructor(pencil, signal) {
    this.#pencil = pencil;
    this.#toggle = h("button", { class: "pencil-toggle", onclick: pencilKeys(pencil).d }, icon(PENCIL), this.#name);
    this.#pens = PEN_NUMBERS.map((pen) => createPenButton(pencil, pen));
    this.#spokenState = this.#state;
    const parts = [this.#toggle, ...this.#pens, this.#eraser, this.#penEraser, this.#help, this.#announcer];
    // A board's frame is what has the theme's colours.
    this.element = h("div", { class: "pencil frame", role: "group" }, ...parts);
    pencil.addEventListener("change", () => this.render());
    pencil.addEventListener("say", (event) => this.#say(/** @type {CustomEvent} */ (event).detail));
    withLanguage(() => this.render(), signal);
  }

  get #state() {
    return `${this.#pencil.isHeld} ${this.#pencil.pen}`;
  }

  #eraseOrRestore() {
    if (this.#pencil.canRestore) this.#pencil.restore();
    else this.#pencil.erase();
  }

  #erasePen() {
    this.#pencil.erase(this.#pencil.pen);
    this.#eraser.focus();
  }

  /** @param {keyof typeof pencilWords} key */
  #say(key) {
    fill(this.#announcer, h("span", {}, text(key, { pen: this.#pencil.pen })));
  }

  render() {
    const { isHeld, marks, pen } = this.#pencil;
    const bar = this.element;
    bar.dataset.theme = document.documentElement.dataset.theme;
    bar.toggleAttribute("data-held", isHeld);
    bar.toggleAttribute("data-used", marks.length > 0 || this.#pencil.canRestore);
    bar.ariaLabel = text("pencil_marks");
    this.#toggle.ariaPressed = `${isHeld}`;
    label(this.#toggle, text("pencil"), "D");
    setText(this.#name, text("pencil"));
    for (const [index, button] of this.#pens.entries()) {
      button.hidden = !isHeld;
      button.ariaPressed = `${PEN_NUMBERS[index] === pen}`;
      label(button, text("pencil_pen", { pen: PEN_NUMBERS[index] }), "C");
    }
    this.#renderErasers();
    // The help goes once two colours are in use, to make room for the second eraser.
    this.#help.hidden = !isHeld || !this.#penEraser.hidden;
    setText(this.#help, text("pencil_help"));
    // A key changes these out of a screen reader's sight.
    if (this.#state !== this.#spokenState) this.#say(isHeld ? "pencil_held" : "pencil_put_down");
    this.#spokenState = this.#state;
  }

  #renderErasers() {
    const { isHeld, marks, pen, canRestore } = this.#pencil;
    const hasWork = marks.length > 0 || canRestore;
    this.#eraser.hidden = !isHeld && !hasWork;
    this.#eraser.ariaDisabled = `${!hasWork}`;
    setIcon(this.#eraser, canRestore ? UNDO : ERASER);
    if (canRestore) label(this.#eraser, text("pencil_restore"));
    else label(this.#eraser, text("pencil_clear"), "X");
    const pensInUse = new Set(marks.map((mark) => mark.pen));
    this.#penEraser.hidden = !isHeld || pensInUse.size < 2 || !pensInUse.has(pen);
    this.#penEraser.style.background = `var(--theme-${PENS[pen].colour})`;
    label(this.#penEraser, text("pencil_clear_pen", { pen }));
  }
}
