// How the page puts another game on the table. The element hands the one that was there to the shelf.

import { fromBase64 } from "../../common/storage.js";
import { notice } from "../notice.js";
import { shelf } from "../storage/collections.js";
import { text } from "../words.js";
import { isOwnTable } from "./keeper.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/**
 * For a game that is carried on. One that is under way arrives paused, since the player has had time off the clock.
 * @param {MineSweeperElement} game
 * @param {Uint8Array} bytes A save. If it is refused, this rejects and nothing changes.
 */
export async function putOnTable(game, bytes) {
  await game.load(bytes);
  await game.pause();
}

/**
 * @param {MineSweeperElement} game
 * @param {import("./entry.js").Shelved} entry
 */
export async function takeBack(game, entry) {
  try {
    await putOnTable(game, fromBase64(entry.game));
  } catch {
    return void notice(text("shelved_unreadable"));
  }
  // An earlier release's entry is not named after its play, so the element cannot ask for its removal.
  if (entry.progress === undefined && isOwnTable(game)) shelf.remove(entry.id);
}
