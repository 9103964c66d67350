// The statistics of one level and kind of board at a time.

import { fill, h } from "../../common/dom.js";
import { openDialog } from "../dialog.js";
import { loadView } from "../load-view.js";
import { text } from "../words.js";
import { createChart } from "./chart.js";
import { day, decimal, percentage, seconds } from "./numbers.js";
import { LEVEL_NAMES } from "./result.js";
import { bbbvPerSecond, efficiency, tallyOf } from "./tally.js";
import { readTotals } from "./totals.js";

/**
 * @import { Key } from "../words.js"
 * @import { Result } from "./result.js"
 */

/** @type {[Key, (result: Result) => string][]} */
const COLUMNS = [
  ["time", ({ time_ms }) => seconds(time_ms)],
  ["bbbv", ({ bbbv }) => decimal(bbbv, 0)],
  ["bbbv_rate", (result) => decimal(bbbvPerSecond(result), 2)],
  ["efficiency", (result) => percentage(efficiency(result))],
  ["date", ({ ended_at }) => day(ended_at)],
];

/**
 * @template {Key} Choice
 * @param {Key} label
 * @param {readonly Choice[]} choices
 * @param {Choice} first
 * @param {(choice: Choice) => void} onChoose
 */
function segments(label, choices, first, onChoose) {
  const buttons = choices.map((choice) => h("button", { "aria-pressed": `${choice === first}` }, text(choice)));
  buttons.forEach((button, index) =>
    button.addEventListener("click", () => {
      for (const other of buttons) other.setAttribute("aria-pressed", `${other === button}`);
      onChoose(choices[index]);
    }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": text(label) }, ...buttons);
}

/**
 * @param {import("./tally.js").Tally} tally
 * @param {boolean} hasStreaks
 */
function totalsList({ games, wins, streak, bestStreak }, hasStreaks) {
  /** @type {[Key, string][]} */
  const figures = [
    ["games", decimal(games, 0)],
    ["wins", decimal(wins, 0)],
    ["win_rate", percentage(games > 0 ? wins / games : null)],
    ["streak", decimal(hasStreaks ? streak : null, 0)],
    ["best_streak", decimal(hasStreaks ? bestStreak : null, 0)],
  ];
  const items = figures.map(([name, value]) => h("div", {}, h("dt", {}, text(name)), h("dd", {}, value)));
  return h("dl", { class: "totals" }, ...items);
}

/** @param {Result[]} best */
function bestTimes(best) {
  if (best.length === 0) return [h("p", { class: "empty" }, text("no_times"))];
  const head = h("tr", {}, ...COLUMNS.map(([name]) => h("th", { scope: "col" }, text(name))));
  const rows = best.map((result) => h("tr", {}, ...COLUMNS.map(([, cell]) => h("td", {}, cell(result)))));
  return [
    h("h3", { id: "best-times" }, text("best_times")),
    h("table", { "aria-labelledby": "best-times" }, h("thead", {}, head), h("tbody", {}, ...rows)),
  ];
}

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export async function openStatistics(game) {
  const totals = await loadView(readTotals());
  if (!totals) return;
  const { unreadable, isComplete } = totals;
  const category = { level: game.summary?.level ?? "beginner", kind: game.summary?.kind ?? "no_guess" };
  const panel = h("div");
  const show = (/** @type {Partial<typeof category>} */ changes) => {
    const tally = tallyOf(totals, Object.assign(category, changes));
    if (category.kind === "known")
      return fill(panel, totalsList(tally, false), h("p", { class: "empty" }, text("known_help")));
    const chart = tally.recent.length > 1 ? [h("h3", {}, text("recent_times")), createChart(tally.recent)] : [];
    fill(panel, totalsList(tally, true), ...bestTimes(tally.best), ...chart);
  };
  show({});

  const levels = segments("level", LEVEL_NAMES, category.level, (level) => show({ level }));
  const kinds = segments("board_kind", ["no_guess", "classic", "known"], category.kind, (kind) => show({ kind }));
  const dialog = openDialog(
    text("statistics"),
    h("div", { class: "filters" }, levels, kinds),
    panel,
    unreadable > 0 && h("p", { class: "problem" }, text("results_set_aside", { count: unreadable })),
    !isComplete && h("p", { class: "problem" }, text("results_unavailable")),
    h("p", { class: "note" }, text("statistics_help")),
  );
  dialog.classList.add("statistics");
}
