// Writes figures in the page's language.

import { dayNumber, onClock, writeDay } from "./dates.js";
import { words } from "./words.js";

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

/** @param {number | null} ms */
export function seconds(ms) {
  return decimal(ms && ms / 1000, 3);
}

/** @param {number} ms In the largest unit that suits it. */
export function duration(ms) {
  const [unit, size] = ms >= 5_400_000 ? ["hour", 3_600_000] : ms >= 90_000 ? ["minute", 60_000] : ["second", 1000];
  const maximumFractionDigits = unit === "hour" ? 1 : 0;
  return (ms / size).toLocaleString(words.language, { style: "unit", unit, maximumFractionDigits });
}

/** @param {number | null} ratio Only all reads 100%, and only none 0%. */
export function percentage(ratio) {
  return ratio === null ? ABSENT : words.percent(ratio);
}

/** @param {number} ms Since 1970. */
export function day(ms) {
  return new Date(ms).toLocaleDateString(words.language, { dateStyle: "medium" });
}

/** @param {string} date As `YYYY-MM-DD`. */
export function calendarDate(date) {
  return writeDay(dayNumber(date), words.language, { dateStyle: "medium" });
}

/** @param {number} ms Since 1970. */
export function dayAndTime(ms) {
  return new Date(ms).toLocaleString(words.language, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * A day of another year has that in place of the time.
 * @param {number} ms Since 1970.
 * @param {number} [offset] The minutes by which the clock to go by was ahead of UTC, unless it is the device's.
 */
export function shortDayAndTime(ms, offset) {
  const date = onClock(ms, offset);
  /** @type {Intl.DateTimeFormatOptions} */
  const parts =
    date.getUTCFullYear() === new Date().getFullYear()
      ? { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }
      : { dateStyle: "medium" };
  return date.toLocaleString(words.language, { ...parts, timeZone: "UTC" });
}
