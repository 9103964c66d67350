// The number of mines, which is typed as a game's counter shows it or as the total. The other figure follows.

import { typedNumber } from "../../common/board-attributes.js";
import { h } from "../../common/dom.js";
import { text } from "./words.js";

/**
 * @import { Side } from "../../engine/types.js"
 * @typedef {{ typed: string, of: "left" | "all" }} MineCount The figure that was given. It stays as flags come and go.
 * @typedef {{ cells: string[], count: MineCount, cut: Side[] }} Counted
 */

/**
 * @param {number | string | null} total
 * @returns {MineCount}
 */
export const countOfTotal = (total) => ({ typed: `${total ?? ""}`, of: "all" });

/** @param {string[]} cells */
export const countFlags = (cells) => cells.join("").split("F").length - 1;

/**
 * A board that is cut off has none. Text that is no number is passed on, for Rust to refuse by name.
 * @param {Counted} counted
 */
export function totalOf({ cells, count, cut }) {
  if (cut.length > 0 || !count.typed.trim()) return null;
  const figure = /** @type {number} */ (typedNumber(count.typed));
  return count.of === "left" && Number.isInteger(figure) ? figure + countFlags(cells) : figure;
}

/**
 * Writes only what differs, since a write moves the caret.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

export class MineFields {
  #fields;
  labels;

  /** @param {(count: MineCount) => void} onChange */
  constructor(onChange) {
    const createField = (/** @type {MineCount["of"]} */ of) =>
      h("input", {
        inputmode: "numeric",
        autocomplete: "off",
        oninput: ({ target }) => onChange({ typed: target.value, of }),
      });
    this.#fields = { left: createField("left"), all: createField("all") };
    this.labels = [
      h("label", {}, text("count_left"), this.#fields.left),
      h("label", {}, text("count_all"), this.#fields.all),
    ];
  }

  /** @param {Counted} counted */
  show(counted) {
    const { cells, count, cut } = counted;
    const total = totalOf(counted);
    const figures = typeof total === "number" ? { left: total - countFlags(cells), all: total } : undefined;
    const isCut = cut.length > 0;
    for (const of of /** @type {const} */ (["left", "all"])) {
      const field = this.#fields[of];
      setValue(field, of === count.of && !isCut ? count.typed : `${figures?.[of] ?? ""}`);
      field.disabled = isCut;
      field.placeholder = text(isCut ? "count_unused" : "unknown");
    }
  }
}
