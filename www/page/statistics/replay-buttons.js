// What every list of games offers for a replay: to watch it, and to keep it for good.

import { h, icon } from "../../common/dom.js";
import { fromBase64 } from "../../common/storage.js";
import { STAR } from "../icons.js";
import { loadView } from "../load-view.js";
import { notice } from "../notice.js";
import { text } from "../words.js";
import { setKept } from "./kept-replays.js";

/** @import { Replay } from "../replays/entry.js" */

/**
 * @param {import("../../widget/element.js").MineSweeperElement} game
 * @param {Replay} replay
 */
export async function watch(game, replay) {
  await (await loadView(import("../replays/open.js")))?.openBytes(game, "", () => fromBase64(replay.game));
}

/**
 * @param {Replay} replay
 * @param {string} describedBy The id of the text that tells which game it is.
 */
export function createKeepButton(replay, describedBy) {
  const show = (/** @type {boolean} */ isKept) => button.setAttribute("aria-pressed", `${isKept}`);
  const toggle = async () => {
    const isKept = button.getAttribute("aria-pressed") !== "true";
    // One change at a time, so that a double press cannot leave the button and storage at odds.
    if (isSaving) return;
    isSaving = true;
    if (await setKept(replay, isKept)) show(isKept);
    else notice(text("cannot_save"));
    isSaving = false;
  };
  let isSaving = false;
  const label = text("keep_replay");
  const names = { "aria-label": label, title: label, "aria-describedby": describedBy };
  /** @type {HTMLButtonElement} */
  const button = h("button", { class: "plain keep", ...names, onclick: toggle }, icon(STAR));
  show(Boolean(replay.record));
  return button;
}
