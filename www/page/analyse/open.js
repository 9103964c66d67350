// The one way in for a file or pasted text. A replay is watched, a board played, a position studied, an export
// imported, and one of our links followed.

import { writePosition } from "../../common/position-text.js";
import { codeOf } from "../../engine/errors.js";
import { loadFull } from "../../engine/full.js";
import { mayBeBackup } from "../data/export-format.js";
import { importAll } from "../data/import.js";
import { playSave } from "../data/to-table.js";
import { readFragment } from "../shell/fragment.js";
import { reportLoadFailure, showWait } from "../shell/loading.js";
import { readToLimit } from "../shell/local-files.js";
import { showRefusal, withdrawRefusal } from "../shell/notice.js";
import { go } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { goWithFile } from "../study/source.js";
import { text } from "./words.js";

/** A little over the link of the largest board. */
const LONGEST_LINK = 12_000;

/** @param {File} pasted */
async function readBoardLink(pasted) {
  const fragment = /#\w+=.*/s.exec(pasted.size < LONGEST_LINK ? await pasted.text() : "")?.[0];
  return fragment && readFragment(fragment) ? fragment : undefined;
}

/**
 * @param {import("../../engine/types.js").FileHandle} file
 * @param {import("../study/source.js").Brought} brought
 */
async function goToContents(file, brought) {
  const { format, result, cells, mines, layout } = file.report();
  if (cells && format === "text")
    return go(`#analyse/editor?${new URLSearchParams(writePosition({ cells, mines: mines ?? NaN }))}`);
  const isBoard = !result || (cells && layout && !cells.some((row) => /\d/.test(row)));
  if (isBoard) return playSave(file.write("save"));
  // This refuses a game whose mines were never laid.
  if (!cells) file.watch().free();
  goWithFile("#analyse/file", brought);
}

/** @param {File} chosen */
export async function openFile(chosen) {
  let file;
  withdrawRefusal();
  try {
    const link = !chosen.name && (await readBoardLink(chosen));
    if (link) return go(link);
    const { rust } = await showWait(loadFull());
    if (await mayBeBackup(chosen)) return await importAll(chosen);
    const bytes = await readToLimit(chosen);
    file = rust.open_file(bytes, chosen.name);
    await goToContents(file, { name: chosen.name, bytes });
  } catch (error) {
    if (codeOf(error) === "load_failed") reportLoadFailure();
    else showRefusal(text("file_refused", { reason: describeFailure(error) }));
  }
  file?.free();
}
