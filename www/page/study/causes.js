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

/** @type {Partial<Record<Cause | LossCause, string>>} Any other cause without a lesson is drilled as a mistake. */
const DRILLS = { pauses: "basic", thinking: "slow_find", needless_guess: "needless_guess" };

/** @param {Pattern} pattern */
export const namePattern = (pattern) => text(`pattern_${pattern}`);

/** @param {Topic} topic Without a pattern, `thinking` stands for all patterns together. */
export function nameTopic({ cause, pattern }) {
  return pattern ? text("cause_pattern", { name: namePattern(pattern) }) : text(`cause_${cause}`);
}

/** @param {LossCause} cause */
export const nameLoss = (cause) => text(`loss_${cause}`);

/** @param {Cause | LossCause} cause The address of the lesson on it. The others are trained by drills. */
export const lessonFor = (cause) => LESSONS[cause] && `#learn/lesson/${LESSONS[cause]}`;

/** @param {Cause | LossCause} cause */
export const drillFor = (cause) => DRILLS[cause] ?? "mistake";
