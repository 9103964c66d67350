// Flags behave alike in the element's puzzle and in the page's.

import { caption, clickCell, shownCells, sortCells } from "./learn-support.js";
import { POSITION } from "./places-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

for (const [name, start] of Object.entries({
  "the element's puzzle": async ({ player }) => {
    await player.host(`position="${POSITION}"`);
    return { cell: [0, 0], press: (cell, side) => player.click(...cell, side), words: player.message };
  },
  "the page's puzzle": async ({ page, player }) => {
    await player.open("#learn/puzzles/1-2");
    const { safe } = await sortCells(await shownCells(page));
    // The proof of another safe cell may begin with the same words.
    return { cell: safe[0], avoided: safe, press: (cell, side) => clickCell(page, cell, side), words: caption(page) };
  },
})) {
  test(`in ${name}, a flag keeps a press off its cell until there has been an answer`, async ({ page, player }) => {
    const { cell, avoided = [cell], press, words } = await start({ page, player });
    const shown = page.locator(`#cell-${cell.join("-")}:visible`);
    await press(cell, "right");
    await expect(shown).toHaveAccessibleName(/flagged/);
    await press(cell);
    await player.painted();
    await expect(words).not.toContainText("Correct!");
    await press(cell, "right");
    await press(cell);
    await expect(words).toContainText("Correct!");

    const rows = await page
      .getByRole("row")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel)));
    const other = rows
      .flatMap((labels, row) =>
        labels.flatMap((label, col) =>
          /covered/.test(label) && !avoided.some((own) => `${own}` === `${[row, col]}`) ? [[row, col]] : [],
        ),
      )
      .at(-1);
    const before = await words.textContent();
    await press(other, "right");
    await press(other);
    await expect(words).not.toHaveText(before);
    await expect(words).toContainText(/Correct!|No, that/);
  });
}
