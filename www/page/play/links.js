// Opens the board that the address names. The code for that is fetched only when one comes.

import { isFromNewerRelease } from "../../engine/errors.js";
import { readFragment } from "../shell/fragment.js";
import { game } from "../shell/game.js";
import { reportLoadFailure, showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { remember, router } from "../shell/router.js";
import { text } from "../shell/words.js";

/**
 * @param {unknown} error
 * @returns {import("../shell/words.js").Key | undefined} Nothing if the link is not to blame.
 */
function linkProblem(error) {
  const { code, details } = /** @type {import("../../engine/types.js").GameError} */ (error);
  if (!details || code === "load_failed") return undefined;
  if (details.reason === "bad_date") return "link_bad_date";
  if (details.reason === "truncated") return "link_cut";
  return isFromNewerRelease(error) ? "link_newer" : "link_damaged";
}

/** @param {NonNullable<ReturnType<typeof readFragment>>} link */
async function open({ kind, value }) {
  const isAgain = history.state?.isAgain;
  try {
    const { openDaily, openLink } = await showWait(import("./known-boards.js"));
    await (kind === "board" ? openLink(value) : openDaily(value, isAgain));
  } catch (error) {
    const problem = linkProblem(error);
    // The fragment stays, so that a reload tries again.
    if (!problem) return reportLoadFailure();
    notice(text(problem));
  }
  // Otherwise a reload would start the board again.
  if (readFragment()?.value === value) remember({}, "");
}

export function followLinks() {
  router.addEventListener("change", async () => {
    const link = readFragment();
    if (!link) return;
    // The board that stands in for a link's is not there to be played.
    game.toggleAttribute("data-waiting", true);
    await open(link);
    game.toggleAttribute("data-waiting", false);
  });
}
