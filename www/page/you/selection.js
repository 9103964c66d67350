// Which games the first view of You is about: whose, of what board and kind, and from when.

import { boardOf } from "../data/board-key.js";
import { findMainGroup } from "../data/coached.js";
import { playerOf } from "../data/index-keys.js";
import { tallyOf } from "../data/tally.js";
import { game } from "../shell/game.js";
import { ALL_KINDS, LEVEL_NAMES } from "../shell/kinds.js";
import { text } from "./words.js";

/**
 * @import { Group } from "../data/coached.js"
 * @typedef {Group & { period: string }} Selection Its owner may be `EVERYONE`.
 * @typedef {Group & { lastAt: number }} PlayedGroup
 */

/** For somebody who has played under several names, or both here and elsewhere. */
export const EVERYONE = "*";

/**
 * @param {PlayedGroup[]} groups
 * @param {Partial<Group>} wanted An absent field matches every group.
 */
export function groupsOf(groups, { owner = EVERYONE, board, kind }) {
  const isOwner = (/** @type {Group} */ group) => owner === EVERYONE || group.owner === owner;
  return groups.filter(
    (group) => isOwner(group) && group.board === (board ?? group.board) && group.kind === (kind ?? group.kind),
  );
}

/** @param {string} owner */
export function nameOwner(owner) {
  if (owner === EVERYONE) return text("all_players");
  if (owner === "") return text("played_on_this_page");
  return playerOf(owner) || text("unnamed_player");
}

/**
 * The board and kind on the table if such a game has ended here, and the board is a new one. Otherwise the main ones.
 * @param {import("../data/tally.js").Totals} totals
 * @param {PlayedGroup[]} groups The one played last comes first.
 * @param {string | null} owner The one that the address names.
 * @returns {Promise<Selection>}
 */
export async function firstSelection(totals, groups, owner) {
  const { state, summary } = game;
  const onTable = state && summary && { board: boardOf({ ...state, level: summary.level }), kind: summary.kind };
  const isCounted = onTable && onTable.kind !== "known" && tallyOf(totals, onTable).games > 0;
  if (!owner && isCounted) return { owner: "", ...onTable, period: "" };
  const owned = groups.filter((group) => group.owner === owner);
  const main = await findMainGroup(owned.length > 0 ? owned : groups);
  if (main) return { owner: main.owner, board: main.board, kind: main.kind, period: "" };
  // Results that wait outside the database are in the totals alone.
  const [waiting] = Object.values(totals.tallies);
  const board = waiting?.board ?? summary?.level ?? LEVEL_NAMES[0];
  return { owner: "", board, kind: (waiting ?? summary)?.kind ?? ALL_KINDS[0], period: "" };
}
