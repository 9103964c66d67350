// Keeps a result card under the element's message for as long as a finished game is on the table.

import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { END_EVENT, onCopy } from "../../common/private-events.js";
import { reportLoadFailure } from "../load-view.js";
import { recordEnding } from "../statistics/recorder.js";
import { createResult } from "../statistics/result.js";

/**
 * @typedef {Pick<import("../../common/private-events.js").Copy, "game" | "state" | "summary">} Ending
 * @typedef {import("../statistics/records.js").Place} Place
 */

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export function followEndings(game) {
  const holder = h("div", { slot: "aside" });
  game.append(holder);
  let life = new AbortController();
  const clear = () => {
    life.abort();
    life = new AbortController();
    if (holder.matches(":focus-within")) game.focus({ preventScroll: true });
    holder.replaceChildren();
    return life.signal;
  };

  /**
   * @param {Ending} ending
   * @param {import("../statistics/result.js").Result} result
   * @param {boolean | Promise<boolean>} isNew Whether the result has been stored just now.
   * @param {AbortSignal} signal
   */
  const show = async (ending, result, isNew, signal) => {
    // Nothing is lost if this cannot load: Statistics has it all.
    const place = Promise.all([import("../statistics/records.js"), isNew])
      .then(([{ afterEnding }, isNew]) => afterEnding(result, ending.summary.kind, isNew))
      .catch(() => undefined);
    const view = await import("./card.js").catch(() => reportLoadFailure());
    if (view && !signal.aborted) holder.append(view.createCard(game, ending, place, signal));
  };

  onCopy(game, END_EVENT, (ending) => {
    const result = createResult(ending.state, ending.summary, Date.now());
    show(ending, result, recordEnding(result, ending), clear());
  });
  game.addEventListener("game-undo", clear);
  game.addEventListener("game-new", async () => {
    const [signal, { state, summary }] = [clear(), game];
    if (!state || !summary || !isOver(state)) return;
    show({ game: await game.save(), state, summary }, createResult(state, summary, Date.now()), false, signal);
  });
}
