// Keeps a replay whole for good, or lets it lose its pointer motion in its turn.

import { h, icon } from "../../common/dom.js";
import { changePlay } from "../data/plays.js";
import { STAR } from "../shell/icons.js";
import { notice } from "../shell/notice.js";
import { text } from "../shell/words.js";

/**
 * @param {{ id: string, starred?: boolean }} play
 * @param {string} describedBy The id of the text that tells which game it is.
 */
export function createStarButton(play, describedBy) {
  const toggle = async () => {
    const starred = (play.starred = !play.starred);
    button.ariaPressed = `${starred}`;
    await changePlay(play.id, (held) => ({ ...held, starred })).catch(() => {
      button.ariaPressed = `${(play.starred = !starred)}`;
      notice(text("cannot_save"));
    });
  };
  const label = text("keep_replay");
  const names = { "aria-label": label, title: label, "aria-describedby": describedBy };
  /** @type {HTMLButtonElement} */
  const button = h(
    "button",
    { class: "plain keep", ...names, "aria-pressed": `${Boolean(play.starred)}`, onclick: toggle },
    icon(STAR),
  );
  return button;
}
