// The header's way into everything that the first screen leaves out.

import { h, icon } from "../common/dom.js";
import { loadView } from "./load-view.js";
import { text, withLanguage } from "./words.js";

/**
 * @param {import("../widget/element.js").MineSweeperElement} game
 * @param {() => void} chooseBoard
 */
export function createMenuButton(game, chooseBoard) {
  const open = async () => (await loadView(import("./menu.js")))?.openMenu(game, chooseBoard);
  const button = h(
    "button",
    { class: "plain menu-button", "aria-haspopup": "dialog", onclick: open },
    icon("M4 6h16M4 12h16M4 18h16"),
  );
  withLanguage(() => button.setAttribute("aria-label", text("menu")));
  return button;
}
