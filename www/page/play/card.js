// The result card: how the game compares with the player's others, and what to do next.
// The element's own message, just above it, has the time or the verdict.

import { fill, h, icon } from "../../common/dom.js";
import { shareDailyResult } from "../data/daily-result.js";
import { idOf } from "../data/play.js";
import { changeSettings, settings, storedSettings } from "../data/settings.js";
import { retry } from "../data/to-table.js";
import { game } from "../shell/game.js";
import { STAR } from "../shell/icons.js";
import { adoptStyles, reportLoadFailure } from "../shell/loading.js";
import { decimal, seconds } from "../shell/numbers.js";
import { go } from "../shell/router.js";
import { withLanguage, words } from "../shell/words.js";
import styles from "./card.css";
import { createFiguresPanel } from "./figures-panel.js";
import { createGrade } from "./grade.js";
import { findStanding } from "./standing.js";
import { text } from "./words.js";

/**
 * @import { Ending } from "./endings.js"
 * @import { Standing } from "./standing.js"
 * @import { Key } from "./words.js"
 */

adoptStyles(styles);

/** @type {Partial<Record<Key, Key>>} So that a phone has room for the buttons in one row. */
const SHORT_LABELS = { watch_replay: "replay", retry: "card_retry" };

/**
 * @param {Key} name
 * @param {string} value
 */
const score = (name, value) => h("div", {}, h("dt", {}, text(name)), h("dd", {}, value));

/**
 * @param {Ending} ending
 * @param {Standing | undefined} place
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
        { class: "figures scores" },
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
  const clicks = score("clicks", decimal(summary.clicks, 0));
  const isFirst = place && best === null;
  return [
    h("dl", { class: "figures scores" }, ...(summary.kind === "known" || isFirst ? [clicks] : against), streak, grade),
  ];
}

/**
 * Why the game counts for less than it might.
 * @param {Ending} ending
 * @param {Standing | undefined} place
 * @returns {Key | undefined}
 */
function caveatOf({ state, summary }, place) {
  if (place?.daily && !place.daily.isFirstTry) return "daily_repeat";
  if (state.status !== "won") return;
  // What follows says what it does count towards.
  if (summary.no_record !== "help" && !place?.isCounted) return;
  if (summary.date) return place?.daily && !place.daily.extendsStreak ? "card_no_daily_streak" : undefined;
  return summary.no_record ? `no_record_${summary.no_record}` : undefined;
}

/**
 * @param {Ending} ending
 * @returns {[Key, () => unknown][]} The first is the main one.
 */
function actionsOf({ save, summary: { id, date } }) {
  const deal = () => game.newGame().catch(() => {});
  /** @type {[Key, () => unknown][]} */
  const others = [
    ["watch_replay", () => go(`#analyse/game/${idOf(Number(id))}`)],
    ["practise", () => go(`#learn/practice/${idOf(Number(id))}`)],
    ["retry", () => retry(save).catch(reportLoadFailure)],
  ];
  if (!date) return [["play_again", deal], ...others];
  return [
    ["share_result", () => shareDailyResult(date).catch(reportLoadFailure)],
    // "Play again" would seem to mean this day's board.
    ["new_board", deal],
    ["calendar", () => go("#you/calendar")],
    ...others,
  ];
}

/**
 * @param {Ending} ending
 * @param {AbortSignal} signal The card goes.
 */
export function createCard(ending, signal) {
  /** @type {Standing | undefined} */
  let place;
  const standing = h("div", { class: "standing", role: "status" });
  const actions = actionsOf(ending);
  const buttons = actions.map(([, onclick], index) => h("button", { class: index === 0 && "primary", onclick }));
  const grade = createGrade(ending, signal);
  const figures = createFiguresPanel(ending.save, grade.stalls, signal);
  const toggleFigures = (/** @type {MouseEvent} */ { detail }) => {
    changeSettings({ figures: !settings.figures });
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
  const followSetting = () => (toggle.ariaExpanded = `${settings.figures}`);
  storedSettings.addEventListener("change", followSetting, { signal });
  followSetting();
  withLanguage(write, signal);
  // Nothing is lost if this fails: the statistics have it all.
  findStanding(idOf(Number(ending.summary.id)), ending)
    .then((found) => (place = found))
    .then(write, () => {});
  return card;
}
