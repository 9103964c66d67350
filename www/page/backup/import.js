// Takes in an exported file, once all of it has passed its checks.

import { isUnfinished } from "../../common/board-state.js";
import { fromBase64, setAsideKey } from "../../common/storage.js";
import { codeOf, isFromNewerRelease } from "../../engine/errors.js";
import { loadFull } from "../../engine/full.js";
import { mergeProgress } from "../learn/progress-format.js";
import { changeProgress } from "../learn/progress.js";
import { showWait } from "../load-view.js";
import { notice, showRefusal, withdrawRefusal, withProgress } from "../notice.js";
import { settings } from "../settings/store.js";
import { putOnTable } from "../shelf/swap.js";
import { readTotals } from "../statistics/totals.js";
import { COLLECTIONS, results } from "../storage/collections.js";
import { fingerprint, GAME_KEY } from "../storage/format.js";
import { text } from "../words.js";
import { readBackup, Refusal } from "./format.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Backup } from "./format.js"
 */

/** @typedef {{ bytes: Uint8Array, cells: string[] }} FileGame */

let withdrawOffer = () => {};

/**
 * Tries the file's game away from the one on screen.
 * @param {string | null} base64
 * @returns {Promise<FileGame | null | "too_large">} The game, if there is something left to play.
 */
async function unfinishedGame(base64) {
  if (base64 === null) return null;
  const { rust: rules } = await showWait(loadFull()).catch(() => Promise.reject(new Refusal("download")));
  try {
    const bytes = fromBase64(base64);
    const handle = rules.load_game(bytes);
    const state = rules.board_state(handle);
    handle.free();
    return isUnfinished(state) ? { bytes, cells: state.cells } : null;
  } catch (error) {
    // An earlier release could play on past what any can load. That is no damage to the file.
    if (codeOf(error) === "too_large") return "too_large";
    throw new Refusal(isFromNewerRelease(error) ? "newer" : "damaged");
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
 * @param {(share: number) => void} report
 * @returns {Promise<string>} What to tell the player.
 */
async function store(backup, report) {
  // In a file that has no `kind`, `no_guess` names the whole of it.
  settings.change({ ...("no_guess" in backup.settings && { kind: undefined }), ...backup.settings });
  const { progress } = backup;
  if (progress) changeProgress((own) => mergeProgress(own, progress));
  try {
    const batches = COLLECTIONS.flatMap((collection) => {
      const [{ name, batch }, { collections }] = [collection, backup];
      const length = Math.ceil((collections[name]?.length ?? 0) / batch);
      return Array.from({ length }, (_, index) => ({
        collection,
        entries: collections[name].slice(index * batch, (index + 1) * batch),
      }));
    });
    let count = 0;
    for (const [index, { collection, entries }] of batches.entries()) {
      const added = await collection.merge(entries);
      if (collection === results) count += added;
      report((0.9 * index) / batches.length);
    }
    // Now, so that neither the next ending nor Statistics has to wait for them.
    await readTotals().catch(() => {});
    keepSetAside(backup.set_aside);
    return text("imported", { count });
  } catch {
    return text("cannot_save");
  }
}

/**
 * @param {MineSweeperElement} game
 * @param {FileGame} fileGame
 */
async function offerGame(game, { bytes, cells }) {
  const { is_play_of } = (await loadFull()).rust;
  // As when a player imports what they have just exported.
  if (cells.join() === game.state?.cells.join() && is_play_of(await game.save(), bytes)) return;
  const load = () => putOnTable(game, bytes);
  if (isUnfinished(game.state)) {
    withdrawOffer = notice(text("import_has_game"), [{ label: text("replace_game"), run: load }]);
    game.addEventListener("game-new", withdrawOffer, { once: true });
  } else if (game.state) await load();
}

/**
 * @param {MineSweeperElement} game
 * @param {Blob} file
 */
export async function importAll(game, file) {
  withdrawRefusal();
  let backup, fileGame;
  try {
    backup = await withProgress(text("import_reading"), (report) => readBackup(file, COLLECTIONS, report));
    fileGame = await unfinishedGame(backup.game);
  } catch (error) {
    showRefusal(text(error instanceof Refusal ? `import_${error.reason}` : "import_failed"));
    return;
  }
  if (fileGame === "too_large") backup.set_aside[setAsideKey(GAME_KEY, "imported")] = `${backup.game}`;
  withdrawOffer();
  const withdrawOutcome = notice(await withProgress(text("importing"), (report) => store(backup, report)));
  if (fileGame === "too_large") notice(text("import_game_too_large"));
  else if (fileGame) await offerGame(game, fileGame);
  game.addEventListener("game-new", withdrawOutcome, { once: true });
}
