// The result card: how the game compares with the player's others, and three ways on.
// The element's own message, just above it, has the time or the verdict, and after a loss "Why?" and Undo.

import { fill, h } from "../../common/dom.js";
import { shareDailyResult } from "../data/daily-result.js";
import { idOf } from "../data/play.js";
import { storedSettings } from "../data/settings.js";
import { retry } from "../data/to-table.js";
import { game } from "../shell/game.js";
import { adoptStyles, reportLoadFailure } from "../shell/loading.js";
import { go } from "../shell/router.js";
import { withLanguage } from "../shell/words.js";
import styles from "./card.css";
import { createFiguresPanel } from "./figures-panel.js";
import { createGrade } from "./grade.js";
import { describeStanding } from "./scores.js";
import { shareBoard } from "./share.js";
import { findStanding } from "./standing.js";
import { text } from "./words.js";

/** @import { Ending } from "./endings.js" */

adoptStyles(styles);

/**
 * @param {Ending} ending
 * @returns {[import("./words.js").Key, () => unknown][]} The first is the main one.
 */
function actionsOf({ state, save, summary: { id, date } }) {
  // The game itself says why, if it cannot deal.
  const deal = () => game.newGame().catch(() => {});
  const isLostDaily = date && state.status === "lost";
  return [
    ["play_again", isLostDaily ? () => retry(save).catch(reportLoadFailure) : deal],
    ["review", () => go(`#analyse/game/${idOf(Number(id))}`, { isReview: true })],
    ["card_share", () => (date ? shareDailyResult(date) : shareBoard()).catch(reportLoadFailure)],
  ];
}

/**
 * @param {Ending} ending
 * @param {AbortSignal} signal The card goes.
 */
export function createCard(ending, signal) {
  /** @type {import("./standing.js").Standing | undefined} */
  let place;
  const standing = h("div", { class: "standing", role: "status" });
  const actions = actionsOf(ending);
  const buttons = actions.map(([, onclick], index) => h("button", { class: index === 0 && "primary", onclick }));
  const grade = createGrade(ending, signal);
  const figures = createFiguresPanel(ending.save, grade.stalls, signal);
  const card = h("section", { class: "card" }, standing, h("div", { class: "card-actions" }, ...buttons), figures);

  const write = () => {
    fill(standing, ...describeStanding(ending, place, grade.score));
    card.ariaLabel = text("card");
    actions.forEach(([label], index) => (buttons[index].textContent = text(label)));
  };
  storedSettings.addEventListener("change", write, { signal });
  withLanguage(write, signal);
  // Nothing is lost if this fails: the statistics have it all.
  findStanding(idOf(Number(ending.summary.id)), ending)
    .then((found) => (place = found))
    .then(write, () => {});
  return card;
}
