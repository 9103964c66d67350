// The one way in which the page puts another game on the table. The one that was there waits on the shelf.

import { fromBase64 } from "../../common/storage.js";
import { notice, warnCannotSave } from "../notice.js";
import { shelf } from "../storage/collections.js";
import { GAME_KEY } from "../storage/format.js";
import { text } from "../words.js";
import { createShelved } from "./entry.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Shelved } from "./entry.js"
 */

const MOST_KEPT = 10;

let withdrawOffer = () => {};

/** Newest first. */
export async function shelvedGames() {
  return (await shelf.read()).entries.sort((a, b) => b.shelved_at - a.shelved_at);
}

/**
 * @param {MineSweeperElement} game
 * @param {Shelved} entry
 */
async function shelve(game, entry) {
  if (!(await shelf.add(entry))) warnCannotSave();
  for (const { id } of (await shelvedGames()).slice(MOST_KEPT)) await shelf.remove(id);
  withdrawOffer = notice(text("shelved"), [{ label: text("back_to_game"), run: () => takeBack(game, entry) }]);
  // It covers part of the board on a phone, and the menu makes the same offer.
  game.addEventListener("game-move", withdrawOffer, { once: true });
}

/**
 * A game that is under way arrives paused, since the player has had time off the clock.
 * @param {MineSweeperElement} game
 * @param {Uint8Array} bytes A save. If it is refused, this rejects and nothing changes.
 */
export async function putOnTable(game, bytes) {
  const save = await game.save();
  const { state } = game;
  const hasMoves = state && (state.status === "playing" || (state.status === "ready" && state.flags > 0));
  await Promise.all([game.load(bytes), game.pause()]);
  withdrawOffer();
  if (hasMoves) await shelve(game, createShelved(state, save));
}

/**
 * @param {MineSweeperElement} game
 * @param {Shelved} entry
 */
export async function takeBack(game, entry) {
  // It leaves first, so that a full shelf has room for the game that it replaces.
  // Behind a board from the address it stays, since that table is not the one that the next visit finds.
  if (game.getAttribute("storage-key") === GAME_KEY) await shelf.remove(entry.id);
  try {
    await putOnTable(game, fromBase64(entry.game));
  } catch {
    await shelf.add(entry);
    notice(text("shelved_unreadable"));
  }
}
