// A day's result, as a few lines for a chat and a challenge on its board.

import { sharing } from "words:sharing";
import { joinSentences } from "../../common/translator.js";
import { full } from "../../engine/full.js";
import { openCopyView } from "../shell/copy-view.js";
import { dayNumber } from "../shell/dates.js";
import { linkTo } from "../shell/fragment.js";
import { showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { calendarDate, percentage } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { contestWith, openChallengeView } from "./challenge-sharing.js";
import { readDailyStreak } from "./daily-streak.js";
import { gameTime } from "./game-time.js";
import { findPlaysOn } from "./own-runs.js";
import { withGame } from "./with-game.js";

/** @import { DayStanding, RunResult } from "../../engine/types.js" */

const text = words.adding(sharing);

/** The day with the number 1. An earlier one goes by its date. */
const FIRST_DAY = "2026-01-01";

/** @param {string} date */
function headingOf(date) {
  const number = dayNumber(date) - dayNumber(FIRST_DAY) + 1;
  return number > 0
    ? text("daily_number", { number: `${number}` })
    : text("daily_heading", { date: calendarDate(date) });
}

/**
 * @param {string} date
 * @param {DayStanding} day
 * @returns {Promise<Uint8Array | undefined>} The game that gave the day its result. An earlier release may have kept none.
 */
async function findGame(date, { outcome, time_ms }) {
  const { daily_game, to_first_ending } = full();
  for (const { ending, comeback, recording } of await findPlaysOn(daily_game(date))) {
    const isFirstEnding = ending?.result.time_ms === time_ms && ending.result.won === (outcome !== "lost");
    const save = isFirstEnding && to_first_ending(recording.save);
    // A copy of the play that went another way may have taken the recording's place.
    if (save && withGame(full(), save, (game) => game.summary().endings > 0)) return save;
    if (comeback?.time_ms === time_ms && recording.time_ms === time_ms && recording.is_over) return recording.save;
  }
}

/**
 * @param {DayStanding} day
 * @param {RunResult} [run]
 */
function describeDay({ outcome, assisted, time_ms }, run) {
  const ending = outcome !== "lost" ? "won" : run ? "reached" : "lost";
  const values = { seconds: gameTime(time_ms), percent: percentage(run?.cleared ?? null) };
  return joinSentences([
    text(`daily_${ending}${assisted ? "_assisted" : ""}`, values),
    run?.paused && text("daily_shared_paused"),
    (run?.repeat ?? (outcome === "won" && !assisted)) && text("daily_shared_restarted"),
    outcome === "off_day" && text("daily_shared_off_day"),
  ]);
}

/** @param {string} date */
export async function shareDailyResult(date) {
  const daily = await showWait(readDailyStreak());
  const day = daily.days.get(date);
  if (!day) return void notice(text("daily_no_result"));
  const save = await findGame(date, day);
  const contest = save && (await contestWith(save));
  // A day of the running streak tells that, as the card does. An older one tells the streak that it left.
  const streak = day.streak > 0 && daily.isOpen(date) ? daily.streak : day.streak;
  const lines = [
    headingOf(date) + (day.outcome === "star" ? " ⭐" : ""),
    describeDay(day, contest?.own),
    ...(save ? [full().pace_line(save)] : []),
    ...(streak > 0 ? [`🔥 ${text("daily_days", { count: streak })}`] : []),
  ];
  const message = { title: text("daily_result"), help: text("daily_result_help") };
  if (contest) return openChallengeView(contest, { ...message, lines });
  const content = [...lines, linkTo("daily", date)].join("\n");
  openCopyView({ ...message, content, shared: { text: content } });
}
