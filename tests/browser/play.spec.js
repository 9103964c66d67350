import { expect, longUnless, PHONE, test, WALL } from "./support.js";

test("the page opens on a beginner board", async ({ player }) => {
  await player.open();
  expect(await player.state()).toMatchObject({ rows: 9, cols: 9, mines: 10, status: "ready" });
  await player.click(4, 4);
  expect((await player.cells())[4][4]).toBe("0");
});

test("real clicks win", async ({ player }) => {
  await player.open(`?layout=${WALL}`);
  await player.clear(WALL);
  expect(await player.state()).toMatchObject({ status: "won", cells: ["02*200", "03*300", "02*200", "011100"] });
  await expect(player.message).toContainText(/You won in \d+\.\d seconds/);
});

test("a loss marks the fatal mine and the wrong flag, each in its own way", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0, "right");
  await player.click(0, 2, "right");
  await player.click(1, 2);
  expect(await player.state()).toMatchObject({ status: "lost", cells: ["!#F###", "##X###", "##*###", "######"] });
  await expect(player.message).toContainText("mine");
  const looks = new Set();
  for (const [row, col] of [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ])
    looks.add(`${await player.pixels(row, col)}`);
  expect(looks.size).toBe(5);
});

test("right flags, the counter follows, and a click on a number chords", async ({ player }) => {
  await player.open(`?layout=${WALL}`);
  await player.click(3, 2);
  await player.click(2, 2, "right");
  await expect(player.element.locator(".mines")).toContainText("2");
  await player.click(3, 2);
  expect((await player.cells()).slice(2)).toEqual(["#2F2##", "#111##"]);
});

test("the clock runs from the first reveal to the end", async ({ page, player }) => {
  await page.clock.install();
  await player.open(`?layout=${WALL}`);
  await player.call("toggleFlag", 0, 2);
  await page.clock.runFor(5000);
  expect((await player.summary()).time_ms).toBe(0);
  await player.call("reveal", 0, 0);
  await page.clock.runFor(3000);
  await expect(player.element.locator("[part~=counter]").last()).toContainText(/[34]/);
  await player.call("reveal", 1, 2);
  const { time_ms } = await player.summary();
  await page.clock.runFor(3000);
  expect((await player.summary()).time_ms).toBe(time_ms);
});

test("levels change the board, and New game keeps the level", async ({ page, player }) => {
  await player.open();
  await page.getByRole("button", { name: "Expert" }).click();
  await player.click(15, 29);
  expect((await player.cells())[15][29]).toBe("0");
  await page.getByRole("button", { name: "New game" }).click();
  expect(await player.state()).toMatchObject({ rows: 16, cols: 30, mines: 99, status: "ready" });
  await expect(page.getByRole("button", { name: "Expert" })).toHaveAttribute("aria-pressed", "true");
});

test("the custom form explains a bad value and keeps the game", async ({ page, player }) => {
  await player.open();
  await player.click(4, 4);
  const before = await player.state();
  await page.getByRole("button", { name: "Custom" }).click();
  const form = page.getByRole("dialog");
  const cases = [
    ["Rows", "256", "1 to 255", "5"],
    ["Columns", "abc", "1 to 255", " ７ "],
    ["Mines", "35", "0 to 34", "3"],
  ];
  for (const [label, bad, range, good] of cases) {
    await form.getByLabel(label).fill(bad);
    await form.getByRole("button", { name: "Play" }).click();
    await expect(form.getByRole("alert")).toHaveText(`${label} must be a whole number from ${range}.`);
    expect(await player.state()).toEqual(before);
    await form.getByLabel(label).fill(good);
  }
  await form.getByRole("button", { name: "Play" }).click();
  expect(await player.state()).toMatchObject({ rows: 5, cols: 7, mines: 3 });
});

test("a failed download says why", async ({ page, player }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(player.message).toContainText("could not be downloaded");
  await expect(player.ready()).rejects.toThrow("could not download");
});

test("a missing script says why", async ({ page }) => {
  await page.route("**/page-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("script has not loaded")).toBeVisible();
});

test("the board follows the system's scheme", async ({ page, player }) => {
  await player.open();
  const light = await player.pixels(0, 0);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await player.pixels(0, 0))[0]).toBeLessThan(light[0] / 2);
});

for (const deviceScaleFactor of [1, 1.25, 2.625]) {
  test.describe(`at ${deviceScaleFactor} device pixels to the pixel${longUnless(deviceScaleFactor === 2.625)}`, () => {
    test.use({ deviceScaleFactor });
    test("the canvas matches the screen's pixels", async ({ player }) => {
      await player.open();
      await player.pixels(0, 0);
      const [backing, shown] = await player.element
        .locator("canvas")
        .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width * devicePixelRatio]);
      expect(shown).toBeCloseTo(backing, 1);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const level of ["beginner", "expert"]) {
    test(`${level} fits the screen and shows every row`, async ({ page, player }) => {
      await player.open(`?level=${level}`);
      const last = await player.centre((await player.state()).rows - 1, 0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await page.touchscreen.tap(last.x, last.y);
      await expect.poll(async () => (await player.cells()).at(-1)[0]).toBe("0");
    });
  }
});
