// Playwright's `expect`, with its waiting matchers written again for the adapter's pages and locators.

import { expect as base } from "@playwright/test";

const INTERVALS = [20, 50, 100];

/** Waits for `read` to give something, and gives that. */
export async function until(read, what) {
  let value;
  const options = { message: `waiting for ${what}`, intervals: INTERVALS, timeout: 60_000 };
  await base.poll(async () => (value = await read()), options).toBeTruthy();
  return value;
}

const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetHeight > 0;
const isInViewport = (element) =>
  new Promise((done) => new IntersectionObserver(([{ isIntersecting }]) => done(isIntersecting)).observe(element));
const like = (text) => (text instanceof RegExp ? base.stringMatching(text) : text);

function matchers(locator, isNot) {
  /** What `read` says of each element. */
  const each = (read, options) =>
    base.poll(() => locator.evaluateAll(`(all) => Promise.all(all.map(${read}))`), {
      message: `${locator}`,
      intervals: INTERVALS,
      ...options,
    });
  const toBeChecked = () => each((box) => box.checked).toEqual([!isNot]);
  if (isNot) return { toBeChecked };
  return {
    toBeChecked,
    toBeAttached: () => each(() => true).toHaveLength(1),
    toBeEmpty: () => each(textOf).toEqual([""]),
    toBeHidden: () => each(isShown).not.toContain(true),
    toBeInViewport: () => each(isInViewport).toEqual([true]),
    toBeVisible: () => each(isShown).toEqual([true]),
    toContainText: (text, options) => each(textOf, options).toEqual([base.stringContaining(text)]),
    toHaveAttribute: (name, value) => each(`(element) => element.getAttribute("${name}")`).toEqual([value]),
    toHaveCount: (count) => each(() => true).toHaveLength(count),
    toHaveText: (texts) => each(textOf).toEqual([texts].flat().map(like)),
    toHaveValue: (value) => each((field) => field.value).toEqual([value]),
  };
}

export const expect = new Proxy(base, {
  apply(_, __, [subject, ...rest]) {
    if (subject?.evaluateAll) return { ...matchers(subject, false), not: matchers(subject, true) };
    if (!subject?.goto) return base(subject, ...rest);
    return { toHaveTitle: (title) => base.poll(() => subject.evaluate(() => document.title)).toBe(title) };
  },
});
