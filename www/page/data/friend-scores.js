// Adds up the boards won and lost against each name.

/** @typedef {{ name: string, won: number, lost: number, drawn: number }} Score */

/**
 * A board counts once for each name on it, whatever its capitals, from when the player has finished it too.
 * @param {Pick<import("./contest.js").Contest, "own" | "rivals">[]} contests
 * @returns {Score[]} The most played first, and otherwise in the order in which the names come.
 */
export function scoreByName(contests) {
  /** @type {Map<string, Score>} */
  const scores = new Map();
  for (const { own, rivals } of contests) {
    const counted = new Set([""]);
    for (const { name, place } of rivals) {
      const key = name.normalize().toLowerCase();
      if (!own || counted.has(key)) continue;
      counted.add(key);
      const score = scores.get(key) ?? { name, won: 0, lost: 0, drawn: 0 };
      score[own.place < place ? "won" : own.place > place ? "lost" : "drawn"] += 1;
      scores.set(key, score);
    }
  }
  const boardsOf = (/** @type {Score} */ { won, lost, drawn }) => won + lost + drawn;
  return [...scores.values()].sort((a, b) => boardsOf(b) - boardsOf(a));
}
