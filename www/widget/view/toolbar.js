// The counters and buttons above the board, and the cover over a stopped one. A button only names its command.

import { isOver } from "../../common/board-state.js";
import { h, icon, setText } from "../../common/dom.js";
import { Counter } from "./counter.js";

const FLAG = "M7 21V4l11 5-11 5M4 21h7";
const CLOCK = "M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16zM12 9v4l2.5 2M10 2h4";
const PAUSE = "M9 6v12M15 6v12";
const PLAY = "M8 5l11 7-11 7z";
const SPADE = "M17 3l4 4M19 5l-8 8M8 10l6 6-3 3c-2 2-5 2-8 2 0-3 0-6 2-8z";
const BULB = "M9.5 21h5M9 17.5c0-3.5-3-4.5-3-8.5a6 6 0 0 1 12 0c0 4-3 5-3 8.5z";
const HEAD = "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20z";
const SMILE = "M8.5 9.5v.5M15.5 9.5v.5M8 14.5q4 4 8 0";
const GASP = "M8.5 9v.5M15.5 9v.5M12 13a2 2 0 1 0 0 4 2 2 0 0 0 0-4";
const FACES = {
  ready: SMILE,
  playing: SMILE,
  won: "M3 9h18M6 10.2h4.5M6.8 11.4h3M13.5 10.2H18M14.2 11.4h3M8 15q4 4 8 0",
  lost: "M7.5 8l2.5 2.5M10 8l-2.5 2.5M14 8l2.5 2.5M16.5 8L14 10.5M8.5 16.5q3.5-3 7 0",
};

/**
 * @param {string} command
 * @param {Record<string, string>} attributes
 * @param {Node[]} content
 */
const button = (command, attributes, ...content) =>
  h("button", { part: "button", "data-command": command, ...attributes }, ...content);

export class Toolbar {
  #minesLeft = new Counter();
  #seconds = new Counter();
  #face = icon(HEAD + SMILE);
  /** It lies over the face, where showing it takes no layout and no paint. */
  #gasp = icon(HEAD + GASP);
  /** By the key of their words. */
  #labels = {
    mines_left: h("span", { class: "unseen" }),
    seconds: h("span", { class: "unseen" }),
    new_game: h("span", { class: "label" }),
    hint: h("span", { class: "label" }),
    resume: h("span"),
  };
  #counter = h(
    "div",
    { class: "counter mines", part: "counter" },
    icon(FLAG),
    this.#labels.mines_left,
    ...this.#minesLeft.parts,
  );
  #swap = button("swap", { class: "swap" }, icon(SPADE), icon(FLAG));
  #clock = button(
    "pause",
    { class: "counter clock", part: "counter button" },
    ...[icon(CLOCK), icon(PAUSE), this.#labels.seconds, ...this.#seconds.parts],
  );
  #hint = button("hint", { class: "hint" }, icon(BULB), this.#labels.hint);
  cover = h("div", { class: "cover", hidden: true }, button("pause", {}, icon(PLAY), this.#labels.resume));
  element = h(
    "div",
    { class: "toolbar", part: "toolbar" },
    this.#counter,
    button("new_game", { class: "new" }, h("span", { class: "face" }, this.#face, this.#gasp), this.#labels.new_game),
    this.#hint,
    this.#swap,
    this.#clock,
  );

  /**
   * @param {import("../../board/cell-words.js").Words} words
   * @param {unknown} isPuzzle
   */
  translate({ text }, isPuzzle) {
    for (const [key, label] of Object.entries(this.#labels)) setText(label, text(/** @type {"hint"} */ (key)));
    if (isPuzzle) setText(this.#labels.new_game, text("puzzle_again"));
    this.#clock.hidden = Boolean(isPuzzle);
    this.#swap.ariaLabel = this.#swap.title = text("swap");
    this.#clock.title = text("pause");
  }

  /**
   * @param {import("../controller/types.js").Snapshot} snapshot
   * @param {import("../controller/types.js").Snapshot} [before] What is on screen.
   * @param {boolean} [hidesClock]
   */
  show({ state: { mines, flags, status }, timeMs, isStopped, tapFlags }, before, hidesClock) {
    // A puzzle may have no total.
    this.#counter.toggleAttribute("hidden", mines === null);
    this.#minesLeft.show(status === "won" || mines === null ? 0 : mines - flags);
    this.#seconds.show(hidesClock && !isOver({ status }) ? undefined : Math.floor(timeMs / 1000));
    if (tapFlags !== before?.tapFlags) this.#swap.ariaPressed = `${tapFlags}`;
    if (isStopped !== before?.isStopped) {
      this.cover.hidden = !isStopped;
      this.#clock.ariaPressed = `${isStopped}`;
    }
    if (status === before?.state.status) return;
    this.#face.firstElementChild?.setAttribute("d", HEAD + FACES[status]);
    this.#clock.ariaDisabled = `${status !== "playing"}`;
    this.#hint.ariaDisabled = `${isOver({ status })}`;
  }

  /** @param {boolean} gasps */
  showGasp(gasps) {
    this.#gasp.classList.toggle("shown", gasps);
  }
}
