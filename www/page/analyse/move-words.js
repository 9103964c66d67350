// Review's sentences about moves.

import { nameCell } from "../../board/cell-words.js";
import { joinSentences } from "../../common/translator.js";
import { words } from "../shell/words.js";
import { text } from "./words.js";

/**
 * @import { Size } from "../../board/turning.js"
 * @import { Judgement, Turn, WastedClick } from "../../engine/types.js"
 */

/** @param {Judgement} judgement */
export function verdictName({ verdict, risk }) {
  const name = text(`move_${verdict}`);
  return risk && risk < 1 ? text("with_risk", { name, percent: words.percent(risk) }) : name;
}

/**
 * @param {Size} size
 * @param {Judgement} judgement
 * @param {Turn} turn
 */
export function describeJudgement(size, { verdict, cell, risk, is_sealed, wrong_flags }, { kind, guess_outcome }) {
  const key = /** @type {const} */ (`why_${is_sealed ? "sealed" : verdict}`);
  const ofChord = /** @type {typeof key} */ (`${key}_chord`);
  const values = { cell: nameCell(words, size, cell), percent: words.percent(risk ?? 0) };
  const reason = text(kind === "chord" && words.has(ofChord) ? ofChord : key, values);
  const blame = wrong_flags.map((flag) => text("flag_was_wrong", { cell: nameCell(words, size, flag) }));
  return joinSentences([reason, guess_outcome && text(`mines_${guess_outcome}`), ...blame]);
}

/**
 * @param {Size} size
 * @param {Turn} turn
 */
export function describeTurn(size, { kind, cell, is_flag_chord }) {
  return text(`turn_${is_flag_chord ? "flag_chord" : (kind ?? "undo")}`, {
    cell: cell ? nameCell(words, size, cell) : "",
  });
}

/**
 * @param {Size} size
 * @param {WastedClick} click
 * @param {{ number: string, total: string }} place Among the game's wasted clicks.
 */
export function describeWaste(size, { kind, cell, waste }, place) {
  if (!cell) return text("wasted_off_board", place);
  return text(`wasted_${waste === "no_change" ? kind : waste}`, { ...place, cell: nameCell(words, size, cell) });
}

/**
 * @param {Size} size
 * @param {import("../../engine/types.js").GameFindings["missed_chords"][number]} chord
 */
export function describeMissedChord(size, { number, flags, cells }) {
  return text("remark_missed_chord", {
    cell: nameCell(words, size, number),
    clicks: flags.length + 1,
    count: cells.length,
  });
}
