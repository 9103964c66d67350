// A replay's wasted clicks: which have been passed, and the buttons and keys that step among them.

import { h, icon } from "../../common/dom.js";
import { nameKey } from "../data/key-names.js";
import { keyOf } from "../data/keys.js";
import { decimal } from "../shell/numbers.js";
import { describeWaste } from "./move-words.js";
import { text } from "./words.js";

/** @import { Coordinates, Frame, WastedClick } from "../../engine/types.js" */

/** Only the latest are marked on the board, since each mark is placed again in every frame. */
const MOST_MARKED = 200;

export class WastedClicks {
  #clicks;
  #seek;
  /** How many lie before the frame on show. */
  #passed = 0;
  /** @type {WastedClick | undefined} The one that was stepped to, until another frame is shown. */
  current;
  #previous = this.#createButton("previous_wasted", `Shift+${nameKey(keyOf("why"))}`, "M15 6l-6 6 6 6", -1);
  #next = this.#createButton("next_wasted", nameKey(keyOf("why")), "M9 6l6 6-6 6", 1);

  /**
   * @param {WastedClick[]} clicks
   * @param {(click: WastedClick) => void} seek Shows the frame just after it.
   */
  constructor(clicks, seek) {
    this.#clicks = clicks;
    this.#seek = seek;
    this.element = h(
      "div",
      { class: "wasted-clicks", role: "group", "aria-label": text("wasted_clicks") },
      h("i", { class: "mark wasted" }),
      h("span", { title: text("wasted_clicks_means") }, text("wasted_clicks")),
      h("b", {}, decimal(clicks.length, 0)),
      ...(clicks.length > 0 ? [this.#previous, this.#next] : []),
    );
  }

  /**
   * What to say of the current one, if any.
   * @param {import("../../board/turning.js").Size} size
   */
  describe(size) {
    if (!this.current) return "";
    const [number, total] = [this.#passed, this.#clicks.length].map((count) => decimal(count, 0));
    return describeWaste(size, this.current, { number, total });
  }

  /** @returns {Coordinates[]} Where those passed fell on the board. */
  get cells() {
    const passed = this.#clicks.slice(Math.max(0, this.#passed - MOST_MARKED), this.#passed);
    return passed.flatMap(({ cell }) => (cell ? [cell] : []));
  }

  /**
   * @param {Frame} frame
   * @param {WastedClick} [current]
   */
  follow({ clicks_done }, current) {
    this.#passed = this.#clicks.findLastIndex(({ click }) => click < clicks_done) + 1;
    this.current = current;
    this.#previous.ariaDisabled = `${!this.#neighbour(-1)}`;
    this.#next.ariaDisabled = `${!this.#neighbour(1)}`;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const click = this.#neighbour(direction);
    if (click) this.#seek(click);
  }

  /** @param {1 | -1} direction */
  #neighbour(direction) {
    return this.#clicks[direction > 0 ? this.#passed : this.#passed - (this.current ? 2 : 1)];
  }

  /**
   * @param {import("./words.js").Key} label
   * @param {string} key
   * @param {string} path
   * @param {1 | -1} direction
   */
  #createButton(label, key, path, direction) {
    const names = { "aria-label": text(label), title: text(label), "aria-keyshortcuts": key };
    return h("button", { ...names, onclick: () => this.step(direction) }, icon(path));
  }
}
