// Keeps a result card under the element's message for as long as a finished game is on the table.

import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { game } from "../shell/game.js";
import { reportLoadFailure } from "../shell/loading.js";

/**
 * @import { BoardState, Summary } from "../../engine/types.js"
 * @typedef {{ state: BoardState, summary: Summary, save: Uint8Array, isNew: boolean }} Ending A reload's is not new.
 */

export function followEndings() {
  const holder = h("div", { slot: "aside" });
  game.append(holder);
  let life = new AbortController();

  /** @param {Event} event */
  const follow = async ({ type }) => {
    life.abort();
    const { signal } = (life = new AbortController());
    if (holder.matches(":focus-within")) game.focus({ preventScroll: true });
    holder.replaceChildren();
    const { state, summary } = game;
    if (!state || !summary || !isOver(state)) return;
    // Whatever replaces the game aborts this before its save could be taken for this one's.
    const [save, card] = await Promise.all([game.save(), import("./card.js").catch(() => reportLoadFailure())]);
    if (card && !signal.aborted)
      holder.append(card.createCard({ state, summary, save, isNew: type === "game-end" }, signal));
  };
  for (const type of ["game-end", "game-undo", "game-new"]) game.addEventListener(type, follow);
}
