// What is said of a game that has ended, and which cells that points to.

import { nameCell } from "../../board/cell-words.js";
import { joinSentences } from "../../common/translator.js";

/**
 * @import { Words } from "../../board/cell-words.js"
 * @import { Mark } from "../../board/marks.js"
 * @import { Coordinates, Loss } from "../../engine/types.js"
 * @import { Snapshot } from "../controller/types.js"
 */

/**
 * A lost board marks only the cells that its verdict names.
 * @param {Loss} [loss]
 * @returns {[Mark, Coordinates[]][]}
 */
export function lossMarks(loss) {
  const bracketed = loss?.wrong_flag ?? loss?.safer?.cell;
  const ticked = nearestMissed(loss);
  return [
    ["safe", ticked ? [ticked] : []],
    ["goal", bracketed ? [bracketed] : []],
  ];
}

/**
 * @param {Loss} [loss]
 * @returns {Coordinates | undefined} The safe cell nearest to a needless guess.
 */
function nearestMissed(loss) {
  if (loss?.verdict !== "needless_guess") return;
  const { row, col, safe } = loss.review;
  const distance = (/** @type {Coordinates} */ cell) => Math.hypot(cell[0] - row, cell[1] - col);
  return safe.reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
}

/**
 * @param {Loss} loss
 * @param {boolean} isStrict
 */
function keyOf({ verdict, review, wrong_flag, safer }, isStrict) {
  // A chord can only lose over a wrong flag.
  const chord = wrong_flag ? "_chord" : "";
  switch (verdict) {
    case "mistake":
      return review.verdict === "mistake" ? "verdict_mistake" : "verdict_mistake_chord";
    case "needless_guess":
      return isStrict ? "verdict_punished" : /** @type {const} */ (`verdict_needless_guess${chord}`);
    case "forced_guess":
      if (safer) return "verdict_safer";
      return /** @type {const} */ (`verdict_${review.safe.length ? "sealed" : "bad_luck"}${chord}`);
    default:
      return "verdict_unknown";
  }
}

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
export function describeEnding({ state, summary, timeMs, review: loss }, words) {
  if (state.status === "won") {
    return words.text(summary?.assisted ? "won_assisted" : "won", { seconds: words.tenths(timeMs) });
  }
  if (!loss) return words.text("lost");
  const name = (/** @type {Coordinates} */ cell) => nameCell(words, state, cell);
  const { review, wrong_flag, safer } = loss;
  const missed = nearestMissed(loss);
  const verdict = words.text(keyOf(loss, summary?.guesses === "strict"), {
    cell: name([review.row, review.col]),
    percent: words.percent(review.risk ?? 0),
    safe: missed ? `${name(missed)}\u00a0✓` : safer ? name(safer.cell) : "",
    less: words.percent(safer?.risk ?? 0),
  });
  return joinSentences([wrong_flag && words.text("verdict_wrong_flag", { cell: name(wrong_flag) }), verdict]);
}

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
export function describeForgiven({ state, summary }, words) {
  const count = summary?.forgiven;
  if (count) return words.text("forgiven", { count });
  // After a loss it would read as a reproach, and a no-guess board has nothing to forgive.
  if (state.status === "won" && summary?.guesses !== "luck" && !summary?.no_guess) return words.text("forgiven_none");
}
