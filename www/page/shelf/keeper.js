// Keeps the unfinished games that the element hands over, whatever took their place.

import { isOver, progressOf } from "../../common/board-state.js";
import { onCopy, SHELVE_EVENT, UNSHELVE_EVENT } from "../../common/private-events.js";
import { warnCannotSave } from "../notice.js";
import { shelf } from "../storage/collections.js";
import { GAME_KEY, keyOf } from "../storage/format.js";
import { createShelved, hasComeAsFar } from "./entry.js";

/** So many of the latest, and as many again of those played longest, which quick restarts must not push out. */
export const MOST_KEPT = 10;

/** Newest first. */
export async function shelvedGames() {
  return (await shelf.read()).sort((a, b) => b.shelved_at - a.shelved_at);
}

async function trim() {
  const older = (await shelvedGames()).slice(MOST_KEPT);
  // A game that an earlier release shelved has no time, and may be a long one.
  const played = (/** @type {{ time_ms?: number }} */ { time_ms }) => time_ms ?? Number.MAX_SAFE_INTEGER;
  for (const { id } of older.sort((a, b) => played(b) - played(a)).slice(MOST_KEPT)) await shelf.remove(id);
}

/** @param {HTMLElement} game Behind a board from the address, its game is not the one that the next visit finds. */
export function isOwnTable(game) {
  return game.getAttribute("storage-key") === GAME_KEY;
}

/** @param {HTMLElement} game */
export function keepUnfinished(game) {
  shelf.settle();
  onCopy(game, SHELVE_EVENT, async (copy, event) => {
    event.preventDefault();
    if (await shelf.add(createShelved(copy))) await trim();
    else warnCannotSave();
  });
  onCopy(game, UNSHELVE_EVENT, ({ name, state }, event) => {
    event.preventDefault();
    const progress = progressOf(state);
    if (isOwnTable(game) || isOver(state)) shelf.remove(keyOf(name), (held) => hasComeAsFar({ progress }, held));
  });
}
