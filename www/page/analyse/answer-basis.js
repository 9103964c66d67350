// Decides whether an answer uses the number of mines. That may be misread or mistyped, so the answer does without it
// where the numbers alone prove a safe cell, and where no board has that many.

import { codeOf } from "../../engine/errors.js";
import { solve } from "../../engine/solver-client.js";
import { totalOf } from "./mine-count.js";

/** @import { Position } from "../../common/position-text.js" */

/**
 * @typedef {object} Basis
 * @property {Position} whole With the total, if some board has it. Odds, "Why?" and links go by this.
 * @property {Position} asked What the answer rests on.
 * @property {{ count: number, fitting: number }} [misfit] A total that no board has, and the nearest that one has.
 * @property {unknown} [refusal] Why what was typed is no total at all.
 */

/**
 * @param {import("../../engine/full.js").FullBuild} build
 * @param {import("./question.js").Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<Basis>}
 */
export async function findBasis(build, question, signal) {
  const { cells, cut } = question;
  const bare = { cells, mines: null, cut };
  const whole = { cells, mines: totalOf(question), cut };
  const numbersAlone = { whole: bare, asked: bare };
  if (whole.mines === null) return numbersAlone;
  try {
    build.rust.check_position(whole);
  } catch (refusal) {
    return { ...numbersAlone, refusal };
  }
  /** @type {Basis} */
  const basis = { whole, asked: whole };
  try {
    await solve(build, "survey_job", [bare], signal, ({ type }) => type === "safe" && (basis.asked = bare));
    await solve(build, "fit_job", [whole], signal, (fit) => {
      if (fit.type === "total") basis.misfit = { count: Number(whole.mines), fitting: fit.fitting };
    });
  } catch (error) {
    // The answer says which numbers conflict, and may yet be found for a tangled position.
    if (codeOf(error) !== "contradiction" && codeOf(error) !== "too_hard") throw error;
  }
  return basis.misfit ? { ...basis, ...numbersAlone } : basis;
}
