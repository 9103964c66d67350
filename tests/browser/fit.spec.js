// The whole board on the screen: its size, its turning, and what may move it.

import { marksOf } from "./drawing.js";
import {
  askForFigures,
  blunder,
  button,
  choose,
  dropFile,
  goTo,
  notices,
  pick,
  solve,
  startGame,
  view,
} from "./page-support.js";
import { expect, longUnless, PHONE, test } from "./support.js";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** The box around all cells, and the side of one. */
function measure(player) {
  return player.element.evaluate(async (game) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
    const [first, last] = [game.cellRect(0, 0), game.cellRect(game.state.rows - 1, game.state.cols - 1)];
    return { cell: first.width, left: first.left, top: first.top, right: last.right, bottom: last.bottom };
  });
}

async function expectWhole(player) {
  await measure(player);
  const { rows, cols } = await player.state();
  for (const row of [0, rows - 1])
    for (const col of [0, cols - 1]) expect(await player.sees(row, col), `${[row, col]}`).toBe(true);
}

for (const [width, height, least] of [
  [390, 844, 22],
  [844, 390, 20],
  [360, 700, 18],
  [1280, 720, 28],
  [1920, 1080, 48],
]) {
  test.describe(`at ${width} x ${height}${longUnless([360, 1280].includes(width))}`, () => {
    const isPhone = width < 900;
    test.use(isPhone ? phone(width, height) : { viewport: { width, height } });

    test(`every level is whole with cells of ${least} px, and stays put in play`, async ({ page, player }) => {
      await player.open();
      for (const level of ["intermediate", "expert", "beginner"]) {
        // From the second on, the offer to go back is on the screen too.
        await player.call("newGame", { level, first_click: "safe", seed: "still" });
        const before = await measure(player);
        expect(before.cell, level).toBeGreaterThanOrEqual(least);
        await expectWhole(player);
        expect((await player.call("reveal", 4, 4)).status).toBe("playing");
        expect(await measure(player)).toEqual(before);
        for (const name of ["Menu", "New game", "Hint"]) {
          await expect(button(page, name)).toBeInViewport({ ratio: 1 });
          if (isPhone) expect((await button(page, name).boundingBox()).y).toBeGreaterThan(height - 110);
        }
        const { scrollWidth, scrollHeight } = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return { scrollWidth, scrollHeight };
        });
        expect([scrollWidth, scrollHeight]).toEqual([width, height]);
      }
    });

    test(`a result card lies beside expert, and its buttons can be pressed @long`, async ({ page, player }) => {
      await player.open();
      await startGame(player);
      await blunder(player);
      await expect(button(page, "Play again")).toBeInViewport();
      await expect(player.message).not.toContainText("You hit a mine");
      expect((await measure(player)).cell).toBeGreaterThanOrEqual(12);
      const fatal = (await player.cells()).join("").indexOf("X");
      expect(await player.sees(Math.floor(fatal / 30), fatal % 30)).toBe(true);
      if (width > 360) await expectWhole(player);
      await button(page, "Undo").click();
      await startGame(player);
      await solve(player);
      await askForFigures(page);
      await expect(page.locator(".card .figure-list")).toBeVisible();
      await measure(player);
      const [board, card] = await Promise.all([player.grid, page.locator(".aside")].map((box) => box.boundingBox()));
      expect(card.y >= board.y + board.height || card.x >= board.x + board.width).toBe(true);
      await button(page, "Play again").click();
      expect((await player.state()).status).toBe("ready");
    });

    for (const [where, line] of Object.entries({ start: "..*.*".padEnd(30, "."), end: "*.*..".padStart(30, ".") })) {
      test(`a hint at the ${where} of expert moves no cell and hides none of its own${longUnless(width !== 1280)}`, async ({
        page,
        player,
      }) => {
        await player.open(`?layout=${Array(16).fill(".".repeat(30)).with(0, line).join("/")}`);
        await player.call("reveal", 8, 15);
        const before = await measure(player);
        await button(page, "Hint").click();
        await button(page, "Next").click();
        await expect(player.message.getByRole("status")).toBeInViewport({ ratio: 0.99 });
        expect(await measure(player)).toEqual(before);
        const first = line.indexOf("*");
        for (const row of [0, 1])
          for (const col of [first, first + 1, first + 2]) expect(await player.sees(row, col)).toBe(true);
        await button(page, "Hide hint").click();
        await expect(button(page, "Next")).toHaveCount(0);
        await expectWhole(player);
      });
    }

    if (!isPhone) {
      test("a hint, a notice and a result card leave the board where it is", async ({ page, player }) => {
        await player.open();
        await startGame(player);
        const before = await measure(player);
        await player.call("hint");
        await dropFile(page, "no replay");
        await expect(notices(page)).toBeVisible();
        expect(await measure(player)).toEqual(before);
        await blunder(player);
        await expect(button(page, "Play again")).toBeVisible();
        expect(await measure(player)).toEqual(before);
      });
    } else {
      test("the first tap under a notice leaves the board where it is", async ({ page, player }) => {
        await player.open("?level=intermediate&no-guess");
        await dropFile(page, "no replay");
        await expect(notices(page)).toContainText("not a Minesweeper file");
        await player.painted();
        const before = await measure(player);
        await player.call("reveal", 8, 8);
        await player.painted();
        expect(await measure(player)).toEqual(before);
      });

      test("the element alone fits expert too", async ({ player }) => {
        await player.host('level="expert"');
        const { cell, left, top, right, bottom } = await measure(player);
        expect(cell).toBeGreaterThanOrEqual(least);
        expect(left >= 0 && right <= width && bottom - top <= height).toBe(true);
        await expect(player.element.locator(".edge:visible")).toHaveCount(0);
      });
    }
  });
}

test.describe("upright", () => {
  test.use(phone(390, 844));

  test("the header gives way during play, and is back in a pause and after the game", async ({ page, player }) => {
    await player.open();
    const header = page.locator("header");
    await startGame(player);
    await expect(header).toHaveCSS("opacity", "0");
    await expect(button(page, "Daily")).toHaveCSS("pointer-events", "none");
    await player.call("pause");
    await expect(header).toHaveCSS("opacity", "1");
    await player.call("resume");
    await expect(header).toHaveCSS("opacity", "0");
    await blunder(player);
    await expect(header).toHaveCSS("opacity", "1");
  });

  test("the header's button and the menu choose the board", async ({ page, player }) => {
    await player.open();
    await pick(page, "Expert");
    expect((await player.state()).mines).toBe(99);
    await player.call("reveal", 8, 8);
    await choose(page, "Choose a board");
    for (const name of ["Classic", "Custom"]) await page.getByRole("radio", { name }).tap();
    await page.getByLabel("Mines", { exact: true }).fill("50");
    await button(page, "Play").tap();
    await expect(button(page, "Custom Classic")).toBeVisible();
    expect(await player.state()).toMatchObject({ cols: 30, mines: 50 });
  });

  test("a hint from end to end gets its room from the board, and a double tap then opens one cell", async ({
    player,
    fingers,
  }) => {
    // Only the count of mines settles the outer columns, and that takes the numbers at both ends.
    await player.open(`?layout=${[`.*${".".repeat(26)}*.`, ...Array(15).fill(`.*${".".repeat(26)}*.`)].join("/")}`);
    await player.call("reveal", 8, 15);
    const before = await measure(player);
    await player.call("hint");
    expect((await measure(player)).cell).toBeLessThan(before.cell);
    await expectWhole(player);
    const point = await player.centre(15, 29);
    // With set times, so that a slow machine makes a double tap too.
    const tapAt = async (timestamp) => {
      await fingers.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await fingers.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    await player.call("setAttribute", "hold-time", 700);
    const now = Date.now() / 1000;
    await tapAt(now);
    await measure(player);
    await tapAt(now + 0.2);
    expect(await player.summary()).toMatchObject({ clicks: 2 });
  });

  test("a zoom is kept for its size of board, and edges show where the board goes on", async ({
    page,
    player,
    fingers,
  }) => {
    const edges = () =>
      player.element.locator(".edge:visible").evaluateAll((edges) => edges.map(({ classList }) => classList[1]));
    await player.open();
    await player.call("newGame", { level: "expert" });
    const whole = (await measure(player)).cell;
    expect(await edges()).toEqual([]);
    await fingers.down(await player.centre(8, 13), await player.centre(8, 17));
    await fingers.slide([0, -40], [0, 40]);
    await fingers.up();
    const zoomed = (await measure(player)).cell;
    expect(zoomed).toBeGreaterThan(1.7 * whole);
    expect(await edges()).toEqual(["top", "right", "bottom", "left"]);

    await player.call("newGame", { level: "beginner" });
    await expectWhole(player);
    await player.call("newGame", { level: "expert" });
    await player.reload();
    expect((await measure(player)).cell).toBe(zoomed);
    expect(await edges()).toEqual(["right", "bottom"]);

    await fingers.down({ x: 200, y: 200 }, { x: 200, y: 600 });
    await fingers.slide([0, 170], [0, -170]);
    await fingers.up();
    await page.setViewportSize({ width: 844, height: 390 });
    await expectWhole(player);
  });

  test("a board too tall to be whole has cells for a finger, and the next size starts at its top", async ({
    player,
  }) => {
    await player.open("?rows=60&cols=9&mines=60");
    expect((await measure(player)).cell).toBe(28);
    await player.grid.evaluate((grid) => grid.scrollTo(0, 500));
    expect(await player.sees(0, 0)).toBe(false);
    await player.call("newGame", { rows: 80, cols: 9, mines: 80 });
    await measure(player);
    expect(await player.sees(0, 0)).toBe(true);
  });

  test("a pinch on a tall board fills the room at its sides", async ({ player, fingers }) => {
    const width = async () => (await measure(player)) && (await player.grid.boundingBox()).width;
    await player.open("?rows=40&cols=9&mines=40");
    expect(await width()).toBeLessThan(200);
    await fingers.down(await player.centre(14, 4), await player.centre(18, 4));
    await fingers.slide([0, -80], [0, 80]);
    await fingers.up();
    expect(await width()).toBeGreaterThan(360);
    await player.reload();
    expect(await width()).toBeGreaterThan(360);
  });

  test("a hint lies right under a small board, and one after a loss covers no cell", async ({ page, player }) => {
    const gap = async () => {
      await expect(button(page, "Hide hint")).toBeVisible();
      const { bottom } = await measure(player);
      return (await page.locator(".aside").boundingBox()).y - bottom;
    };
    await player.open("?seed=1");
    await player.call("reveal", 4, 4);
    const before = await measure(player);
    await player.call("hint");
    expect(await gap()).toBeLessThan(12);
    expect(await measure(player)).toEqual(before);
    await startGame(player);
    await blunder(player);
    await button(page, "Why?").tap();
    expect(await gap()).toBeGreaterThanOrEqual(0);
  });

  test("no other size is turned, nor any position, and the chooser's fields agree", async ({ page, player }) => {
    const expectBoard = (scope, rows, cols) =>
      expect(scope.getByRole("grid")).toHaveAccessibleName(`Board of ${rows} rows and ${cols} columns`);
    const position = new URLSearchParams({ position: Array(16).fill("#".repeat(30)).join("/"), mines: 99 });
    await player.open("?level=expert");
    await expectBoard(page, 30, 16);
    await page.locator(".choice-button").tap();
    await page.getByRole("radio", { name: "Custom" }).tap();
    await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("30");
    for (const [name, value] of Object.entries({ Rows: "8", Columns: "20", Mines: "20" }))
      await page.getByLabel(name, { exact: true }).fill(value);
    await button(page, "Play").tap();
    await expectBoard(page, 8, 20);
    await goTo(page, `analyse/editor?${position}`);
    await expectBoard(view(page), 16, 30);
    await player.open(`?${position}`);
    await expectBoard(page, 16, 30);
  });

  test("a cell size that is chosen after a pinch wins, after a reload too", async ({ page, player, fingers }) => {
    await player.open();
    await player.call("newGame", { level: "expert" });
    await fingers.down(await player.centre(8, 13), await player.centre(8, 17));
    await fingers.slide([0, -40], [0, 40]);
    await fingers.up();
    expect((await measure(player)).cell).toBeGreaterThan(36);
    await goTo(page, "you/settings");
    await page.getByLabel("Cell size").selectOption("28 px");
    await goTo(page, "");
    expect((await measure(player)).cell).toBeCloseTo(28, 1);
    await player.reload();
    expect((await measure(player)).cell).toBeCloseTo(28, 1);
  });

  test.describe("a game of expert's size", () => {
    const rows = Array(16).fill(".".repeat(30)).with(0, "..*..............*.*..........");
    test.beforeEach(({ player }) => player.host(`layout="${rows.join("/")}"`));

    test("is turned in the picture only, and turns back with the phone", async ({ page, player, fingers }) => {
      const [origin, along, across] = await Promise.all(
        [
          [0, 0],
          [0, 1],
          [1, 0],
        ].map((cell) => player.centre(...cell)),
      );
      expect([along.x, along.y > origin.y, across.x > origin.x, across.y]).toEqual([origin.x, true, true, origin.y]);
      await fingers.tap(along);
      expect(await player.state()).toMatchObject({ rows: 16, cols: 30, opened: 1 });
      expect((await player.cells())[0]).toMatch(/^#1#/);
      await expect(player.announcement).toHaveText("Row 2, column 1: 1.");
      await expect(player.grid).toHaveAccessibleName("Board of 30 rows and 16 columns");

      await page.setViewportSize({ width: 844, height: 390 });
      await expect(player.grid).toHaveAccessibleName("Board of 16 rows and 30 columns");
      expect((await player.centre(0, 1)).y).toBe((await player.centre(0, 0)).y);
    });

    test("is stepped through, typed at and read out as it is seen", async ({ player }) => {
      await player.call("focus");
      await player.press("ArrowDown", "ArrowDown", "f");
      expect(await player.cursor()).toBe("Row 3, column 1: flagged.");
      expect((await player.cells())[0]).toMatch(/^##F/);
      await player.press("ArrowRight", "s");
      await expect(player.announcement).toContainText("Left: flagged.");
      await player.press("End");
      expect(await player.cursor()).toBe("Row 3, column 16: covered.");
      await player.press("g", ..."f 30 3", "Enter");
      expect((await player.cells())[2]).toMatch(/F$/);
      await player.press(..."1 20", "Enter");
      await expect(player.element.locator("#problem")).toContainText("row from 1 to 30 and a column from 1 to 16");
    });

    test("has its hints, odds and verdict on the cells that they name", async ({ page, player }) => {
      await player.play([["reveal", 2, 10], ["hint"], ["hint"]]);
      const named = async () => /row (\d+), column (\d+)/i.exec(await player.announcement.textContent()).slice(1);
      const [down, across] = await named();
      expect(await marksOf(player, across - 1, [down - 1])).toEqual(["clue"]);
      await page.setViewportSize({ width: 844, height: 390 });
      await expect.poll(named).toEqual([across, down]);
      await page.setViewportSize({ width: 390, height: 844 });

      await player.call("setAttribute", "odds", "");
      await expect(player.element.getByRole("gridcell", { name: "Row 18, column 1: covered. 100%" })).toHaveCount(1);
      await player.call("reveal", 0, 17);
      await expect(player.message).toContainText("row 18, column 1 was a mine");
    });
  });
});

test.describe("where the words before the first click need more than a line", () => {
  test.use({ ...phone(360, 700), locale: "de" });

  test("the board keeps its place when they go", async ({ player }) => {
    await player.open();
    await startGame(player);
    await player.call("newGame", { level: "expert", guesses: "strict", seed: "still" });
    await expect(player.message).toContainText("Streng");
    const before = await measure(player);
    expect((await player.message.boundingBox()).height).toBeGreaterThan(60);
    await player.call("reveal", 4, 4);
    expect(await measure(player)).toEqual(before);
  });
});

test("the cell size setting holds whether or not the board fits", async ({ page, player }) => {
  await player.open();
  await goTo(page, "you/settings");
  await page.getByLabel("Cell size").selectOption("24 px");
  await goTo(page, "");
  await expect.poll(async () => (await measure(player)).cell).toBe(24);
  await goTo(page, "you/settings");
  await page.getByLabel("Cell size").selectOption("48 px");
  await goTo(page, "");
  await player.call("newGame", { level: "expert" });
  await player.reload();
  expect((await measure(player)).cell).toBe(48);
  await expect(player.element.locator(".edge.right")).toBeVisible();
});

test("a flag that is set during a hint leaves the board where it was panned to", async ({ player }) => {
  await player.open("?rows=80&cols=120&mines=1500&seed=1");
  await player.play([["reveal", 4, 4], ["hint"]]);
  await player.painted();
  await player.grid.evaluate((grid) => grid.scrollTo(400, 300));
  const before = await measure(player);
  await player.call("toggleFlag", 30, 40);
  await expect(player.message).toContainText("Look at");
  expect(await measure(player)).toEqual(before);
});
