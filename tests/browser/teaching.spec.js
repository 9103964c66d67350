// What lessons, puzzles and practice say is so, and what they offer works.

import { caption, clickCell, LESSONS, shownCells, sortCells, storedProgress } from "./learn-support.js";
import { button, dropFile, goTo, view } from "./page-support.js";
import { expectPlay, expectView, link } from "./places-support.js";
import { expect, test } from "./support.js";
import { setHidden } from "./tab-states.js";

test.use({ reducedMotion: "reduce" });

const task = (page) => view(page).locator(".task");
const cell = (page, row, col) => view(page).locator(`#cell-${row}-${col}`);
const cellsLike = (rows, pattern) =>
  rows.flatMap((line, row) => [...line.matchAll(pattern)].map(({ index }) => [row, index]));

/** Makes these many boards of each lesson done before the page opens. */
function haveDone(page, lessons) {
  const progress = JSON.stringify({ version: 2, lessons, puzzles: {}, level: 0, device: "here" });
  return page.addInitScript((progress) => (localStorage["minesweeper.learning"] ??= progress), progress);
}

/** Steps through a hint, and gives the cell that it ends on. */
async function followHint(page) {
  await button(view(page), "Hint").click();
  const next = button(page, "Next step");
  await expect(next).toBeVisible();
  while ((await next.getAttribute("aria-disabled")) !== "true") await next.click();
  const spoken = await view(page).locator(".words > .unseen").textContent();
  const [, row, col] = [...spoken.matchAll(/row (\d+), column (\d+)/g)].at(-1);
  return [row - 1, col - 1];
}

test.describe("a lesson's hint", () => {
  test("leads to the mines where the task is to flag", async ({ page, player }) => {
    await player.open("#learn/lesson/chords");
    for (const reply of ["Keep going", "Correct"]) {
      const mine = await followHint(page);
      await expect(caption(page)).toContainText("is a mine");
      await clickCell(page, mine, "right");
      await expect(caption(page)).toContainText(reply);
    }
  });

  test("supposes a mine where the task says to", async ({ page, player }) => {
    await haveDone(page, { chain: 2 });
    await player.open("#learn/lesson/chain");
    await expect(task(page)).toContainText("suppose that a cell is a mine");
    const safe = await followHint(page);
    await button(page, "Back").click();
    await expect(caption(page)).toContainText("Suppose");
    await clickCell(page, safe);
    await expect(caption(page)).toContainText("Correct");
  });
});

test.describe("the game after the third lesson", () => {
  async function finishLessonDuringExpertGame(page, player) {
    await haveDone(page, { clearing: 2 });
    await player.open();
    await player.call("newGame", { level: "expert" });
    const { cells } = await player.call("reveal", 8, 15);
    await goTo(page, "learn/lesson/clearing");
    const mines = cellsLike(LESSONS[2].boards[2].rows, /\*/g).length;
    const play = button(page, "Play a game");
    while (!(await play.isVisible())) await clickCell(page, (await sortCells(await shownCells(page), mines)).safe[0]);
    await play.click();
    return cells;
  }

  test("does not replace a running game unasked", async ({ page, player }) => {
    const cells = await finishLessonDuringExpertGame(page, player);
    await button(page.getByRole("dialog"), "Back to your game").click();
    await expectPlay(page);
    expect(await player.cells()).toEqual(cells);
  });

  test("is the only easy one, and the other game waits in the menu", async ({ page, player }) => {
    await finishLessonDuringExpertGame(page, player);
    await button(page, "Start an easy game").click();
    await expectPlay(page);
    expect(await player.summary()).toMatchObject({ level: "beginner", logic: "easy" });
    await player.reload();
    await player.call("newGame");
    expect(await player.summary()).toMatchObject({ level: "expert", logic: null });
    await page.locator(".menu-button").click();
    await expect(page.getByRole("dialog").getByRole("button", { name: /Back to your game/ })).toBeVisible();
  });
});

test.describe("a puzzle", () => {
  test("with more flags than mines says so", async ({ page, player }) => {
    await player.open("#learn/puzzles/counting");
    const covered = cellsLike(await shownCells(page), /#/g);
    const left = Number(/(\d+) mines? (is|are) left/.exec(await task(page).textContent())?.[1] ?? 0);
    for (const at of covered.slice(0, left)) await clickCell(page, at, "right");
    await expect(task(page)).toContainText("No mines are left.");
    await clickCell(page, covered[left], "right");
    await expect(task(page)).toContainText("There is 1 flag more than there are mines.");
  });

  test("is timed only while it is in sight", async ({ page, player }) => {
    await page.addInitScript(() => {
      window.now = 0;
      performance.now = () => window.now;
    });
    const wait = (ms) => page.evaluate((ms) => (window.now += ms), ms);
    await player.open("#learn/puzzles/1-2");
    const cells = await shownCells(page);
    await wait(1000);
    await page.evaluate(setHidden, true);
    await wait(30_000);
    await page.evaluate(setHidden, false);
    await wait(200);
    await link(page, "Scores").click();
    await expectView(page, "Scores");
    await wait(40_000);
    await page.goBack();
    expect(await shownCells(page)).toEqual(cells);
    await wait(30);
    await clickCell(page, (await sortCells(cells)).safe[0]);
    await expect(caption(page)).toContainText("Correct!");
    expect(Object.values((await storedProgress(page)).puzzles)).toMatchObject([{ "1-2": { solved_ms: 1230 } }]);
  });

  test("takes H and N after a button has taken the focus", async ({ page, player }) => {
    await player.open("#learn/puzzles/1-2");
    const first = await shownCells(page);
    await button(view(page), "Hint").click();
    await expect(caption(page)).toContainText("Look at");
    await player.press("h");
    await expect(caption(page)).toBeEmpty();
    await player.press("n");
    await expect.poll(() => shownCells(page)).not.toEqual(first);
    await expect(view(page).getByRole("grid")).toBeFocused();
  });
});

test.describe("a chord over a wrong flag", () => {
  const LOSS = [
    "Width: 5\nHeight: 3\nMines: 2\nBoard:\n0*0*0\n00000\n00000\nEvents:",
    "0.0 lc (8 40)\n0.0 lr (8 40)",
    "1.0 rc (8 8)\n1.0 rr (8 8)",
    "2.0 mc (8 24)\n2.0 mr (8 24)",
  ].join("\n");

  test.beforeEach(async ({ page, player }) => {
    await player.open();
    await dropFile(page, LOSS);
  });

  test("has that flag named, shown and explained in Review", async ({ page }) => {
    await page.getByRole("button", { name: "A chord on a wrong flag lost the game." }).click();
    await expect(caption(page)).toContainText("The flag at row 1, column 1 was wrong.");
    await expect(cell(page, 0, 0)).toHaveAccessibleName(/flagged.*Safe/);
    await button(page, "Why?").click();
    await expect(caption(page)).toContainText("The bracketed cell is safe.");
  });

  test("is practised with that flag on the board", async ({ page }) => {
    await button(page, "Practise").click();
    await expect(task(page)).toContainText(
      "At move 3 you chorded on the boxed number, and the bracketed flag was wrong.",
    );
    await expect(task(page)).toContainText("Row 1, column 1: flagged.");
    await expect(cell(page, 1, 0)).toHaveAccessibleName(/Boxed/);
    await clickCell(page, [0, 0], "right");
    await clickCell(page, [0, 0]);
    await expect(caption(page)).toContainText("Correct!");
  });
});

test("the offer of lessons is whole on a laptop's screen", async ({ page, player }) => {
  await player.open();
  for (const [width, height] of [
    [1280, 800],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await player.painted();
    await expect(page.locator(".offer")).toBeInViewport({ ratio: 1 });
  }
});
