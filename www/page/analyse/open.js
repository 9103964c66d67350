// The one way in for a file, a picture or text. A replay is watched, a board played, a picture or a position answered,
// an export imported, and one of our links followed. Several files, or a folder, join the history.

import { codeOf } from "../../engine/errors.js";
import { loadFull } from "../../engine/full.js";
import { mayBeBackup } from "../data/export-format.js";
import { importAll } from "../data/import.js";
import { importReplays } from "../data/replay-import.js";
import { playSave } from "../data/to-table.js";
import { readFragment } from "../shell/fragment.js";
import { reportLoadFailure, showWait } from "../shell/loading.js";
import { readToLimit } from "../shell/local-files.js";
import { showRefusal, withdrawRefusal } from "../shell/notice.js";
import { go, remember, router } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { goWithFile } from "../study/source.js";
import { answerFragment } from "./answer-sharing.js";
import { keepTrail, readTrail } from "./editor-draft.js";
import { countOfTotal } from "./mine-count.js";
import { bytesToKeep, countPixels, describePictureFailure, readPicture } from "./picture-file.js";
import { takeShared } from "./shared.js";
import { presentOf, startTrail, withStep } from "./undo.js";
import { text } from "./words.js";

/** A little over the link of the largest position. */
const LONGEST_LINK = 200_000;

/** Ends the reading of a picture, once the player has brought something else or gone elsewhere. */
let reading = new AbortController();
router.addEventListener("change", () => reading.abort());

/**
 * @param {string} reason
 * @param {Parameters<typeof showRefusal>[1]} [action]
 */
const refuse = (reason, action) => showRefusal(text("file_refused", { reason }), action);

/** @param {string} pasted The fragment of one of our links to a board or an answer. */
function findOwnLink(pasted) {
  const board = /#\w+=.*/s.exec(pasted)?.[0];
  return board && readFragment(board) ? board : /#analyse\/position\?\S*/.exec(pasted)?.[0];
}

/**
 * @param {File} chosen
 * @param {AbortSignal} signal
 */
async function openPicture(chosen, signal) {
  try {
    // The answer needs the solver, which can come meanwhile.
    const [question] = await showWait(Promise.all([readPicture(chosen, undefined, signal), loadFull()]));
    const file = { name: chosen.name, bytes: await bytesToKeep(chosen) };
    if (signal.aborted) return;
    if (question) goWithFile("#analyse/picture", file, { trail: startTrail(question) });
    else refuse(text("no_board_found"), { label: text("mark_board"), run: () => goWithFile("#analyse/box", file) });
  } catch (error) {
    if (codeOf(error) === "load_failed") throw error;
    if (!signal.aborted) refuse(describePictureFailure(error));
  }
}

/**
 * @param {File} chosen
 * @param {boolean} mayImport
 */
async function openOther(chosen, mayImport) {
  const { rust } = await showWait(loadFull());
  if (mayImport && (await mayBeBackup(chosen))) return importAll(chosen);
  const bytes = await readToLimit(chosen);
  const file = rust.open_file(bytes, chosen.name);
  try {
    const { format, result, cells, mines, cut, layout } = file.report();
    if (cells && !layout && format === "text") return go(answerFragment({ cells, mines, cut }));
    const isBoard = !result || (cells && layout && !cells.some((row) => /\d/.test(row)));
    if (isBoard) return await playSave(file.write("save"));
    // This refuses a game whose mines were never laid.
    if (!cells) file.watch().free();
    goWithFile("#analyse/file", { name: chosen.name, bytes });
  } finally {
    file.free();
  }
}

/**
 * @param {unknown} error
 * @param {File} chosen
 * @param {string} pasted
 */
function explainRefusal(error, chosen, pasted) {
  const { details } = /** @type {import("../../engine/types.js").GameError} */ (error);
  const isLink = /^https?:\S*$/i.test(pasted);
  if (details?.reason !== "unknown_format") {
    const mayBeMended = codeOf(error) === "invalid_file" && pasted && !isLink;
    return refuse(
      describeFailure(error),
      mayBeMended ? { label: text("edit_position"), run: () => edit(pasted) } : undefined,
    );
  }
  if (pasted) return refuse(text(isLink ? "link_not_fetched" : "text_is_no_board"));
  refuse(chosen.type.startsWith("image/") ? text("picture_unreadable") : describeFailure(error));
}

/** @param {string} typed It becomes the editor's next step, which can be undone. */
function edit(typed) {
  const trail = readTrail();
  keepTrail(withStep(trail, { ...presentOf(trail), text: typed, count: countOfTotal(null), cut: [], origin: null }));
  go("#analyse/editor", { mendsText: true });
}

/**
 * @param {File} chosen
 * @param {{ mayImport?: boolean }} [options]
 */
export async function openFile(chosen, { mayImport = true } = {}) {
  withdrawRefusal();
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  let pasted = "";
  try {
    if (!chosen.name && chosen.size < LONGEST_LINK) pasted = (await chosen.text()).trim();
    const link = findOwnLink(pasted);
    if (link) go(link);
    else if (!pasted && (await countPixels(chosen)) > 0) await openPicture(chosen, signal);
    else await openOther(chosen, mayImport);
  } catch (error) {
    if (codeOf(error) === "load_failed") reportLoadFailure();
    else explainRefusal(error, chosen, pasted);
  }
}

/** @param {import("../shell/local-files.js").Brought[]} brought */
export function openBrought(brought) {
  const [first] = brought;
  return brought.length === 1 && first instanceof File ? openFile(first) : importReplays(brought);
}

/** Opens what another app has shared. Any site can post to the share target, so that cannot import an export. */
export async function openShared() {
  remember({}, "#analyse");
  const shared = await takeShared().catch(() => undefined);
  if (shared) await openFile(shared, { mayImport: false });
}
