// The slots of a game that is a whole page: a header, a menu button, notices and a race's pace. Only our own page needs
// them, so it hands this class to the element, and the stand-alone script does not carry it.

import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { showScrollCue } from "../../common/scroll-cue.js";
import styles from "./page-slots.css";

export class PageSlots {
  #room;
  #header = h("slot", { name: "header" });
  #notices = h("slot", { name: "notices", onclick: () => this.#giveRoomBack() });
  /** The height that the board leaves the notices. One that goes by itself gives none back: cells would move. */
  #noticeRoom = 0;
  /** How much of it lay below the header, before play hid that. */
  #roomBeforePlay = 0;

  /** @param {HTMLElement} room The box around the element's frame. */
  constructor(room) {
    this.#room = room;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const root = /** @type {ShadowRoot} */ (room.getRootNode());
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    // After the game, so that the first Tab reaches the board.
    room.append(h("slot", { name: "pace" }), this.#notices, h("slot", { name: "menu" }), this.#header);
    showScrollCue(this.#notices, this.#notices.assignedElements());
    const observer = new ResizeObserver(() => this.#makeRoom(this.#noticeRoom));
    for (const slot of [this.#header, this.#notices]) observer.observe(slot);
  }

  /** @param {number} width The element's. A page has no stacked layout, in which the card would move the board. */
  layoutFor(width) {
    return width >= 900 && width > innerHeight ? "wide" : "upright";
  }

  /** @param {import("../controller/types.js").Snapshot} snapshot */
  follow({ state, news }) {
    if (news?.type === "new" || (news?.type === "move" && isOver(state))) this.#giveRoomBack();
  }

  /** For when the board may move: between games, and when the player dismisses a notice. */
  #giveRoomBack() {
    // Once the listeners that take their notices away have run.
    if (this.#noticeRoom > 0) queueMicrotask(() => this.#makeRoom(0));
  }

  /** @param {number} least */
  #makeRoom(least) {
    const { dataset, style } = this.#room;
    // While another place shows, the header and the notices are there.
    if (!this.#header.offsetHeight) return;
    this.#noticeRoom = Math.max(least, this.#notices.offsetHeight);
    this.#roomBeforePlay = Math.min(dataset.status === "playing" ? this.#roomBeforePlay : Infinity, this.#noticeRoom);
    style.setProperty("--header", `${this.#header.offsetHeight}px`);
    style.setProperty("--notices", `${this.#noticeRoom}px`);
    style.setProperty("--notices-before-play", `${this.#roomBeforePlay}px`);
  }
}
