// Takes in an exported file, once all of it has passed its checks.

import { fromBase64 } from "../../common/storage.js";
import { loadFull } from "../../engine/full.js";
import { showWait } from "../load-view.js";
import { notice } from "../notice.js";
import { settings } from "../settings/store.js";
import { putOnTable } from "../shelf/swap.js";
import { COLLECTIONS, results } from "../storage/collections.js";
import { fingerprint } from "../storage/format.js";
import { text } from "../words.js";
import { readBackup, Refusal } from "./format.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Backup } from "./format.js"
 */

let withdrawRefusal = () => {};

/**
 * Tries the file's game away from the one on screen.
 * @param {string | null} base64
 * @returns {Promise<Uint8Array | null>} Its bytes, if there is something left to play.
 */
async function unfinishedGame(base64) {
  if (base64 === null) return null;
  const { rust: rules } = await showWait(loadFull()).catch(() => Promise.reject(new Refusal("download")));
  try {
    const bytes = fromBase64(base64);
    const handle = rules.load_game(bytes);
    const { status } = rules.board_state(handle);
    handle.free();
    return status === "playing" ? bytes : null;
  } catch (error) {
    const { details } = /** @type {import("../../engine/types.js").GameError} */ (error);
    throw new Refusal(["unknown_version", "newer_rules"].includes(`${details?.reason}`) ? "newer" : "damaged");
  }
}

/** @param {Backup["set_aside"]} setAside */
function keepSetAside(setAside) {
  for (const [key, content] of Object.entries(setAside)) {
    const isTaken = (localStorage.getItem(key) ?? content) !== content;
    localStorage.setItem(isTaken ? `${key}-${fingerprint(new TextEncoder().encode(content))}` : key, content);
  }
}

/**
 * @param {Backup} backup
 * @returns {Promise<string>} What to tell the player.
 */
async function store(backup) {
  settings.change(backup.settings);
  try {
    let count = 0;
    for (const collection of COLLECTIONS) {
      const added = await collection.merge(backup.collections[collection.name] ?? []);
      if (collection === results) count = added;
    }
    keepSetAside(backup.set_aside);
    return text("imported", { count });
  } catch {
    return text("cannot_save");
  }
}

/**
 * @param {MineSweeperElement} game
 * @param {Uint8Array} bytes
 */
async function offerGame(game, bytes) {
  const load = () => putOnTable(game, bytes);
  if (game.state?.status === "playing") notice(text("import_has_game"), [{ label: text("replace_game"), run: load }]);
  else if (game.state) await load();
}

/**
 * @param {MineSweeperElement} game
 * @param {Blob} file
 */
export async function importAll(game, file) {
  withdrawRefusal();
  let backup, bytes;
  try {
    backup = await readBackup(file, COLLECTIONS);
    bytes = await unfinishedGame(backup.game);
  } catch (error) {
    withdrawRefusal = notice(text(error instanceof Refusal ? `import_${error.reason}` : "import_failed"));
    return;
  }
  notice(await store(backup));
  if (bytes) await offerGame(game, bytes);
}
