// The events that the element fires.

import { isOver } from "../common/board-state.js";

/** @import { Snapshot } from "./controller/types.js" */

export const GAME_EVENTS = [
  "game-new",
  "game-start",
  "game-move",
  "game-undo",
  "game-end",
  "game-error",
  "puzzle-answer",
];

/**
 * All but `game-error`, which needs words.
 * @param {Snapshot} snapshot
 * @returns {[type: string, detail?: object][]}
 */
export function eventsOf({ news, state: { status }, timeMs, puzzle }) {
  if (puzzle) return news?.type === "answer" ? [["puzzle-answer", news.answer]] : [];
  if (news?.type === "new" || news?.type === "undo") return [[`game-${news.type}`]];
  if (news?.type !== "move") return [];
  /** @type {[string, object?][]} */
  const events = [["game-move", news.move]];
  if (news.before.status === "ready" && status !== "ready") events.unshift(["game-start"]);
  if (isOver({ status })) events.push(["game-end", { status, time_ms: timeMs }]);
  return events;
}
