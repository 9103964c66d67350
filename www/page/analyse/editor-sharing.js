// Passes a position on: as a link to this page, or as HTML for an article.

import { writePosition } from "../../common/position-text.js";
import { SNIPPETS } from "../../common/snippets.js";
import { joinSentences } from "../../common/translator.js";
import { codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";
import { openCopyView } from "../shell/copy-view.js";
import { showRefusal } from "../shell/notice.js";
import { text } from "./words.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { FullBuild } from "../../engine/full.js"
 */

/** Many servers refuse a longer address. */
const LONGEST_LINK = 8000;

/**
 * Why it would make a poor puzzle, if it would. One that is too tangled to tell is let through.
 * @param {FullBuild} build
 * @param {Position} position
 * @param {AbortSignal} signal
 */
async function flawOf(build, position, signal) {
  /** @type {"impossible" | "no_safe_cell" | undefined} */
  let flaw;
  try {
    await solve(build, "fit_job", [position], signal, ({ type }) => type !== "fits" && (flaw = "impossible"));
    if (flaw) return flaw;
    await solve(build, "hint_job", [position], signal, (hint) => hint?.finding !== "safe" && (flaw = "no_safe_cell"));
  } catch (error) {
    if (codeOf(error) !== "too_hard") throw error;
  }
  return flaw;
}

/**
 * @param {FullBuild} build
 * @param {Position} position
 * @param {"link" | keyof typeof SNIPPETS} way
 * @param {AbortSignal} signal
 */
export async function sharePosition(build, position, way, signal) {
  const attributes = writePosition(position);
  const { origin, pathname } = location;
  const flaw = await flawOf(build, position, signal);
  if (signal.aborted) return;
  const url = `${origin}${pathname}?${new URLSearchParams(attributes)}`.replaceAll("%2F", "/");
  if (flaw === "impossible") return void showRefusal(text("share_impossible"));
  if (way !== "script" && url.length > LONGEST_LINK) return void showRefusal(text("link_too_long"));
  const content =
    way === "link" ? url : SNIPPETS[way]({ attributes, rows: position.cells.length, title: text("title") });
  const help = joinSentences([flaw ? text("share_no_safe_cell") : "", text(`share_${way}_help`, { origin })]);
  openCopyView({ title: text(`share_${way}`), help, content, shared: way === "link" ? { url } : { text: content } });
}
