// Makes the editor's drafts and reads them as positions. It keeps the latest, and the steps that led to it.

import { readPosition, writePosition } from "../../common/position-text.js";
import { storedDraft } from "../data/draft.js";
import { notice } from "../shell/notice.js";
import { countOfTotal, totalOf } from "./mine-count.js";
import { presentOf, startTrail, withStep } from "./undo.js";
import { text } from "./words.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Draft } from "../data/draft.js"
 * @import { Trail } from "./undo.js"
 */

storedDraft.addEventListener("set-aside", () => notice(text("draft_set_aside"), undefined, true));

/** @type {Trail<Draft> | undefined} It outlasts the view, but not the page. */
let trail;

/** What another tab has stored meanwhile is one more step. */
export function readTrail() {
  const stored = storedDraft.read();
  trail = trail ? withStep(trail, stored) : startTrail(stored);
  return trail;
}

/** @param {Trail<Draft>} changed */
export function keepTrail(changed) {
  trail = changed;
  storedDraft.set(presentOf(changed));
}

/** @param {string[]} cells */
export const textAndCells = (cells) => ({ text: cells.join("\n"), cells });

/**
 * @param {Position} position
 * @param {string | null} origin
 * @returns {Draft}
 */
export function draftOf({ cells, mines, cut = [] }, origin = null) {
  return { version: 1, ...textAndCells(cells), count: countOfTotal(mines), cut, origin };
}

/**
 * @param {FullBuild} build
 * @param {URLSearchParams} query Of an address with a position.
 */
export function draftOfAddress(build, query) {
  const position = readPosition(build, `${query.get("position")}`, query.get("mines"), query.get("cut"));
  build.rust.check_position(position);
  return draftOf(position, `${new URLSearchParams(writePosition(position))}`);
}

/**
 * @param {FullBuild} build
 * @param {Draft} draft
 * @param {string} typed
 * @returns {{ draft: Draft, isLayout: boolean }} If the text is no position, the cells stay those of the last that was.
 */
export function withText({ rust }, draft, typed) {
  try {
    const { cells, mines, cut, layout } = rust.read_position_text(typed);
    const isKeystroke = Math.abs(typed.length - draft.text.length) <= 1;
    // A total or cut sides in the text go to their fields. Text that is still being typed is not rewritten.
    const hasMore = mines !== null || cut.length > 0;
    const read = hasMore ? draftOf({ cells, mines, cut }) : { ...draft, cells };
    return { draft: hasMore && !isKeystroke ? read : { ...read, text: typed }, isLayout: layout !== null };
  } catch {
    return { draft: { ...draft, text: typed }, isLayout: false };
  }
}

/**
 * @param {FullBuild} build
 * @param {Draft} draft
 * @returns {{ position: Position } | { error: unknown, isInText: boolean }}
 */
export function readDraft({ rust }, draft) {
  let isInText = true;
  try {
    const { cells } = rust.read_position_text(draft.text);
    isInText = false;
    const position = { cells, mines: totalOf(draft), cut: draft.cut };
    rust.check_position(position);
    return { position };
  } catch (error) {
    return { error, isInText };
  }
}
