// Opens the board or the position that the address names. The code for a board is fetched only when one comes.

import { leavePuzzle, POSITION_ATTRIBUTES } from "../../common/board-attributes.js";
import { h } from "../../common/dom.js";
import { isFromNewerRelease } from "../../engine/errors.js";
import { readFragment } from "../shell/fragment.js";
import { game } from "../shell/game.js";
import { reportLoadFailure, showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { go, remember, router } from "../shell/router.js";
import { text, withLanguage } from "../shell/words.js";
import { showStoredMarks } from "./pencil-loader.js";

/**
 * @param {unknown} error
 * @returns {import("../shell/words.js").Key | undefined} Nothing if the link is not to blame.
 */
function linkProblem(error) {
  const { code, details } = /** @type {import("../../engine/types.js").GameError} */ (error);
  if (!details || code === "load_failed") return undefined;
  if (details.reason === "bad_date") return "link_bad_date";
  if (details.part === "size") return "link_oversized";
  if (details.reason === "truncated") return "link_cut";
  return isFromNewerRelease(error) ? "link_newer" : "link_damaged";
}

/** @typedef {NonNullable<ReturnType<typeof readFragment>>} Link */

/**
 * @param {Link} link
 * @returns {Promise<string | void>} The address of a view to go on to, if it does not put a board on the table.
 */
async function follow({ kind, value }) {
  const isAgain = history.state?.isAgain;
  if (kind === "challenge") return (await showWait(import("./open-challenge.js"))).openChallenge(value);
  const { openDaily, openLink } = await showWait(import("./known-boards.js"));
  return kind === "board" ? openLink(value) : openDaily(value, isAgain);
}

/** @param {Link} link */
async function open(link) {
  let problem;
  let next;
  try {
    next = await follow(link);
  } catch (error) {
    problem = linkProblem(error);
    // The fragment stays, so that a reload tries again.
    if (!problem) return reportLoadFailure();
  }
  if (readFragment()?.value === link.value) {
    // Otherwise a reload would start the board again.
    remember({}, "");
    if (next) go(next);
  }
  // Last, since a notice goes with the address at which it came.
  if (problem) notice(text(problem));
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

/** @param {URLSearchParams} query Its position is a puzzle, which lies over the player's own game until they go on. */
export function showPosition(query) {
  for (const name of POSITION_ATTRIBUTES) if (query.has(name)) game.setAttribute(name, `${query.get(name)}`);
  customElements.whenDefined("mine-sweeper").then(() => {
    // `save()` makes the element load the game under the puzzle, whose options the chooser needs.
    game.save().catch(() => {});
    // A puzzle comes without `game-new`.
    game.ready.then(showStoredMarks, () => {});
  });
  const life = new AbortController();
  const edit = h("a", { class: "button", href: `#analyse/editor?${query}` });
  const play = h("button", { onclick: () => leavePuzzle(game) });
  const buttons = h("div", { class: "position-ways", slot: "aside" }, edit, play);
  withLanguage(() => {
    edit.textContent = text("edit_position");
    play.textContent = text("play_a_game");
  }, life.signal);
  game.append(buttons);
  const leave = () => {
    life.abort();
    if (buttons.matches(":focus-within")) game.focus({ preventScroll: true });
    buttons.remove();
    // Otherwise a reload would bring the puzzle back.
    const rest = `${new URLSearchParams([...query].filter(([name]) => !POSITION_ATTRIBUTES.includes(name)))}`;
    history.replaceState(history.state, "", location.pathname + (rest && `?${rest}`) + location.hash);
  };
  game.addEventListener("game-new", leave, { signal: life.signal });
}
