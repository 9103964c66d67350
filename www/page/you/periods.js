// The stretches of time by which games are chosen and compared.

import { ALL_TIME, firstEnding } from "../data/coached.js";
import { DAY_MS } from "../shell/dates.js";
import { words } from "../shell/words.js";
import { text } from "./words.js";

/** @import { Group, Span } from "../data/coached.js" */

const MOST_YEARS = 40;
const UNTIL = "until ";
/** The first games are half of all, within these bounds. */
const FIRST_GAMES = { fewest: 10, most: 50 };

/**
 * It gives a history of only a few days something to be compared with.
 * @param {import("../data/coached.js").Game[]} games Oldest first.
 * @returns {string[]} The period of the first of them, or none if they are too few.
 */
export function firstPeriod(games) {
  const count = Math.min(Math.floor(games.length / 2), FIRST_GAMES.most);
  return count < FIRST_GAMES.fewest ? [] : [`${UNTIL}${games[count - 1].ended_at + 1}`];
}

/** @param {string} period */
export const isFirstPeriod = (period) => period.startsWith(UNTIL);

/**
 * @param {string} period Empty for all time, `week`, `month`, `earlier`, a year, or one from `firstPeriod`.
 * @returns {Span}
 */
export function spanOf(period) {
  const daysAgo = (/** @type {number} */ days) => Date.now() - days * DAY_MS;
  const newYear = (/** @type {number} */ year) => new Date(year, 0).getTime();
  if (period === "") return ALL_TIME;
  if (period === "week") return { ...ALL_TIME, from: daysAgo(7) };
  if (period === "month") return { ...ALL_TIME, from: daysAgo(30) };
  if (period === "earlier") return { ...ALL_TIME, to: daysAgo(30) };
  if (isFirstPeriod(period)) return { ...ALL_TIME, to: Number(period.slice(UNTIL.length)) };
  return { from: newYear(Number(period)), to: newYear(Number(period) + 1) };
}

/** @param {string} period */
export function namePeriod(period) {
  if (period === "") return text("period_all");
  if (isFirstPeriod(period)) return text("period_first");
  if (period === "week" || period === "month" || period === "earlier") return text(`period_${period}`);
  return new Date(Number(period), 0).toLocaleDateString(words.language, { year: "numeric" });
}

/**
 * @param {(Group & { lastAt: number })[]} groups The one played last comes first.
 * @returns {Promise<string[]>} Those that have some of their games, but not all.
 */
export async function periodsOf(groups) {
  const firstAt = await firstEnding(groups, -Infinity);
  if (firstAt === undefined) return [];
  const [{ lastAt }] = groups;
  /** @type {string[]} */
  const years = [];
  /** @type {number | undefined} */
  let endedAt = firstAt;
  for (; endedAt !== undefined && years.length < MOST_YEARS; endedAt = await firstEnding(groups, spanOf(years[0]).to))
    years.unshift(`${new Date(endedAt).getFullYear()}`);
  const splitsGames = (/** @type {number} */ moment) => firstAt < moment && moment <= lastAt;
  const relative = ["week", "month", "earlier"].filter((period) => Object.values(spanOf(period)).some(splitsGames));
  return [...relative, ...(years.length > 1 ? years : [])];
}
