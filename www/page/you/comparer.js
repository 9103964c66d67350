// Chooses other games to set beside the selected ones: of another period, board, kind or player.

import { h } from "../../common/dom.js";
import { nameBoard } from "../shell/board-names.js";
import { namePeriod } from "./periods.js";
import { groupsOf, nameOwner } from "./selection.js";
import { text } from "./words.js";

/** @import { PlayedGroup, Selection } from "./selection.js" */

/** The most that are offered of other boards and kinds, and of other players. */
const MOST_OFFERED = 20;

/**
 * @param {Selection} selection
 * @param {Selection} other
 * @returns {string} What sets the first apart from the second.
 */
export function nameDifference({ owner, board, kind, period }, other) {
  const names = [
    period !== other.period && (period ? namePeriod(period) : text("period_latest")),
    board !== other.board && nameBoard(board),
    kind !== other.kind && text(kind),
    owner !== other.owner && nameOwner(owner),
  ];
  return names.filter(Boolean).join(" · ");
}

/**
 * @param {{ selection: Selection, periods: string[], groups: PlayedGroup[], compared?: Selection }} state
 * @param {(other?: Selection) => void} onChoose
 * @returns {HTMLElement | false} Nothing if there are no other games.
 */
export function createComparer({ selection, periods, groups, compared }, onChoose) {
  const ownGames = groupsOf(groups, { owner: selection.owner }).slice(0, MOST_OFFERED);
  const otherPlayers = groupsOf(groups, { board: selection.board }).slice(0, MOST_OFFERED);
  const others = [
    ...["", ...periods].map((period) => ({ ...selection, period })),
    ...ownGames.map(({ board, kind }) => ({ ...selection, board, kind })),
    ...otherPlayers
      .filter(({ owner }) => owner !== selection.owner)
      .map(({ owner, kind }) => ({ ...selection, owner, kind })),
  ];
  const byName = new Map(others.map((other) => [nameDifference(other, selection), other]));
  byName.delete("");
  if (byName.size === 0) return false;
  const chosen = compared && nameDifference(compared, selection);
  const options = [...byName.keys()].map((name) => h("option", { value: name, selected: name === chosen }, name));
  const select = h("select", { id: "compare" }, h("option", { value: "" }, text("compare_nothing")), ...options);
  select.addEventListener("change", () => onChoose(byName.get(select.value)));
  return h("div", { class: "filters comparer" }, h("label", { for: select.id }, text("compare_with")), select);
}
