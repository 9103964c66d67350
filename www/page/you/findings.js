// What to work on: each finding as one sentence, with an example and a way to train it.

import { h } from "../../common/dom.js";
import { IMPORTS_ADDRESS } from "../data/replay-import.js";
import { decimal } from "../shell/numbers.js";
import { drillFor, lessonFor, namePattern, nameTopic, nameLoss } from "../study/causes.js";
import { EVERYONE } from "./selection.js";
import { text } from "./words.js";

/**
 * @import { Habit, Report } from "../../engine/types.js"
 * @import { Key } from "./words.js"
 */

/** @type {(id: string, turn: number, cause: string) => string} */
export const exampleAddress = (id, turn, cause) => `#analyse/game/${id}?move=${turn}&cause=${cause}`;

/** @param {Habit} habit */
const subjectOf = (habit) => (habit.type === "time" ? habit.topic : habit);

/**
 * @param {Habit} habit
 * @param {Report} report
 */
function describe(habit, { games, mean_game }) {
  const { cause, pattern } = subjectOf(habit);
  const name = pattern ? namePattern(pattern) : "";
  const key = /** @type {Key} */ (pattern ? `finding_${cause}_named` : `finding_${cause}`);
  if (habit.type === "loss") return text(key, { name, count: habit.count, games });
  const seconds = decimal(habit.ms / 1000, 1);
  const digits = habit.count < 2 ? 1 : 0;
  const wasted = cause === "wasted_clicks" && mean_game?.wasted.map((count) => Number(count.toFixed(digits)));
  // The whole is the sum of its parts as they are written.
  const total = wasted ? wasted.reduce((sum, part) => sum + part) : habit.count;
  const [times, left, flags, chords] = [total, ...(wasted || [])].map((count) => decimal(count, digits));
  return text(key, { name, seconds, times, left, flags, chords });
}

/**
 * @param {Habit} habit
 * @param {string} owner
 */
function trainingFor(habit, owner) {
  const { cause, pattern } = subjectOf(habit);
  const topic = pattern ?? drillFor(cause);
  const query = owner === EVERYONE ? "" : `?${new URLSearchParams({ owner })}`;
  return lessonFor(cause) ?? `#learn/drills/${topic}${query}`;
}

/** @param {Report} report One that has no finding. */
function explainSilence({ games, games_needed, timed_games_needed, games_to_tell }) {
  if (games_needed > 0) return text("findings_need", { count: games_needed });
  if (games_to_tell) return text("findings_unsure", { count: games_to_tell });
  if (timed_games_needed > 0) return text("findings_need_timed", { count: timed_games_needed });
  return text("findings_none", { games });
}

/**
 * @param {import("./coach-view.js").Coaching} coaching
 * @param {string} owner
 */
export function createFindings({ report, games }, owner) {
  if (report.findings.length === 0) {
    const bring = report.games_needed > 0 && h("a", { href: IMPORTS_ADDRESS }, text("or_import"));
    return [h("p", { class: "empty" }, explainSilence(report), " ", bring)];
  }
  const items = report.findings.map((habit, at) => {
    const name = habit.type === "time" ? nameTopic(habit.topic) : nameLoss(habit.cause);
    /** @type {(key: "train" | "see_example", href: string, className: string) => HTMLElement} */
    const link = (key, href, className) =>
      h("a", { id: `${key}-${at}`, class: className, href, "aria-label": `${text(key)}: ${name}` }, text(key));
    const { cause } = subjectOf(habit);
    const example = exampleAddress(games[habit.example.game].id, habit.example.turn, cause);
    const train = link("train", trainingFor(habit, owner), at === 0 ? "button primary" : "button");
    return h(
      "li",
      {},
      h("p", {}, describe(habit, report)),
      h("div", {}, link("see_example", example, "example"), train),
    );
  });
  return [
    h("ol", { class: "findings" }, ...items),
    h("p", { class: "note" }, text("findings_basis", { games: report.games })),
  ];
}
