// The page's one element. It stays in the document, out of sight, while another place shows.

import { POSITION_ATTRIBUTES } from "../../common/board-attributes.js";

export const game = /** @type {import("../../widget/element.js").MineSweeperElement} */ (
  document.querySelector("mine-sweeper")
);

/** Uncovers the player's game, if a link's puzzle lies over it. */
export function leavePuzzle() {
  if (!game.hasAttribute("position")) return;
  // The position goes last, since `mines` without it would ask for another board.
  for (const name of POSITION_ATTRIBUTES.toReversed()) game.removeAttribute(name);
}
