// What is said of a game that has ended, and which cells that points to.

import { nameCell } from "../../board/cell-words.js";

/**
 * @import { Words } from "../../board/cell-words.js"
 * @import { Coordinates, Loss } from "../../engine/types.js"
 * @import { Snapshot } from "../controller/types.js"
 */

/**
 * The safe cells to mark after a loss: only the one that is named after a punished guess, and none after a forced one.
 * @param {Snapshot} snapshot
 */
export function missedCells({ review: loss, summary }) {
  const named = summary?.guesses === "strict" && nearestMissed(loss);
  if (named) return [named];
  return loss && !loss.review.forced ? loss.review.safe : [];
}

/**
 * @param {Loss} [loss]
 * @returns {Coordinates | undefined} The one nearest to the fatal cell.
 */
export function nearestMissed(loss) {
  if (loss?.verdict !== "needless_guess") return;
  const { row, col, safe } = loss.review;
  const distance = (/** @type {Coordinates} */ cell) => Math.hypot(cell[0] - row, cell[1] - col);
  return safe.reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
}

/**
 * @param {Loss} loss
 * @param {boolean} isStrict
 */
function keyOf({ verdict, review, is_chord }, isStrict) {
  const chord = is_chord ? "_chord" : "";
  switch (verdict) {
    case "mistake":
      return review.verdict === "mistake" ? "verdict_mistake" : "verdict_mistake_chord";
    case "needless_guess":
      return isStrict ? "verdict_punished" : /** @type {const} */ (`verdict_needless_guess${chord}`);
    case "forced_guess":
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
    const seconds = (timeMs / 1000).toLocaleString(words.language, { minimumFractionDigits: 3 });
    return words.text(summary?.assisted ? "won_assisted" : "won", { seconds });
  }
  if (!loss) return words.text("lost");
  const [{ row, col, risk }, missed] = [loss.review, nearestMissed(loss)];
  return words.text(keyOf(loss, summary?.guesses === "strict"), {
    cell: nameCell(words, state, [row, col]),
    percent: words.percent(risk ?? 0),
    safe: missed ? nameCell(words, state, missed) : "",
  });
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
