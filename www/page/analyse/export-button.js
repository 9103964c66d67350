// Export: one button that offers a game or a position in each format that can hold it.

import { h } from "../../common/dom.js";
import { convert } from "../../files.js";
import { onClock } from "../shell/dates.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { LEVEL_NAMES } from "../shell/kinds.js";
import { download } from "../shell/local-files.js";
import { notice } from "../shell/notice.js";
import { describeFailure } from "../shell/words.js";
import { text } from "./words.js";

/**
 * @import { Source } from "./file-buttons.js"
 * @typedef {"evf" | "rawvf" | "mbf" | "mine"} Format
 */

/**
 * @param {{ rows: number, cols: number, mines: number | null }} board
 * @returns {string} A level's name, or `ROWSxCOLSxMINES`.
 */
export function boardName({ rows, cols, mines }) {
  const isBoard = (/** @type {(typeof LEVELS)[string]} */ level) =>
    level.rows === rows && level.cols === cols && level.mines === mines;
  return LEVEL_NAMES.find((name) => isBoard(LEVELS[name])) ?? `${rows}x${cols}x${mines ?? 0}`;
}

/**
 * When a game was played, on its player's clock.
 * @param {Source} source
 * @returns {Date | undefined} To be read in UTC. Nothing if a file does not say.
 */
export function localTimeOf({ file, play }) {
  const result = play?.ending?.result;
  const moment = result?.ended_at ?? play?.recording?.played_at;
  if (moment) return onClock(moment, result?.utc_offset);
  const { played_at } = file.report();
  return played_at ? new Date(`${played_at}Z`) : undefined;
}

/** @param {Source} source Such as "2022-01-09-2223-expert". A file without a date keeps its own name. */
function stemOf(source) {
  const board = boardName(source.file.report());
  const time = localTimeOf(source)?.toISOString();
  if (!time) return source.name.replace(/\.[^.]*$/, "") || `minesweeper-${board}`;
  return `${time.slice(0, 10)}-${time.slice(11, 13)}${time.slice(14, 16)}-${board}`;
}

/**
 * @param {Source} source
 * @param {Format[]} formats
 * @param {() => Uint8Array} [present] A save of the moment on screen, which is what a position file holds.
 */
export function createExportButton(source, formats, present) {
  const save = (/** @type {Format} */ format) => {
    closeDialog();
    try {
      const written = format === "mine" && present ? convert(present(), format) : source.file.write(format);
      const content = new Blob([/** @type {BlobPart} */ (written)], { type: "application/octet-stream" });
      download(`${stemOf(source)}.${format}`, content);
    } catch (error) {
      notice(describeFailure(error));
    }
  };
  const createChoice = (/** @type {Format} */ format) => {
    const name = format === "mine" ? ".mine" : format.toUpperCase();
    const label = h("span", {}, name, " ", h("small", {}, text(`holds_${format}`)));
    return h("li", {}, h("button", { onclick: () => save(format) }, label));
  };
  const offer = () =>
    openDialog(text("export_game"), "sheet", h("ul", { class: "list" }, ...formats.map(createChoice)));
  return h("button", { "aria-haspopup": "dialog", onclick: offer }, text("export_game"));
}
