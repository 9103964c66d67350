// Passes on a challenge, under the name that the player chooses to give.

import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { full, loadFull } from "../../engine/full.js";
import { openCopyView } from "../shell/copy-view.js";
import { linkTo } from "../shell/fragment.js";
import { showWait } from "../shell/loading.js";
import { describeResult, text } from "./contest.js";
import { gather } from "./own-runs.js";
import { changeSettings, settings } from "./settings.js";

/** @import { Contest } from "./contest.js" */

/**
 * @param {Contest} contest The player has a run in it.
 * @param {{ title: string, help: string, lines?: string[] }} message With `lines`, the link follows those as text.
 */
export function openChallengeView(contest, { title, help, lines = [] }) {
  const { write_challenge_link, most_name_letters, most_in_link } = full();
  const own = /** @type {import("./contest.js").RunResult} */ (contest.own);
  const name = h("input", { maxlength: most_name_letters(), value: settings.name, autocomplete: "nickname" });
  const compose = () => {
    const start = [...lines, linkTo("challenge", "")].join("\n");
    const content = start + write_challenge_link(contest.runs, own.player, name.value, start.length);
    const boast = text("challenge_message", { board: contest.boardName, result: describeResult(own) });
    return { content, shared: lines.length > 0 ? { text: content } : { text: boast, url: content } };
  };
  const count = contest.facts.results.length;
  const tableHelp =
    count > most_in_link()
      ? text("challenge_full_help", { count: most_in_link() - 1 })
      : text("challenge_table_help", { count });
  const message = compose();
  const sent = full().challenge_facts(message.content.slice(message.content.lastIndexOf("=") + 1));
  const hasMoves = sent.results.some(({ player, has_moves }) => player === own.player && has_moves);
  const update = openCopyView({
    title,
    help: joinSentences([count > 1 ? tableHelp : help, !hasMoves && text("challenge_too_long")]),
    ...message,
    question: h("label", {}, h("span", {}, text("your_name")), name),
  });
  name.addEventListener("input", () => {
    changeSettings({ name: name.value });
    update(compose());
  });
}

/** @param {Contest} contest As it stands, with the player's best run. */
export function sendContest(contest) {
  const title = text(contest.rivals.length > 0 ? "send_back" : "challenge_title");
  openChallengeView(contest, { title, help: text("challenge_help") });
}

/**
 * @param {Uint8Array} save Of a game that is over. The rules have loaded.
 * @returns {Promise<Contest>} All on its board, with this game as the player's run even if another was better.
 */
export async function contestWith(save) {
  const { contest, run } = await gather(save);
  return contest.withRun(/** @type {string} */ (run));
}

/** @param {Uint8Array} save Of a game that is over. */
export async function shareGame(save) {
  sendContest(await showWait(loadFull().then(() => contestWith(save))));
}
