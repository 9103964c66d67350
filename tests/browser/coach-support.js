// A player for the coach to read.

import init, { hint, new_game, reveal } from "../../dist/core.js";
import { dropFiles, expectSummary } from "./import-support.js";

/**
 * A beginner game as RAWVF, in which every click is followed by another on the same cell.
 * @param pace The seconds between clicks.
 * @param isLost Whether its third move is on a mine, whatever the numbers say.
 */
function replay(seed, date, pace, isLost) {
  const game = new_game({ no_guess: true, seed });
  const cells = [[4, 4]];
  let state = reveal(game, 4, 4);
  for (let next; state.status === "playing" && (next = hint(state)); state = reveal(game, next.row, next.col))
    cells.push([next.row, next.col]);
  game.free();
  const board = state.cells.map((row) => row.replace(/\d/g, "0").replace(/\D/g, "*"));
  const mine = board.join("").indexOf("*");
  const played = isLost ? [...cells.slice(0, 2), [Math.floor(mine / 9), mine % 9]] : cells;
  const clicks = played.flatMap((cell) => [cell, cell]).slice(0, -1);
  const events = clicks.flatMap(([row, col], index) =>
    ["lc", "lr"].map((name) => `${(index * pace).toFixed(2)} ${name} (${col * 16 + 8} ${row * 16 + 8})`),
  );
  return [`Player: Ann\nTimestamp: ${date}\nWidth: 9\nHeight: 9\nMines: 10\nBoard:`, ...board, ...events].join("\n");
}

/** Imports games of Ann's: so many slow wins in 2021, as many quick ones in 2022, and two losses after those. */
export async function importAnn(page, wins, summary = `${2 * wins + 2} 0 0`) {
  await init();
  const dated = (year, index) => `${year}-03-${`${index + 1}`.padStart(2, "0")} 12:00:00`;
  const games = [
    ...Array.from({ length: wins }, (_, index) => replay(index, dated(2021, index), 1.5, false)),
    ...Array.from({ length: wins }, (_, index) => replay(100 + index, dated(2022, index), 0.3, false)),
    ...[0, 1].map((index) => replay(200 + index, dated(2022, 28 + index), 0.3, true)),
  ];
  await dropFiles(page, Object.fromEntries(games.map((game, index) => [`${index}.rawvf`, game])));
  await expectSummary(page, summary);
  await page.locator('a[href^="#you?owner"]').click();
}
