// The result card: how the game compares with the player's others, and what to do next.
// The element's own message, just above it, has the time or the verdict.

import { fill, h, icon } from "../../common/dom.js";
import { showCalendar } from "../daily-button.js";
import { STAR } from "../icons.js";
import { openLearning } from "../learn/open.js";
import { loadView, reportLoadFailure } from "../load-view.js";
import { decimal, seconds } from "../numbers.js";
import { settings } from "../settings/store.js";
import { text, withLanguage, words } from "../words.js";
import { createFiguresPanel } from "./figures-panel.js";
import { createGrade } from "./grade.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Key } from "../words.js"
 * @import { Ending, Place } from "./follow.js"
 */

/** @type {Partial<Record<Key, Key>>} So that a phone has room for the buttons in one row. */
const SHORT_LABELS = { watch_replay: "replay", retry: "card_retry" };

/**
 * @param {Key} name
 * @param {string} value
 */
const score = (name, value) => h("div", {}, h("dt", {}, text(name)), h("dd", {}, value));

/**
 * @param {Ending} ending
 * @param {Place | undefined} place
 * @param {HTMLElement} grade
 */
function scoresOf({ state, summary }, place, grade) {
  const streak = summary.date
    ? score("card_daily_streak", decimal(place?.daily?.streak ?? null, 0))
    : summary.kind !== "known" && score("streak", decimal(place?.streak ?? null, 0));
  if (state.status === "lost") {
    const safe = state.rows * state.cols - state.mines;
    // Rounded down, so that no loss reads 100%.
    const share = (Math.floor((100 * state.opened) / safe) / 100).toLocaleString(words.language, { style: "percent" });
    const meter = h("progress", { value: state.opened, max: safe, "aria-label": text("card_cleared") });
    return [
      h(
        "dl",
        { class: "scores" },
        score("card_cleared", share),
        score("time", seconds(summary.time_ms)),
        streak,
        grade,
      ),
      meter,
    ];
  }
  const best = place?.best_ms ?? null;
  const gap = best === null ? null : (summary.time_ms - best) / 1000;
  const signed = gap?.toLocaleString(words.language, { signDisplay: "exceptZero", minimumFractionDigits: 3 });
  const against = [
    score(place?.records.includes("time") ? "card_old_best" : "card_best", seconds(best)),
    score("card_gap", signed ?? decimal(null, 0)),
  ];
  const clicks = score("figure_clicks", decimal(summary.clicks, 0));
  const isFirst = place && best === null;
  return [h("dl", { class: "scores" }, ...(summary.kind === "known" || isFirst ? [clicks] : against), streak, grade)];
}

/**
 * Why the game counts for less than it might.
 * @param {Ending} ending
 * @param {Place | undefined} place
 * @returns {Key | undefined}
 */
function caveatOf({ state, summary }, place) {
  if (place?.daily && !place.daily.isFirstTry) return "daily_repeat";
  if (state.status !== "won") return;
  if (summary.date) return place?.daily && !place.daily.extendsStreak ? "card_no_daily_streak" : undefined;
  return summary.no_record ? `no_record_${summary.no_record}` : undefined;
}

/**
 * @param {MineSweeperElement} game
 * @param {Ending} ending
 * @returns {[Key, () => unknown][]} The first is the main one.
 */
function actionsOf(game, { game: save, summary: { date } }) {
  /** @type {[Key, () => unknown][]} */
  const [again, watch, practise] = [
    ["play_again", () => game.newGame().catch(() => {})],
    ["watch_replay", async () => (await loadView(import("../replays/open.js")))?.openBytes(game, "", () => save)],
    ["practise", () => openLearning(({ waysFrom }) => waysFrom(game).practice(save))],
  ];
  const retry = async () =>
    (await loadView(import("../sharing/known-boards.js")))?.retry(game, save).catch(reportLoadFailure);
  if (!date) return [again, watch, practise, ["retry", retry]];
  const share = async () =>
    (await loadView(import("../sharing/daily.js")))?.shareDailyResult(date, game).catch(reportLoadFailure);
  return [
    ["share_result", share],
    // "Play again" would seem to mean this day's board.
    ["new_board", again[1]],
    ["card_calendar", () => showCalendar(game)],
    watch,
    practise,
    ["retry", retry],
  ];
}

/**
 * @param {MineSweeperElement} game
 * @param {Ending} ending
 * @param {Promise<Place | undefined>} placing Nothing if the other results cannot be read.
 * @param {AbortSignal} signal The card goes.
 */
export function createCard(game, ending, placing, signal) {
  /** @type {Place | undefined} */
  let place;
  const standing = h("div", { class: "standing", role: "status" });
  const actions = actionsOf(game, ending);
  const buttons = actions.map(([, onclick], index) => h("button", { class: index === 0 && "primary", onclick }));
  const grade = createGrade(ending, signal);
  const figures = createFiguresPanel(ending.game, grade.stalls, signal);
  const toggleFigures = (/** @type {MouseEvent} */ { detail }) => {
    settings.change({ figures: !settings.current.figures });
    // A clicked button would keep Space for itself. One pressed by key, with no `detail`, keeps the focus.
    if (detail) game.focus({ preventScroll: true });
  };
  const toggle = h("button", { onclick: toggleFigures });
  const card = h(
    "section",
    { class: "card" },
    standing,
    h("div", { class: "card-actions" }, ...buttons, toggle),
    figures,
  );

  const write = () => {
    const caveat = caveatOf(ending, place);
    const records = place?.records.map((record) => h("li", {}, icon(STAR), text(`record_set_${record}`))) ?? [];
    fill(
      standing,
      ...scoresOf(ending, place, grade.score),
      records.length > 0 && h("ul", { class: "records-set" }, ...records),
      caveat && h("p", { class: "note" }, text(caveat)),
    );
    card.ariaLabel = text("card");
    actions.forEach(([label], index) => {
      buttons[index].textContent = text(SHORT_LABELS[label] ?? label);
      buttons[index].ariaLabel = buttons[index].title = text(label);
    });
    toggle.textContent = text("card_figures");
  };
  const followSetting = () => (toggle.ariaExpanded = `${settings.current.figures}`);
  settings.addEventListener("change", followSetting, { signal });
  followSetting();
  withLanguage(write, signal);
  placing.then((found) => {
    place = found;
    write();
  });
  return card;
}
