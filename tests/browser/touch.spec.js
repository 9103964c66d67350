import { expect, freezeTime, longUnless, PHONE, test, WALL } from "./support.js";

const TALL = { after: '<div style="height: 200vh"></div>' };
const UNTOUCHED = { status: "ready", flags: 0 };

test.use(PHONE);

test.describe("presses", () => {
  test.beforeEach(async ({ page, player }) => {
    await player.host(`layout="${WALL}"`);
    await freezeTime(page);
  });

  for (const holdMs of [150, 300, 700]) {
    test(`a hold flags at ${holdMs} ms, and its release does nothing${longUnless(holdMs === 300)}`, async ({
      page,
      player,
      fingers,
    }) => {
      if (holdMs !== 300) await player.call("setAttribute", "hold-time", holdMs);
      await fingers.down(await player.centre(0, 2));
      await page.clock.runFor(holdMs - 1);
      await expect(player.element.locator(".ring")).toBeVisible();
      expect(await player.state()).toMatchObject(UNTOUCHED);
      await page.clock.runFor(1);
      await fingers.up();
      expect(await player.state()).toMatchObject({ status: "ready", flags: 1 });
    });
  }

  test("the switch swaps tap and hold", async ({ page, player, fingers }) => {
    await player.element.getByRole("button", { name: "Tap to flag" }).dispatchEvent("click");
    await fingers.tap(await player.centre(0, 2));
    await fingers.down(await player.centre(0, 1));
    await page.clock.runFor(300);
    await fingers.up();
    expect((await player.cells())[0]).toBe("#2F###");
  });

  test("a pen opens with its tip, and flags with its barrel button", async ({ player, fingers }) => {
    for (const [button, col] of [
      ["right", 2],
      ["left", 1],
    ]) {
      const pen = { ...(await player.centre(0, col)), button, pointerType: "pen", clickCount: 1 };
      for (const type of ["mousePressed", "mouseReleased"])
        await fingers.session.send("Input.dispatchMouseEvent", { type, ...pen });
    }
    expect((await player.cells())[0]).toBe("#2F###");
  });

  test("a slight drift is a tap, and a longer one is not, even if it comes back", async ({ player, fingers }) => {
    await fingers.down(await player.centre(0, 2));
    await fingers.slide([12, 0]);
    await fingers.slide([-12, 0]);
    await fingers.up();
    await fingers.down(await player.centre(0, 1));
    await fingers.slide([6, 0]);
    await fingers.up();
    expect((await player.cells())[0]).toBe("#2####");
  });

  test("a second finger cancels the press, on the board or off it", async ({ page, player, fingers }) => {
    const first = await player.centre(0, 2);
    for (const second of [await player.centre(3, 5), { x: 200, y: 700 }]) {
      await fingers.down(first);
      await fingers.down(first, second);
      await page.clock.runFor(1000);
      await fingers.up();
      expect(await player.state()).toMatchObject(UNTOUCHED);
    }
  });

  test("a drag takes a hold's flag back without a trace, and a roll of the finger does not", async ({
    page,
    player,
    fingers,
  }) => {
    const holdAndSlide = async (distance) => {
      await fingers.down(await player.centre(0, 2));
      await page.clock.runFor(400);
      expect((await player.state()).flags).toBe(1);
      await fingers.slide([distance, 0]);
      await fingers.up();
    };
    await player.call("setAttribute", "question-marks", "");
    await player.call("reveal", 0, 0);
    const before = await player.cells();
    await holdAndSlide(80);
    expect(await player.cells()).toEqual(before);
    expect(await player.summary()).toMatchObject({ clicks: 1, flagged: false, assisted: false });
    await holdAndSlide(12);
    expect((await player.state()).flags).toBe(1);
  });

  test("a press does not carry over to the next game", async ({ player, fingers }) => {
    await fingers.down(await player.centre(0, 2));
    await player.call("newGame");
    await fingers.up();
    expect(await player.state()).toMatchObject(UNTOUCHED);
  });
});

for (const deviceScaleFactor of [1, 2.625, 3]) {
  test.describe(`at ${deviceScaleFactor} device pixels to the pixel${longUnless(deviceScaleFactor === 2.625)}`, () => {
    test.use({ deviceScaleFactor });

    test("the board follows a pan and a pinch, and neither plays a move", async ({ player, fingers }) => {
      await player.host('rows="60" cols="60" hold-time="700"', TALL);
      const expectUnder = async (finger, cell, tolerance) => {
        await player.painted();
        const [{ x, y }, point] = [await player.centre(...cell), fingers.points[finger]];
        expect(Math.hypot(x - point.x, y - point.y)).toBeLessThan(tolerance);
      };
      await fingers.down(await player.centre(12, 9));
      await fingers.slide([-130, -170]);
      await expectUnder(0, [12, 9], 1.5);
      await fingers.up();

      await fingers.down(await player.centre(13, 9), await player.centre(13, 12));
      await fingers.slide([-42, 20], [42, 20]);
      // Cells grow by whole device pixels.
      await expectUnder(0, [13, 9], 2.5);
      await expectUnder(1, [13, 12], 2.5);
      await fingers.up();
      expect(await player.state()).toMatchObject(UNTOUCHED);
    });
  });
}

test("expert pinches too, though the page may scroll under it", async ({ player, fingers }) => {
  await player.host('level="expert"', TALL);
  const before = (await player.call("cellRect", 0, 0)).width;
  await fingers.down(await player.centre(5, 6), await player.centre(5, 10));
  await fingers.slide([0, -20], [0, 4 * before - 20]);
  await player.painted();
  expect((await player.call("cellRect", 0, 0)).width).toBeCloseTo(2 * before, 0);
});

test("a pinch gives back the canvases of the sizes that it passes", async ({ page, player, fingers }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.add(this);
      return getContext.apply(this, args);
    };
  });
  await player.host('rows="60" cols="60"');
  await fingers.down(await player.centre(6, 4), await player.centre(6, 7));
  await fingers.slide([-42, 0], [42, 0]);
  await player.painted();
  const held = await page.evaluate(() => [...window.canvases].filter(({ width }) => width > 0).length);
  // The board, and the one tile that a covered board needs.
  expect(held).toBe(2);
});

test("a board that fits lets the page scroll", async ({ page, player, fingers }) => {
  await player.host('hold-time="700"', TALL);
  await fingers.down(await player.centre(8, 4));
  await fingers.slide([0, -200]);
  await fingers.up();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  expect(await player.state()).toMatchObject(UNTOUCHED);
});

test("a rest before a scroll of the page leaves no flag, in a game or a puzzle", async ({ page, player, fingers }) => {
  for (const attributes of ["", 'position="#####/#####/11211/00000"']) {
    await player.host(attributes, { before: '<div style="height: 300px"></div>', ...TALL });
    await fingers.down(await player.centre(1, 2));
    await expect(player.element.locator(".ring.held")).toBeAttached();
    await fingers.slide([0, -200]);
    await fingers.up();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect.poll(() => player.element.evaluate((game) => game.state.flags)).toBe(0);
    await page.goto("about:blank");
  }
});

test("a swipe is the board's while it can pan that way, aslant too, and then the page's", async ({
  page,
  player,
  fingers,
}) => {
  const scrolled = async () => [
    await player.grid.evaluate((grid) => grid.scrollTop),
    await page.evaluate(() => scrollY),
  ];
  const swipe = async (offset) => {
    await fingers.down({ x: 200, y: 500 });
    await fingers.slide(offset);
    await fingers.up();
  };
  await player.host('rows="40" cols="12" hold-time="700"', TALL);
  await swipe([90, -100]);
  expect(await scrolled()).toEqual([expect.closeTo(100, -1), 0]);
  await player.grid.evaluate((grid) => grid.scrollTo(0, 9999));
  await swipe([0, -300]);
  await expect.poll(async () => (await scrolled())[1]).toBeGreaterThan(100);
});

test("iOS is left no axis on the page, and elsewhere hears the first move of the board's gestures claimed", async ({
  page,
  player,
  fingers,
}) => {
  await player.open();
  await expect(player.grid).toHaveCSS("touch-action", "none");
  await player.host('hold-time="700"', TALL);
  await page.evaluate(() =>
    addEventListener("touchmove", (event) => (window.claims ??= []).push(event.defaultPrevented)),
  );
  await fingers.down(await player.centre(4, 2), await player.centre(4, 6));
  await fingers.slide([0, -80], [0, -80]);
  await fingers.up();
  expect(new Set(await page.evaluate(() => window.claims))).toEqual(new Set([true]));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("an expert board is played to the end at 390 pixels", async ({ page, player, fingers }) => {
  // Bands of mines, which leave several openings and a few lone cells.
  const isMine = (row, col) => [6, 13, 20, 27].includes(col) || (col < 6 && row < 6 && row + col > 0);
  const rows = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 30 }, (_, col) => (isMine(row, col) ? "*" : ".")).join(""),
  );
  await player.host(`layout="${rows.join("/")}"`);
  await freezeTime(page);
  for (const cell of [
    [0, 0],
    [15, 0],
    [8, 10],
    [0, 17],
    [15, 24],
    [15, 29],
  ]) {
    for (let pans = 0; pans < 5 && !(await player.sees(...cell)); pans++) {
      await fingers.down({ x: 300, y: 300 });
      await fingers.slide([-200, 0]);
      await fingers.up();
    }
    await fingers.tap(await player.centre(...cell));
  }
  expect(await player.state()).toMatchObject({ rows: 16, cols: 30, mines: 99, status: "won" });
});

for (const [where, line] of [
  ["top", `..*.*${".".repeat(25)}`],
  ["bottom", `${".".repeat(25)}*.*..`],
]) {
  test(`a hint at the ${where} of expert shows both its words and its cells`, async ({ page, player }) => {
    const rows = Array(16).fill(".".repeat(30)).with(0, line);
    await player.host(`layout="${rows.join("/")}"`, { before: '<div style="height: 170px"></div>' });
    await player.call("reveal", 8, 0);
    await page.getByRole("button", { name: "Hint" }).tap();
    const next = page.getByRole("button", { name: "Next" });
    await expect(next).toBeVisible();
    for (let isLast = false; !isLast;) {
      const words = player.message.getByRole("status");
      await expect(words).toBeInViewport({ ratio: 0.99 });
      const named = [...(await player.announcement.textContent()).matchAll(/row (\d+), column (\d+)/gi)];
      expect(named.length).toBeGreaterThan(0);
      // The board is turned.
      for (const [name, down, across] of named) expect(await player.sees(across - 1, down - 1), name).toBe(true);
      isLast = await next.isDisabled();
      if (!isLast) await next.tap();
    }
  });
}
