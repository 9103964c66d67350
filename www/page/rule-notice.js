// Tells a player who did not choose a rule for guesses, as when following a link, that the board has one.

import { isOver } from "../common/board-state.js";
import { ruleOf } from "./kinds.js";
import { notice } from "./notice.js";
import { text } from "./words.js";

/**
 * @param {import("../widget/element.js").MineSweeperElement} game
 * @param {boolean} isFromAddress Whether the address, and not the player, chose the first board.
 */
export function announceUnchosenRules(game, isFromAddress) {
  let isFirst = true;
  let withdraw = () => {};
  game.addEventListener("game-new", () => {
    const rule = ruleOf(game.summary ?? {});
    const isChosen = rule === ruleOf(game.options ?? {}) && !(isFirst && isFromAddress);
    isFirst = false;
    withdraw();
    if (rule && !isChosen && !isOver(game.state)) withdraw = notice(text(`${rule}_board`));
  });
}
