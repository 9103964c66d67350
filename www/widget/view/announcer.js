// Tells screen readers what happened. The words wait until the move is on screen, since writing them costs a layout.

import { fill, h } from "../../common/dom.js";

/** A program can make thousands of moves in one frame, and nobody would hear them out. */
const MOST_AT_ONCE = 3;

export class Announcer {
  /** @type {(() => string)[]} */
  #waiting = [];
  element = h("div", { class: "unseen", "aria-live": "polite" });

  get hasNews() {
    return this.#waiting.length > 0;
  }

  /** @param {() => string} describe It waits for `speak`. */
  say(describe) {
    this.#waiting = [...this.#waiting, describe].slice(-MOST_AT_ONCE);
  }

  /** Takes back what was said, and what was about to be. */
  clear() {
    this.#waiting = [];
    fill(this.element);
  }

  /** Each sentence gets a new element, so that it is said even if it was said last. */
  speak() {
    const sentences = this.#waiting.splice(0).map((describe) => h("div", {}, describe()));
    if (sentences.length > 0) fill(this.element, ...sentences);
  }
}
