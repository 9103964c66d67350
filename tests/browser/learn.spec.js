import { expectAccessible } from "./axe.js";
import {
  caption,
  centreOf,
  clickCell,
  learn,
  LESSONS,
  shownCells,
  sortCells,
  storedProgress,
} from "./learn-support.js";
import {
  button,
  dropFile,
  exportFile,
  fromReview,
  goTo,
  importFile,
  notices,
  REPLAY,
  sample,
  view,
} from "./page-support.js";
import { expectPlay, expectView, link } from "./places-support.js";
import { fillLocalStorage, freeSpace, storeLocally } from "./storage-support.js";
import { expect, PHONE, test } from "./support.js";

const offer = (page) => page.getByRole("link", { name: /Learn it/ });

test.describe("lessons", () => {
  test("a first visit offers them without moving the board, and loads none of them", async ({ page, player }) => {
    const loaded = [];
    page.on("request", (request) => loaded.push(request.url()));
    await player.open();
    await expect(offer(page)).toBeVisible();
    expect(loaded.filter((url) => /position-view-|learn-|full-/.test(url))).toEqual([]);
    const place = await player.centre(4, 4);
    await player.click(4, 4);
    await expect(offer(page)).toBeHidden();
    expect(await player.centre(4, 4)).toEqual(place);
    await player.reload();
    await player.call("newGame");
    await expect(offer(page)).toBeHidden();
  });

  test("the first three are played through, and end in a game that they are enough for", async ({ page, player }) => {
    await player.open();
    await offer(page).click();
    for (const lesson of LESSONS.slice(0, 3)) {
      for (const [index, { rows, task, boxed, counts }] of lesson.boards.entries()) {
        await expect(view(page).locator(".task")).toContainText(`${index + 1}/${lesson.boards.length}`);
        const mines = rows.flatMap((line, row) => [...line.matchAll(/\*/g)].map(({ index }) => [row, index]));
        if (task === "flag" || (task === "chord" && index === 2))
          for (const mine of mines) await clickCell(page, mine, "right");
        if (task === "chord") {
          await clickCell(page, boxed[0]);
          await expect(caption(page)).toContainText("That was a chord");
          expect((await shownCells(page)).join()).not.toContain("mine");
        }
        const onwards = view(page).locator(".primary");
        while (!(await onwards.isVisible()))
          await clickCell(page, (await sortCells(await shownCells(page), (counts && mines.length) || null)).safe[0]);
        await onwards.click();
      }
    }
    await expectPlay(page);
    expect(await player.summary()).toMatchObject({ level: "beginner", logic: "easy" });
    expect((await storedProgress(page)).lessons).toEqual({ numbers: 4, chords: 3, clearing: 3 });
  });

  test("a board that was done while storage was full counts once there is room", async ({ page, player }) => {
    await player.open();
    await offer(page).click();
    await fillLocalStorage(page);
    await clickCell(page, [2, 2], "right");
    await expect(notices(page)).toContainText("cannot be saved");
    await freeSpace(page);
    await player.open("#learn");
    await expect(view(page).locator(".lessons li").first()).toContainText("1 of 4");
  });

  test("a move that is not proven is explained and not played, by keys too", async ({ page, player }) => {
    await player.open();
    await learn(page, "The 1-1 pattern");
    await player.press("ArrowRight", "Enter");
    await expect(caption(page)).toContainText("No, that could be a mine. The mines could lie like this");
    await expect(view(page).locator(".words [aria-live=polite]")).toContainText("with one on row 1, column 2.");
    expect((await shownCells(page))[0]).toBe("#####");
    await player.press("ArrowRight", "Enter");
    await expect(button(page, "Continue")).toBeFocused();
    await player.reload();
    await learn(page, "The 1-1 pattern");
    await expect(view(page).locator(".task")).toContainText("2/3");
  });

  test("the count of mines stays beside an explanation, and a double click on Continue asks for no hint", async ({
    page,
    player,
  }) => {
    await player.open();
    await learn(page, "Counting mines");
    await clickCell(page, [0, 0]);
    await expect(caption(page)).toContainText("No, that");
    await expect(view(page).locator(".task")).toContainText("1 mine is left.");
    await clickCell(page, [0, 3]);
    await button(page, "Continue").dblclick();
    await expect(view(page).locator(".task")).toContainText("2/3");
    await expect(caption(page)).toBeEmpty();
  });

  test.describe("on a phone, in Chinese", () => {
    test.use(PHONE);
    test("a tap on a mine is told to be a hold", async ({ page, player, fingers }) => {
      await player.open("?lang=zh");
      await page.locator(".offer").tap();
      await expect(view(page).locator(".task")).toContainText("长按");
      await fingers.tap(await centreOf(page, [2, 2]));
      await expect(caption(page)).toContainText("请长按它");
      await fingers.down(await centreOf(page, [2, 2]));
      await expect(view(page).locator(".ring.held")).toBeAttached();
      await fingers.up();
      await expect(caption(page)).toContainText("答对了");
    });
  });
});

test.describe("progress", () => {
  test("it is exported, and an import keeps the further of each part and each device's scores", async ({
    page,
    player,
  }) => {
    const own = {
      version: 1,
      lessons: { chords: 2, later: 1 },
      puzzles: { "1-2": { tried: 1, solved: 1, solved_ms: 5 } },
      level: 9,
    };
    await page.addInitScript((own) => (localStorage["minesweeper.progress"] ??= JSON.stringify(own)), own);
    await player.open();
    await goTo(page, "you/settings");
    await importFile(page, { ...sample("export"), game: null, progress: sample("progress") });
    await expect(notices(page)).toContainText("Imported");
    const { puzzles, ...course } = (await exportFile(page)).progress;
    expect(course).toEqual({
      version: 3,
      lessons: { numbers: 4, chords: 2, later: 1 },
      rating: 760,
      best_streak: 0,
      packs: {},
    });
    expect(Object.values(puzzles).sort((a, b) => a["1-2"].tried - b["1-2"].tried)).toEqual([
      own.puzzles,
      sample("progress").puzzles,
    ]);
  });

  for (const key of ["minesweeper.learning", "minesweeper.progress"]) {
    test(`damaged progress in ${key} is set aside`, async ({ page, player }) => {
      await page.addInitScript((key) => (localStorage[key] = '{"version":2}'), key);
      await player.open();
      await goTo(page, "learn");
      await expect(notices(page)).toContainText("set aside");
      expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain(`${key}.set-aside.`);
    });
  }
});

test.describe("puzzles", () => {
  test("only the first answer is scored, and a wrong one shows why", async ({ page, player }) => {
    await player.open();
    await learn(page, /^Puzzles/);
    await view(page).getByRole("combobox").selectOption("1-2");
    for (const kind of ["safe", "others"]) {
      await expect(view(page).locator(".task p")).toHaveText("Find a safe cell.");
      const cells = await sortCells(await shownCells(page));
      await clickCell(page, cells[kind][0]);
      await expect(caption(page)).toContainText(kind === "safe" ? "Correct!" : /No, that.*mine/);
      await clickCell(page, cells.safe[0]);
      await button(page, "Next puzzle").click();
    }
    expect(Object.values((await storedProgress(page)).puzzles)).toMatchObject([{ "1-2": { tried: 2, solved: 1 } }]);
    await link(page, "Scores").click();
    await expect(view(page).getByRole("row", { name: /^1-2 / })).toContainText(/250%\d/);
  });

  test("an old level becomes the rating, which right answers raise and a hint lowers", async ({ page, player }) => {
    const task = view(page).locator(".task p");
    await storeLocally(page, { learning: sample("progress", 2) });
    await player.open("#learn/puzzles");
    await expect(task).toHaveText("Rating 600 Find a safe cell.");
    await clickCell(page, (await sortCells(await shownCells(page))).safe[0]);
    await expect(task).toHaveText(/^Rating \d+ \(\+\d+\).* Difficulty: [567]\d\d\.$/);
    const { rating, device } = await storedProgress(page);
    expect([rating > 600, device]).toEqual([true, sample("progress", 2).device]);
    await button(page, "Next puzzle").click();
    await expect(task).toHaveText(`Rating ${rating} Find a safe cell.`);
    await button(view(page), "Hint").click();
    expect((await storedProgress(page)).rating).toBeLessThan(rating);
  });

  test("a high rating gets a dense board with its total", async ({ page, player }) => {
    await storeLocally(page, { learning: { ...sample("progress", 3), rating: 2200 } });
    await player.open("#learn/puzzles");
    await expect(view(page).locator(".task p")).toHaveText(/^Rating 2200 Find a safe cell\. \d+ mines are left\.$/);
    await button(view(page), "Hint").click();
    await expect(view(page).locator(".task p")).toContainText(/Difficulty: 2[123]\d\d/);
  });
});

test.describe("practice", () => {
  test("a replay file's mistake is tried again before its proof, and leads to its lesson", async ({ page, player }) => {
    await player.open();
    await dropFile(page, REPLAY);
    await button(page, "Practise").click();
    await expect(view(page).locator(".task")).toContainText("At move 4");
    await expect(caption(page)).not.toContainText("boxed");
    await clickCell(page, [0, 3]);
    await expect(caption(page)).toContainText(/No, that is a mine\..* is a mine/);
    await clickCell(page, [0, 5]);
    await expect(caption(page)).toContainText("Correct!");
    await button(page, "Continue").press("Enter");
    await expect(view(page).locator(".task")).toContainText("Move 3 took you 3.0 s");
    await button(page, "Continue").press("Enter");
    await expect(view(page).getByRole("listitem").first()).toContainText("One number 1 mistake");
    await link(page, "Lesson: One number").click();
    await expectView(page, "1. What a number means");
  });

  test("the review offers it, and a clean game has nothing to try", async ({ page, player }) => {
    await player.open("?layout=*..");
    await player.click(0, 2);
    await fromReview(page, "Practise");
    await expect(view(page)).toContainText("no mistake, no needless guess and no slow find");
  });
});

test.describe('"Why?"', () => {
  test("after a loss it explains the fatal cell on the board before, and is no help", async ({ page, player }) => {
    await player.open("?layout=.*.*./...../.....");
    await player.play([
      ["reveal", 2, 0],
      ["reveal", 0, 1],
    ]);
    await button(page, "Why?").click();
    await expect(player.message).toContainText(/1-2-1 pattern\. .* So ◆ is a mine\./);
    await expect(player.announcement).toContainText("So row 1, column 2 is a mine.");
    await expect(player.grid.getByLabel("Row 1, column 4: covered.")).toBeAttached();
    expect([(await player.state()).status, (await player.summary()).assisted]).toEqual(["lost", false]);
    await button(page, "Hide hint").click();
    await expect(button(page, "Play again")).toBeVisible();
  });

  test("Review explains the last move, and any cell that is picked", async ({ page, player }) => {
    await player.open();
    await dropFile(page, REPLAY);
    await button(page, "Previous move").click();
    await button(page, "Why?").click();
    await expect(caption(page)).toContainText("is a mine");
    await clickCell(page, [0, 5]);
    await expect(caption(page)).toContainText("is safe");
  });
});

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in the views for learning in the ${theme} theme @long`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
    await player.open();
    for (const [name, place] of [["The 1-2 pattern"], [/^Puzzles/], ["Position editor", "analyse"]]) {
      await learn(page, name, place);
      await button(view(page), "Hint").click();
      await expectAccessible(page);
    }
    for (const address of ["learn", "learn/scores"]) {
      await goTo(page, address);
      await expectAccessible(page);
    }
  });
}
