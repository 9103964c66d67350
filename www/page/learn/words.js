import { figures } from "words:figures";
import { help } from "words:help";
import { kinds } from "words:kinds";
import { learn } from "words:learn";
import { packs } from "words:packs";
import { proof } from "words:proof";
import { study } from "words:study";
import { joinSentences } from "../../common/translator.js";
import { nameKey } from "../data/key-names.js";
import { keyOf } from "../data/keys.js";
import { settings } from "../data/settings.js";
import { words } from "../shell/words.js";

export { namePattern } from "../study/causes.js";

const plainText = words.adding(learn, figures, help, kinds, packs, proof, study);

/** @typedef {Parameters<typeof plainText>[0]} Key */

/** @type {typeof plainText} A string, in its wording for a touch screen or for swapped buttons, and with the player's keys. */
export const text = (key, values) => {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const variant = /** @type {Key} */ (`${key}_${isTouch ? "touch" : "swapped"}`);
  const hasVariant = (isTouch || settings.swap_buttons) && words.has(variant);
  const keys = { flag_key: nameKey(keyOf("flag")), open_key: nameKey(keyOf("open")) };
  return plainText(hasVariant ? variant : key, { ...keys, ...values });
};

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
