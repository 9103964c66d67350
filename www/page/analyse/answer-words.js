// Says whether there is a safe move, and what that rests on.

import { describeCell, nameCell } from "../../board/cell-words.js";
import { describeProspects } from "../../board/hint-words.js";
import { touches } from "../../common/board-state.js";
import { stateOf } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { describeFailure, words } from "../shell/words.js";
import { safeCellOf } from "./answer-marks.js";
import { countFlags } from "./mine-count.js";
import { doubtsOf, usesCounter } from "./question.js";
import { text } from "./words.js";

/**
 * @import { Position } from "../../common/position-text.js"
 * @import { Coordinates } from "../../engine/types.js"
 * @import { Basis } from "./answer-basis.js"
 * @import { Question } from "./question.js"
 * @typedef {import("../../board/position-controller.js").FirstAnswer} Answer
 * @typedef {{ question: Question, basis: Basis, answer: Answer }} Answered
 */

/** More cells than this are only marked. */
const MOST_NAMED = 3;

/**
 * @param {Position} position
 * @param {{ numbers: Coordinates[] }} conflict
 */
export function describeConflict(position, { numbers }) {
  const named = numbers.slice(0, MOST_NAMED).map((cell) => describeCell(words, stateOf(position), cell));
  return joinSentences([
    text("impossible_numbers", { count: numbers.length }),
    ...named,
    numbers.length > named.length && "…",
  ]);
}

/**
 * Whether a misread cell could undo the proof: one in it or beside it, or any if it counts the mines.
 * @param {Answered} answered
 * @param {Coordinates[]} proof
 */
function restsOnDoubt({ question, basis }, proof) {
  return doubtsOf(question).some((cell) => basis.asked.mines !== null || proof.some((used) => touches(used, cell)));
}

/** @param {Question} question */
const isFinished = ({ cells }) => !/[#?]/.test(cells.join(""));

/** @param {Answered} answered The first line. */
export function describeVerdict(answered) {
  const { question, basis, answer } = answered;
  const source = question.sighting ? "picture" : "position";
  const name = (/** @type {Coordinates} */ cell) => ({ cell: nameCell(words, stateOf(basis.asked), cell) });
  if (answer.type === "safe") {
    const cell = safeCellOf(answer);
    const isDoubtful = restsOnDoubt(answered, answer.hint?.extent ?? [cell]);
    return text(isDoubtful ? "likely_safe_move" : "yes_safe_move", name(cell));
  }
  if (answer.type !== "no_safe_move") return text(`no_fit_for_${source}`);
  if (isFinished(question)) return text("nothing_to_open");
  return joinSentences([
    text(`no_move_in_${source}`),
    answer.hint && text("guess_is_at", name(answer.hint.account.cell)),
  ]);
}

/** @param {Question} question */
export function describeDoubts(question) {
  const count = doubtsOf(question).length;
  return count > 0 ? text("cells_doubtful", { count }) : "";
}

/** @param {Answered} answered What is said where there is no proof and no guess to show. */
export function describeReason({ question, basis, answer }) {
  if (answer.type === "numbers")
    return joinSentences([describeConflict(basis.asked, answer), question.sighting && text("conflict_help")]);
  if (answer.type !== "no_safe_move" || isFinished(question)) return "";
  return (
    describeProspects(words, answer.could_change, question.cut) || (answer.mines.length > 0 ? text("no_cell_safe") : "")
  );
}

/** @param {Answered} answered */
export function describeWrongFlags({ basis, answer }) {
  if (answer.type !== "safe" || answer.wrong_flags.length === 0) return "";
  const flags = answer.wrong_flags;
  const named = flags.slice(0, MOST_NAMED).map((cell) => nameCell(words, stateOf(basis.asked), cell));
  const cells = named.join("; ") + (flags.length > MOST_NAMED ? "; …" : "");
  return text("flags_are_wrong", { count: flags.length, cells });
}

/** @param {Answered} answered Why the answer ignores the number of mines, or that it rests on it. */
export function describeTotal({ question, basis, answer }) {
  const { asked, misfit, refusal } = basis;
  if (refusal) return joinSentences([describeFailure(refusal), text("total_ignored")]);
  if (misfit) return joinSentences([text("impossible_total", misfit), text("total_ignored")]);
  if (asked.mines === null || !("hint" in answer && answer.hint)) return "";
  const rests = text("rests_on_total", { count: asked.mines });
  if (!usesCounter(question)) return answer.type === "safe" ? rests : "";
  const flags = question.count.of === "left" ? countFlags(question.cells) : 0;
  const counter = question.count.typed;
  return joinSentences([rests, flags ? text("counter_and_flags", { counter, count: flags }) : text("counter_alone")]);
}
