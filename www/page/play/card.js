// The result card: how the game compares with the player's others, and three ways on.
// The element's own message, just above it, has the time or the verdict, and after a loss "Why?" and Undo.

import { challenge } from "words:challenge";
import { play } from "words:play";
import { fill, h, setText } from "../../common/dom.js";
import { shareGame } from "../data/challenge-sharing.js";
import { challenges } from "../data/challenges.js";
import { shareDailyResult } from "../data/daily-result.js";
import { idOf } from "../data/play.js";
import { storedSettings } from "../data/settings.js";
import { retry } from "../data/to-table.js";
import { game } from "../shell/game.js";
import { adoptStyles, reportLoadFailure } from "../shell/loading.js";
import { go } from "../shell/router.js";
import { withLanguage, words } from "../shell/words.js";
import styles from "./card.css";
import { createFiguresPanel } from "./figures-panel.js";
import { createGrade } from "./grade.js";
import { finishRace } from "./race-card.js";
import { describeStanding } from "./scores.js";
import { findStanding } from "./standing.js";

/**
 * @import { Ending } from "./endings.js"
 * @import { RaceEnding } from "./race-card.js"
 */

adoptStyles(styles);

const text = words.adding(play, challenge);

/**
 * @param {Ending} ending
 * @param {RaceEnding} [race]
 * @returns {[Parameters<typeof text>[0], () => unknown][]} The first is the main one.
 */
function actionsOf({ state, save, summary: { id, date } }, race) {
  // The game itself says why, if it cannot deal.
  const deal = () => game.newGame().catch(() => {});
  const isLostDaily = date && state.status === "lost";
  const playAgain = isLostDaily ? () => retry(save).catch(reportLoadFailure) : deal;
  const share = () => (date ? shareDailyResult(date) : shareGame(save)).catch(reportLoadFailure);
  if (!race) {
    const review = () => go(`#analyse/game/${idOf(Number(id))}`, { isReview: true });
    return [
      ["play_again", playAgain],
      ["review", review],
      ["card_share", share],
    ];
  }
  // After a lost daily race, offer another try in place of "Send back", which the head-to-head view also has.
  if (isLostDaily && race.goBack)
    return [
      ["play_again", playAgain],
      ["go_back", race.goBack],
      ["head_to_head", race.compare],
    ];
  return [
    ["head_to_head", race.compare],
    race.goBack ? ["go_back", race.goBack] : ["play_again", playAgain],
    race.sendBack ? ["send_back", date ? share : race.sendBack] : ["card_share", share],
  ];
}

/**
 * @param {Ending} ending
 * @param {AbortSignal} signal The card goes.
 */
export function createCard(ending, signal) {
  /** @type {import("./standing.js").Standing | undefined} */
  let place;
  /** @type {RaceEnding | undefined} */
  let race;
  const standing = h("div", { class: "standing", role: "status" });
  const buttons = actionsOf(ending).map((_, index) => {
    const onclick = () => actionsOf(ending, race)[index][1]();
    return h("button", { class: index === 0 && "primary", onclick });
  });
  const grade = createGrade(ending, signal);
  const figures = createFiguresPanel(ending.save, grade.stalls, signal);
  const card = h("section", { class: "card" }, standing, h("div", { class: "card-actions" }, ...buttons), figures);

  const write = () => {
    // Nobody expects a record or a streak from a friend's board.
    const isOnlyRace = race?.sendBack && ending.summary.kind === "known";
    fill(standing, ...(race?.describe() ?? []), ...(isOnlyRace ? [] : describeStanding(ending, place, grade.score)));
    card.ariaLabel = text("card");
    actionsOf(ending, race).forEach(([label], index) => setText(buttons[index], text(label)));
  };
  storedSettings.addEventListener("change", write, { signal });
  withLanguage(write, signal);
  // Nothing is lost if these fail: the statistics have it all, and a challenge's table finds the game again.
  findStanding(idOf(Number(ending.summary.id)), ending)
    .then((found) => (place = found))
    .then(write, () => {});
  const followRace = () =>
    finishRace(ending)
      .then((found) => (race = found))
      .then(write, () => {});
  challenges.addEventListener("change", followRace, { signal });
  followRace();
  return card;
}
