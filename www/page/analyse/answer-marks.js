// The marks of an answer itself, which stay through every step of its proof.

/**
 * @import { HintSteps } from "../../board/hint-steps.js"
 * @import { Coordinates } from "../../engine/types.js"
 * @import { FirstAnswer } from "../../board/position-controller.js"
 * @typedef {[import("../../board/marks.js").Mark, Coordinates[]][]} Marks
 */

/** @param {Extract<FirstAnswer, { type: "safe" }>} answer The cell that is proven, unless the proof was too hard to find. */
export const safeCellOf = ({ hint, safe }) => hint?.account.cell ?? safe[0];

/**
 * A guess has no proof to draw the eye, so all but its neighbours is veiled.
 * @param {HintSteps} guess
 * @returns {Marks}
 */
function marksOfGuess({ state, account }) {
  const [row, col] = account.cell;
  const all = state.cells.flatMap((line, down) =>
    [...line].map((_, right) => /** @type {Coordinates} */ ([down, right])),
  );
  return [
    ["veil", all.filter(([down, right]) => Math.abs(down - row) > 1 || Math.abs(right - col) > 1)],
    ["clue", [account.cell]],
    ["goal", [account.cell]],
  ];
}

/**
 * @param {FirstAnswer} [answer]
 * @param {HintSteps | null} [step] On show. The last ticks the safe cell itself.
 * @returns {Marks}
 */
export function marksOf(answer, step) {
  if (answer?.type === "numbers") return [["broken", answer.numbers]];
  if (answer?.type === "no_safe_move" && answer.hint && step) return marksOfGuess(answer.hint);
  if (answer?.type !== "safe") return [];
  const cell = safeCellOf(answer);
  const isWrongFlag = answer.wrong_flags.some((flag) => `${flag}` === `${cell}`);
  return [
    ["right", isWrongFlag || step?.isAtEnd ? [] : [cell]],
    ["wrong", answer.wrong_flags],
    // The words point at its brackets, which the cross's frame would hide.
    ["goal", isWrongFlag ? [cell] : []],
  ];
}
