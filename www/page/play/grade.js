// How hard the logic of a finished board was, for the result card.

import { fill, h } from "../../common/dom.js";
import { codeOf } from "../../engine/errors.js";
import { loadFull } from "../../engine/full.js";
import { solve } from "../../engine/solver-client.js";
import { decimal } from "../shell/numbers.js";
import { withLanguage } from "../shell/words.js";
import { text } from "./words.js";

const STALLS = /** @type {const} */ (["pair_stalls", "deep_stalls"]);

/**
 * Its parts have their full size from the start, so that a late answer does not move the board.
 * @param {import("./endings.js").Ending} ending
 * @param {AbortSignal} signal
 */
export function createGrade({ save, summary }, signal) {
  /** @type {import("../../engine/types.js").Grade | null | undefined} */
  let grade;
  /** @type {"grade_guess" | "grade_too_hard" | undefined} Why there is none. */
  let reason;
  const score = h("div", { class: "grade" });
  const stalls = STALLS.map(() => h("div", { class: "stalls" }));

  const write = () => {
    const name = grade ? text(`grade_${grade.logic}`) : reason ? h("small", {}, text(reason)) : decimal(null, 0);
    // Beside a needless guess, "Needed a guess" alone would seem to be about that move.
    fill(score, h("dt", {}, text(reason ? "grade_whole" : "grade")), h("dd", {}, name));
    STALLS.forEach((stall, index) =>
      fill(stalls[index], h("dt", {}, text(stall)), h("dd", {}, decimal(grade?.[stall] ?? null, 0))),
    );
  };
  withLanguage(write, signal);
  loadFull()
    .then((build) => solve(build, "grade_job", [save], signal, (answer) => (grade = answer ?? null)))
    .then(
      // A no-guess board has no grade only if its marked start was passed over.
      () => (reason = grade === null && !summary.no_guess && !summary.date ? "grade_guess" : undefined),
      (error) => (reason = codeOf(error) === "too_hard" ? "grade_too_hard" : undefined),
    )
    .then(write);
  return { score, stalls };
}
