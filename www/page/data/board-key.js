// The name under which the games of one size are grouped.

/**
 * @param {Pick<import("../../engine/types.js").GameResult, "level" | "rows" | "cols" | "mines">} result
 * @returns {string} Its level's name, or else `ROWSxCOLSxMINES`.
 */
export function boardOf({ level, rows, cols, mines }) {
  return level ?? `${rows}x${cols}x${mines}`;
}
