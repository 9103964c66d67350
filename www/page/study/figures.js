// The figures that speed players compare, for the result card and Review. Rust works them out.

import { figures as names } from "words:figures";
import { h, setText } from "../../common/dom.js";
import { loadFull } from "../../engine/full.js";
import { decimal, percentage } from "../shell/numbers.js";
import { words } from "../shell/words.js";

/** @import { Figures } from "../../engine/types.js" */

const text = words.adding(names);

/** @param {number} count */
const whole = (count) => decimal(count, 0);

/** Each by the key of its name. The estimate is last, since only a loss has one. */
const WRITERS = /** @satisfies {Record<string, (figures: Figures) => string>} */ ({
  bbbv: ({ bbbv, bbbv_solved }) => text("solved_of", { solved: whole(bbbv_solved), total: whole(bbbv) }),
  bbbv_rate: ({ bbbv_per_second }) => decimal(bbbv_per_second, 2),
  efficiency: ({ efficiency }) => percentage(efficiency),
  correctness: ({ correctness }) => percentage(correctness),
  clicks: ({ clicks }) => whole(clicks),
  left_clicks: ({ left }) => whole(left),
  right_clicks: ({ right }) => whole(right),
  chords: ({ double }) => whole(double),
  zini: ({ zini }) => whole(zini),
  openings: ({ openings }) => whole(openings),
  islands: ({ islands }) => whole(islands),
  estimate: ({ estimated_ms }) =>
    estimated_ms === null ? decimal(null, 0) : text("in_seconds", { seconds: decimal(estimated_ms / 1000, 2) }),
});

const NAMES = /** @type {(keyof typeof WRITERS)[]} */ (Object.keys(WRITERS));

/**
 * @param {Uint8Array} save Of a game whose mines are laid.
 * @returns {Promise<Figures>} At its end.
 */
export async function figuresOfSave(save) {
  return (await loadFull()).rust.final_figures(save);
}

/**
 * @param {keyof typeof WRITERS} name
 * @param {Figures} figures
 */
export function createFigure(name, figures) {
  return h("div", {}, h("dt", { title: text(`${name}_means`) }, text(name)), h("dd", {}, WRITERS[name](figures)));
}

/** @param {Figures} figures */
export function createFigureList(figures) {
  const names = NAMES.filter((name) => name !== "estimate" || figures.is_lost);
  return h("dl", { class: "figures figure-list" }, ...names.map((name) => createFigure(name, figures)));
}

/**
 * @param {HTMLElement} list From `createFigureList`.
 * @param {Figures} figures Of any moment of the same game.
 */
export function showFigures(list, figures) {
  list.querySelectorAll("dd").forEach((value, index) => setText(value, WRITERS[NAMES[index]](figures)));
}
