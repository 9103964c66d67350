import { figures } from "words:figures";
import { help } from "words:help";
import { kinds } from "words:kinds";
import { learn } from "words:learn";
import { packs } from "words:packs";
import { proof } from "words:proof";
import { study } from "words:study";
import { joinSentences } from "../../common/translator.js";
import { describeChosenKeys } from "../data/key-names.js";
import { settings } from "../data/settings.js";
import { words } from "../shell/words.js";

export { namePattern } from "../study/causes.js";

const plainText = words.adding(learn, figures, help, kinds, packs, proof, study);

/** @typedef {Parameters<typeof plainText>[0]} Key */

/** @type {typeof plainText} A string, in its wording for a touch screen where it has one. */
export const text = (key, values) => {
  const isTouch = words.has(`${key}_touch`) && matchMedia("(pointer: coarse)").matches;
  return plainText(isTouch ? /** @type {Key} */ (`${key}_touch`) : key, values);
};

/** @param {import("../data/keys.js").Command[]} commands Corrects a text that names their keys and the mouse's buttons. */
export function describeOwnControls(commands) {
  if (matchMedia("(pointer: coarse)").matches) return "";
  return joinSentences([settings.swap_buttons && text("buttons_swapped"), describeChosenKeys(words, commands)]);
}

/** @param {string} reply What the rules say to a move in a lesson. */
export const describeReply = (reply) =>
  joinSentences([text(/** @type {Key} */ (`reply_${reply}`)), reply === "wants_flag" && describeOwnControls(["flag"])]);

/** The way back from a view of Learn. */
export const toLearn = () => ({ href: "#learn", label: text("place_learn") });

/** @param {number} count The mines less the flags, which may be too many. */
export const describeMinesLeft = (count) =>
  count < 0 ? text("flags_over", { count: -count }) : text(count > 0 ? "left" : "left_none", { count });

/**
 * @param {import("../../common/board-state.js").ShownState} state A puzzle's.
 * @param {boolean} isAnswered The count stays, since the proof may speak of it.
 */
export const describePuzzle = ({ mines, flags }, isAnswered) =>
  joinSentences([!isAnswered && text("puzzle_open"), mines !== null && describeMinesLeft(mines - flags)]);
