// The stretches of time by which games are chosen and compared.

import { ALL_TIME, firstGame } from "../data/coached.js";
import { words } from "../shell/words.js";
import { text } from "./words.js";

/** @import { Group, Span } from "../data/coached.js" */

const DAY_MS = 86_400_000;
const MOST_YEARS = 15;

/**
 * @param {string} period Empty for all time, `week`, `month`, `earlier`, or a year.
 * @returns {Span}
 */
export function spanOf(period) {
  const daysAgo = (/** @type {number} */ days) => Date.now() - days * DAY_MS;
  const newYear = (/** @type {number} */ year) => new Date(year, 0).getTime();
  if (period === "") return ALL_TIME;
  if (period === "week") return { ...ALL_TIME, from: daysAgo(7) };
  if (period === "month") return { ...ALL_TIME, from: daysAgo(30) };
  if (period === "earlier") return { ...ALL_TIME, to: daysAgo(30) };
  return { from: newYear(Number(period)), to: newYear(Number(period) + 1) };
}

/** @param {string} period */
export function namePeriod(period) {
  if (period === "") return text("period_all");
  if (period === "week" || period === "month" || period === "earlier") return text(`period_${period}`);
  return new Date(Number(period), 0).toLocaleDateString(words.language, { year: "numeric" });
}

/**
 * @param {(Group & { lastAt: number })[]} groups The one played last comes first.
 * @returns {Promise<string[]>} Those that have some of their games, but not all.
 */
export async function periodsOf(groups) {
  const first = await firstGame(groups, ALL_TIME);
  if (!first) return [];
  const [{ lastAt }] = groups;
  const yearOf = (/** @type {number} */ ms) => new Date(ms).getFullYear();
  const length = Math.min(yearOf(lastAt) - yearOf(first.ended_at) + 1, MOST_YEARS);
  const years = Array.from({ length }, (_, back) => `${yearOf(lastAt) - back}`);
  const holdsAll = (/** @type {Span} */ { from, to }) => from <= first.ended_at && lastAt < to;
  const periods = ["week", "month", "earlier", ...years].filter((period) => !holdsAll(spanOf(period)));
  const games = await Promise.all(periods.map((period) => firstGame(groups, spanOf(period))));
  return periods.filter((_, at) => games[at]);
}
