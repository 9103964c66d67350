// Gathers everything that the page keeps into one download.

import { SET_ASIDE, toBase64 } from "../../common/storage.js";
import { download } from "../local-files.js";
import { notice } from "../notice.js";
import { settings } from "../settings/store.js";
import { COLLECTIONS } from "../storage/collections.js";
import { GAME_KEY, isObject, localEntries, parseOrText, VERSION } from "../storage/format.js";
import { text } from "../words.js";
import { isSetAsideKey, writeBackup } from "./format.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/**
 * The player's own game. Behind a board from the address, that is the saved one.
 * @param {MineSweeperElement} game
 * @param {Record<string, string>} setAside Takes a saved game that cannot be read.
 */
async function ownGame(game, setAside) {
  const stored = localEntries((key) => key === GAME_KEY)[0]?.[1];
  if (stored && game.getAttribute("storage-key") !== GAME_KEY) {
    const kept = parseOrText(stored);
    if (isObject(kept) && kept.version === VERSION && typeof kept.game === "string") return kept.game;
    setAside[`${GAME_KEY}${SET_ASIDE}${Date.now()}`] = stored;
  }
  if (!game.state) return null;
  return toBase64(await game.save());
}

/** @param {MineSweeperElement} game */
export async function exportAll(game) {
  const set_aside = Object.fromEntries(localEntries(isSetAsideKey));
  /** @type {Record<string, unknown[]>} */
  const collections = {};
  for (const collection of COLLECTIONS) {
    const { entries, setAside, isComplete } = await collection.read();
    collections[collection.name] = entries;
    Object.assign(set_aside, setAside);
    if (!isComplete) notice(text("export_partial"));
  }
  const json = writeBackup({
    settings: settings.current,
    game: await ownGame(game, set_aside),
    collections,
    set_aside,
  });
  download(`minesweeper-${new Date().toISOString().slice(0, 10)}.json`, new Blob([json], { type: "application/json" }));
}
