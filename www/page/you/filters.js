// The controls that choose the games of You's first view.

import { fill, h } from "../../common/dom.js";
import { preferredKind } from "../data/settings.js";
import { customBoards } from "../data/tally.js";
import { nameBoard } from "../shell/board-names.js";
import { createSegments, createSelect, nameEach } from "../shell/fields.js";
import { ALL_KINDS, LEVEL_NAMES } from "../shell/kinds.js";
import { namePeriod } from "./periods.js";
import { EVERYONE, groupsOf, nameOwner } from "./selection.js";
import { text } from "./words.js";

/** @import { PlayedGroup, Selection } from "./selection.js" */

/**
 * A choice brings with it what must change for there to be games to show.
 * @param {Selection} selection
 * @param {Partial<Selection>} changes
 * @param {PlayedGroup[]} groups
 * @returns {Selection}
 */
function changed(selection, changes, groups) {
  const next = { ...selection, period: "", ...changes };
  // The daily board has only one size.
  if (changes.board && selection.kind === "daily" && changes.board !== selection.board) next.kind = preferredKind();
  const followsLatest = changes.owner !== undefined || changes.kind === "daily";
  if (!followsLatest || groupsOf(groups, next).length > 0) return next;
  const [latest] = groupsOf(groups, { owner: next.owner, kind: changes.kind });
  return latest ? { ...next, board: latest.board, kind: latest.kind } : next;
}

/**
 * @param {import("../data/tally.js").Totals} totals
 * @param {PlayedGroup[]} groups
 * @param {(change: (selection: Selection) => Selection) => void} onChange
 */
export function createFilters(totals, groups, onChange) {
  const choose = (/** @type {Partial<Selection>} */ changes) => onChange((held) => changed(held, changes, groups));
  const boards = new Set([...customBoards(totals), ...groups.map(({ board }) => board)]);
  const customs = [...boards].filter((board) => /^\d/.test(board));
  const names = [...new Set(["", ...groups.map(({ owner }) => owner)])];

  const levels = createSegments(text("level"), nameEach(LEVEL_NAMES, nameBoard), (board) => choose({ board }));
  const sizeChoices = [/** @type {const} */ (["", text("custom_size")]), ...nameEach(customs, nameBoard)];
  const sizes = createSelect({ "aria-label": text("custom_size") }, sizeChoices);
  sizes.addEventListener("change", () => choose({ board: sizes.value || LEVEL_NAMES[0] }));
  const kinds = createSelect({ "aria-label": text("board_kind") }, nameEach(ALL_KINDS, text));
  kinds.addEventListener("change", () => choose({ kind: ALL_KINDS[kinds.selectedIndex] }));
  const owners = createSelect({ "aria-label": text("filter_player") }, nameEach([...names, EVERYONE], nameOwner));
  owners.addEventListener("change", () => choose({ owner: owners.value }));
  const periods = h("select", { "aria-label": text("period"), hidden: true });
  periods.addEventListener("change", () => choose({ period: periods.value }));

  const controls = [levels.element, kinds, customs.length > 0 && sizes, names.length > 1 && owners, periods];
  return {
    element: h("div", { class: "filters" }, ...controls),
    /** @param {Selection} selection */
    show({ owner, board, kind }) {
      levels.show(board);
      kinds.value = kind;
      sizes.value = customs.includes(board) ? board : "";
      owners.value = owner;
    },
    /**
     * @param {string[]} offered
     * @param {string} chosen
     */
    showPeriods(offered, chosen) {
      const all = [...new Set(["", ...offered, chosen])];
      fill(periods, ...all.map((value) => h("option", { value, selected: value === chosen }, namePeriod(value))));
      periods.hidden = all.length === 1;
    },
  };
}
