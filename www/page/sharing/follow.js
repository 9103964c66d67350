// Watches for links, whose code is fetched only when one comes, and for the first try at a daily board.

import { isFromNewerRelease } from "../../engine/errors.js";
import { noteFirstTries } from "../daily/first-try.js";
import { reportLoadFailure, showWait } from "../load-view.js";
import { notice } from "../notice.js";
import { text } from "../words.js";
import { readFragment, removeFragment } from "./fragment.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/**
 * @param {unknown} error
 * @returns {import("../words.js").Key | undefined} Nothing if the link is not to blame.
 */
function linkProblem(error) {
  const { code, details } = /** @type {import("../../engine/types.js").GameError} */ (error);
  if (!details || code === "load_failed") return undefined;
  if (details.reason === "bad_date") return "link_bad_date";
  if (details.reason === "truncated") return "link_cut";
  return isFromNewerRelease(error) ? "link_newer" : "link_damaged";
}

/** @param {MineSweeperElement} game */
async function openFragment(game) {
  const link = readFragment();
  if (!link) return;
  try {
    await customElements.whenDefined("mine-sweeper");
    if (link.kind === "board") await (await showWait(import("./known-boards.js"))).openBoard(game, link.value);
    else await (await showWait(import("./daily.js"))).openDaily(game, link.value);
  } catch (error) {
    const problem = linkProblem(error);
    // The fragment stays, so that a reload tries again.
    if (!problem) return reportLoadFailure();
    notice(text(problem));
  }
  if (readFragment()?.value === link.value) removeFragment();
}

/** @param {MineSweeperElement} game */
export function followSharing(game) {
  // The board that stands in for a link's is not there to be played.
  game.inert = Boolean(readFragment());
  openFragment(game).finally(() => (game.inert = false));
  addEventListener("hashchange", () => openFragment(game));
  noteFirstTries(game);
}
