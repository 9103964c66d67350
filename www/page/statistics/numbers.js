// Writes figures in the page's language.

import { words } from "../words.js";

const ABSENT = "–";

/**
 * @param {number | null} value
 * @param {number} digits
 */
export function decimal(value, digits) {
  return (
    value?.toLocaleString(words.language, { minimumFractionDigits: digits, maximumFractionDigits: digits }) ?? ABSENT
  );
}

/** @param {number} ms */
export function seconds(ms) {
  return decimal(ms / 1000, 3);
}

/** @param {number | null} ratio */
export function percentage(ratio) {
  return ratio?.toLocaleString(words.language, { style: "percent" }) ?? ABSENT;
}

/** @param {number} ms Since 1970. */
export function day(ms) {
  return new Date(ms).toLocaleDateString(words.language, { dateStyle: "medium" });
}

/** @param {number} ms Since 1970. */
export function dayAndTime(ms) {
  return new Date(ms).toLocaleString(words.language, { dateStyle: "medium", timeStyle: "short" });
}

/** The device's calendar date as `YYYY-MM-DD`, which is not always that of UTC. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
