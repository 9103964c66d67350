// Opens a file in the way that suits what it holds: a replay is watched, a board played, a position studied and an
// export imported.

import { codeOf } from "../../engine/errors.js";
import { loadFull } from "../../engine/full.js";
import { mayBeBackup } from "../backup/format.js";
import { importAll } from "../backup/import.js";
import { closeDialogs } from "../dialog.js";
import { reportLoadFailure, showWait } from "../load-view.js";
import { readToLimit } from "../local-files.js";
import { showRefusal, withdrawRefusal } from "../notice.js";
import { text, words } from "../words.js";
import { openPosition } from "./position-view.js";
import { boardWords, describeFailure } from "./study-words.js";
import { openViewer } from "./viewer.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/**
 * @param {MineSweeperElement} game
 * @param {string} name
 * @param {() => Uint8Array | Promise<Uint8Array>} readBytes
 */
export async function openBytes(game, name, readBytes) {
  let file;
  withdrawRefusal();
  try {
    const [build, bytes] = await Promise.all([showWait(loadFull()), readBytes(), boardWords.use(words.language)]);
    file = build.rust.open_file(bytes, name);
    const { result, cells, rows, cols, mines, layout } = file.report();
    // A view frees the file when it closes.
    if (result && !cells) return openViewer(game, { build, file, name });
    const isBoard = layout && !cells?.some((row) => /\d/.test(row));
    if (cells && !isBoard)
      return openPosition(game, { build, file, name }, { rows, cols, mines, cells, hasLayout: layout !== null });
    await game.load(file.write("save"));
    closeDialogs();
  } catch (error) {
    if (codeOf(error) === "load_failed") reportLoadFailure();
    else showRefusal(text("file_refused", { reason: describeFailure(error) }));
  }
  file?.free();
}

/**
 * @param {MineSweeperElement} game
 * @param {File} file
 */
export async function openFile(game, file) {
  // A file that cannot be read at all is refused below.
  if (await mayBeBackup(file).catch(() => false)) return importAll(game, file);
  return openBytes(game, file.name, () => readToLimit(file));
}
