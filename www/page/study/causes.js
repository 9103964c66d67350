// Names what time went on and how games were lost, and says where each is trained.

import { causes } from "words:causes";
import { words } from "../shell/words.js";

/** @import { Cause, LossCause, Pattern, Topic } from "../../engine/types.js" */

const text = words.adding(causes);

/** @type {Partial<Record<Cause | LossCause, string>>} */
const LESSONS = {
  extra_clicks: "flag_pays",
  missed_chords: "flag_pays",
  unused_flags: "flag_pays",
  unpaid_flags: "flag_pays",
  wasted_clicks: "chording_well",
  travel: "where_next",
  jumps: "where_next",
  guessing: "guessing",
  worse_guess: "guessing",
};

/** @param {Pattern} pattern */
export const namePattern = (pattern) => text(`pattern_${pattern}`);

/** @param {Topic} topic Thinking with no pattern is over all of them. */
export function nameTopic({ cause, pattern }) {
  return pattern ? text("cause_pattern", { name: namePattern(pattern) }) : text(`cause_${cause}`);
}

/** @param {LossCause} cause */
export const nameLoss = (cause) => text(`loss_${cause}`);

/** @param {Cause | LossCause} cause The address of the lesson on it. The others are trained by drills. */
export const lessonFor = (cause) => LESSONS[cause] && `#learn/lesson/${LESSONS[cause]}`;
