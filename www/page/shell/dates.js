// Calendar dates, written `YYYY-MM-DD`. They are reckoned in UTC, where every day is as long as the next.

export const MINUTE_MS = 60 * 1000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** @param {string} date Its days since 1970, or NaN. */
export function dayNumber(date) {
  return Date.parse(date) / DAY_MS;
}

/** @param {number} day Since 1970. */
export function dateOfDay(day) {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** @param {number} ms Since 1970. The minutes by which the device's clock was then ahead of UTC. */
export function utcOffset(ms) {
  return 0 - Math.round(new Date(ms).getTimezoneOffset());
}

/** @param {number} ms Since 1970. The device's date at that moment, in days since 1970. */
export function localDay(ms) {
  return Math.floor((ms + MINUTE_MS * utcOffset(ms)) / DAY_MS);
}

/** @param {number} day From 1 for Monday to 7. */
export function weekdayOf(day) {
  return new Date(day * DAY_MS).getUTCDay() || 7;
}

/**
 * The first day and the length of a day's month, or of one some months on.
 * @param {number} day
 */
export function monthOf(day, monthsOn = 0) {
  const date = new Date(day * DAY_MS);
  const start = (/** @type {number} */ months) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
  return { first: start(monthsOn), length: start(monthsOn + 1) - start(monthsOn) };
}

/**
 * The same day of another month, or the last of a shorter one.
 * @param {number} day
 * @param {number} months
 */
export function addMonths(day, months) {
  const { first, length } = monthOf(day, months);
  return first + Math.min(day - monthOf(day).first, length - 1);
}

/**
 * @param {number} day
 * @param {string} language
 * @param {Intl.DateTimeFormatOptions} options
 */
export function writeDay(day, language, options) {
  return new Date(day * DAY_MS).toLocaleDateString(language, { ...options, timeZone: "UTC" });
}

/** The device's calendar date as `YYYY-MM-DD`, which is not always that of UTC. */
export function today() {
  return dateOfDay(localDay(Date.now()));
}

/** @param {() => void} onChange Called when the device's date has changed: at midnight, after sleep or on a journey. */
export function watchDate(onChange) {
  let date = today();
  const check = () => {
    if (date === today()) return;
    date = today();
    onChange();
  };
  // Every midnight falls on a whole minute.
  const checkEachMinute = () => {
    check();
    setTimeout(checkEachMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
  checkEachMinute();
  document.addEventListener("visibilitychange", check);
}

/**
 * @param {number} ms Since 1970.
 * @param {number} [offset] The minutes by which a clock was ahead of UTC, unless it is the device's.
 * @returns {Date} What that clock showed, when it is read in UTC.
 */
export function onClock(ms, offset = utcOffset(ms)) {
  return new Date(ms + MINUTE_MS * offset);
}
