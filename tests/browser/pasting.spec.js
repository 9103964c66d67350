// Text that the page wrote is read again when it is pasted.

import { readFileSync } from "node:fs";
import { shownCells } from "./learn-support.js";
import { boardName, button, dropFile, goTo, REPLAY } from "./page-support.js";
import { boardLink, expectPlay, expectView, minesInAll, paste, POSITION, typed } from "./places-support.js";
import { exportAs } from "./review-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

test.describe("our own text pastes into the page:", () => {
  const lines = POSITION.replaceAll("/", "\n");

  test("a position, as the editor and the attribute have it", async ({ page, player }) => {
    await player.open();
    for (const [text, shown] of [
      ["#1##\n#F##", "#1##\n#F##"],
      [POSITION, lines],
    ]) {
      await paste(page, text);
      await expect.poll(() => shownCells(page)).toEqual(shown.split("\n"));
    }
  });

  test("a position's link, escaped or not", async ({ page, player, baseURL }) => {
    await player.open("#analyse/editor");
    await typed(page).fill("#1##");
    await minesInAll(page).fill("1");
    await button(page, "Link").click();
    const written = await page.getByRole("dialog").getByRole("textbox").inputValue();
    for (const [text, shown, mines] of [
      [`${baseURL}?position=${POSITION}&mines=2`, lines, "2"],
      [written, "#1##", "1"],
    ]) {
      await goTo(page, "");
      await paste(page, text);
      expect(await shownCells(page)).toEqual(shown.split("\n"));
      await expect(minesInAll(page)).toHaveValue(mines);
    }
  });

  test("a saved .mine file's text", async ({ page, player }) => {
    await player.open();
    await dropFile(page, REPLAY);
    await button(page, "Next move").press("Home");
    await button(page, "Next move").click();
    const download = await exportAs(page, ".mine");
    await goTo(page, "");
    await paste(page, readFileSync(await download.path(), "utf8"));
    await expectView(page, "Position");
    expect(await shownCells(page)).toEqual(["#1####"]);
  });

  test("a board's link, in any place", async ({ page, player }) => {
    const written = await boardLink({ page, player });
    await player.open("#learn");
    await paste(page, `${written}\n`);
    await expect(boardName(page)).toHaveText("Shared board");
    await expectPlay(page);
    await expect(page).not.toHaveURL(/#/);
    expect((await player.call("reveal", 0, 0)).cells[0]).toBe("02####");
  });
});
