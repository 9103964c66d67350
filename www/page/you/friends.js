// The score against each friend, and the challenges that it comes from.

import { h, icon } from "../../common/dom.js";
import { forgetChallenge, keepChallenges, readChallenges } from "../data/challenges.js";
import { Contest, isolated, text } from "../data/contest.js";
import { scoreByName } from "../data/friend-scores.js";
import { CROSS } from "../shell/icons.js";
import { notice } from "../shell/notice.js";
import { day, decimal } from "../shell/numbers.js";
import { go, redraw } from "../shell/router.js";

/** The first view of You has only the most played names. */
const NAMES_AT_A_GLANCE = 3;
const PAGE = 50;

/** Those with a friend in them, the latest first. The rules have loaded. */
async function readContests() {
  return (await readChallenges()).map(Contest.ofFriends).filter(({ rivals }) => rivals.length > 0);
}

/** @param {import("../data/friend-scores.js").Score[]} scores */
function createScoreTable(scores) {
  if (scores.length === 0) return;
  const columns = /** @type {const} */ (["score_against", "score_won", "score_lost", "score_drawn"]);
  const head = h("tr", {}, ...columns.map((key) => h("th", { scope: "col" }, text(key))));
  const rows = scores.map(({ name, won, lost, drawn }) => {
    const counts = [won, lost, drawn].map((count) => h("td", {}, decimal(count, 0)));
    return h("tr", {}, h("th", { scope: "row" }, isolated(name)), ...counts);
  });
  const attributes = { class: "figure-table friend-scores", "aria-label": text("friends") };
  return h("table", attributes, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** For the first view of You. Nothing until a friend's link has been opened. */
export async function createFriendsGlance() {
  const contests = await readContests();
  if (contests.length === 0) return;
  const link = h("a", { href: "#you/friends" }, text("all_challenges", { count: contests.length }));
  const scores = createScoreTable(scoreByName(contests).slice(0, NAMES_AT_A_GLANCE));
  return h("section", { class: "friends-glance" }, h("div", {}, h("h3", {}, text("friends")), link), scores);
}

/** @param {import("../data/challenges.js").Challenge} record */
async function forget(record) {
  try {
    await forgetChallenge(record.id);
  } catch {
    return notice(text("cannot_save"));
  }
  redraw();
  notice(text("challenge_removed"), { label: text("undo"), run: () => keepChallenges([record]).then(redraw) });
}

/** @param {Contest} contest */
function createItem(contest) {
  const record = /** @type {import("../data/challenges.js").Challenge} */ (contest.record);
  const href = `#analyse/challenge/${record.id}`;
  const names = contest.rivals.map((rival) => contest.nameOf(rival));
  const about = [contest.boardName, ...names, !contest.facts.date && day(record.met_at)].filter(Boolean).join(" · ");
  const onclick = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    go(href, { isFromYou: true });
  };
  const label = text("challenge_remove");
  return h(
    "li",
    {},
    h("a", { href, onclick }, h("span", {}, contest.verdict, h("small", {}, about))),
    h("button", { class: "plain", "aria-label": label, title: label, onclick: () => forget(record) }, icon(CROSS)),
  );
}

/** @returns {Promise<import("../shell/router.js").View>} */
export async function showFriends() {
  const contests = await readContests();
  const list = h("ul", { class: "list challenge-list", "aria-labelledby": "challenges" });
  const showMore = () => {
    const from = list.children.length;
    list.append(...contests.slice(from, from + PAGE).map(createItem));
    more.hidden = list.children.length === contests.length;
    if (from > 0) list.children[from].querySelector("a")?.focus();
  };
  const more = h("button", { onclick: showMore }, text("more_challenges"));
  showMore();
  const content = [
    createScoreTable(scoreByName(contests)),
    h("p", { class: contests.length > 0 ? "note" : "empty" }, text("friends_help")),
    contests.length > 0 && h("h3", { id: "challenges" }, text("challenges")),
    list,
    more,
  ];
  return { title: text("friends"), parent: { href: "#you", label: text("place_you") }, className: "narrow", content };
}
