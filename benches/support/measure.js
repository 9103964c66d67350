// Timing, statistics and printing.

/**
 * @typedef {typeof import("../../www/core.js")} Core
 * @typedef {{ core: Core, full: boolean }} Bench The shipped build, and whether to make the long runs.
 * @typedef {{ rows: number, cols: number, mines: number }} Size
 */

/**
 * A call's result, and its time in milliseconds.
 * @template T
 * @param {() => T} work
 */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/**
 * The same in CPU time, which other programs disturb less.
 * @template T
 * @param {() => T} work
 */
export function cpuTimed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

/**
 * The share that is true.
 * @param {boolean[]} outcomes
 */
export function share(outcomes) {
  return `${rounded(100 * mean(outcomes.map(Number)))}%`;
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** @param {number[]} values */
export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** @param {number} value */
export function rounded(value) {
  return String(Number(value.toPrecision(3)));
}

/**
 * The median and the 99th percentile.
 * @param {number[] | undefined} times
 */
export function spread(times) {
  return times ? `${rounded(percentile(times, 50))} / ${rounded(percentile(times, 99))}` : "-";
}

/**
 * How many times shorter our median is.
 * @param {number[]} ours
 * @param {number[] | undefined} theirs
 */
export function speedUp(ours, theirs) {
  return theirs ? `${rounded(percentile(theirs, 50) / percentile(ours, 50))}x` : "-";
}

/** @param {Size} size */
export function label({ rows, cols, mines }) {
  return `${cols}x${rows}/${mines}`;
}

/**
 * Prints a Markdown table whose first row is its head.
 * @param {string} title
 * @param {string[][]} rows
 */
export function printTable(title, [head, ...body]) {
  const widths = head.map((_, col) => Math.max(...[head, ...body].map((row) => row[col].length)));
  console.log(`\n## ${title}\n`);
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${row.map((text, col) => text.padEnd(widths[col])).join(" | ")} |`);
  }
}
