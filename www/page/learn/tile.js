// A link with a picture: to a lesson, a pack or one of its boards.

import { h, icon } from "../../common/dom.js";
import { STAR, TICK } from "../shell/icons.js";
import { drawSketch } from "./sketch.js";

const BADGES = { done: TICK, starred: STAR };

/**
 * @param {object} tile
 * @param {string} tile.href
 * @param {Parameters<typeof drawSketch>[0]} tile.picture
 * @param {string} tile.name
 * @param {string} tile.note How far the player has come.
 * @param {"next" | "done" | "starred"} [tile.state]
 * @param {number} [tile.share] Of a bar, where it is begun and not done.
 */
export function createTile({ href, picture, name, note, state, share = 0 }) {
  const badge = state && state !== "next" && h("span", { class: "badge" }, icon(BADGES[state]));
  const bar = share > 0 && share < 1 && h("progress", { value: share, "aria-hidden": "true" });
  const words = [h("span", {}, name), " ", h("small", {}, note)];
  return h("li", {}, h("a", { href, "data-state": state }, drawSketch(picture), ...words, bar, badge));
}
