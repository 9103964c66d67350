// No slip of the hand loses a game or opens a mine.

import { boardName, button, choose, follow, kindShown, pick, startGame, storedUnfinished } from "./page-support.js";
import { expect, freezeTime, longUnless, PHONE, test, WALL } from "./support.js";

const SLIPS = {
  "New game": (page) => button(page, "New game").click(),
  "New game, twice": (page) => button(page, "New game").dblclick(),
  F2: (page) => page.getByRole("grid").press("F2"),
  "another level": (page) => button(page, "Beginner").click(),
  "another kind": (page) => pick(page, "Strict"),
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`${name} restarts at once, and one step brings the game and the choice back${longUnless(/twice|another kind/.test(name))}`, async ({
    page,
    player,
  }) => {
    await player.open();
    const cells = await startGame(player);
    await slip(page);
    expect((await player.state()).status).toBe("ready");
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(button(page, "Back to your game")).toBeInViewport({ ratio: 1 });
    await button(page, "Back to your game").click();
    expect(await player.cells()).toEqual(cells);
    await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "true");
    await expect(kindShown(page)).toHaveText("No guessing");
    const { kind = "no_guess" } = await page.evaluate(() => JSON.parse(localStorage["minesweeper.settings"] ?? "{}"));
    expect(kind).toBe("no_guess");
    await expect.poll(() => storedUnfinished(page)).toMatchObject([{ mines: 99 }]);
  });
}

test("U takes back a restart", async ({ player }) => {
  await player.open();
  const cells = await startGame(player);
  await player.grid.press("F2");
  await player.press("u");
  expect(await player.cells()).toEqual(cells);
  expect((await player.summary()).assisted).toBe(false);
});

test("the level that is already chosen does nothing", async ({ page, player }) => {
  await player.open();
  const cells = await startGame(player);
  await button(page, "Expert").click();
  expect(await player.cells()).toEqual(cells);
});

test("a daily game outlasts a restart, a click on the new board and a reload", async ({ page, player }) => {
  await player.open("#daily=2026-12-25");
  await expect(boardName(page)).toHaveText("Daily Dec 25, 2026");
  const { cells } = await player.call("reveal", 8, 8);
  await button(page, "New game").click();
  await player.call("toggleFlag", 0, 0);
  await player.reload();
  await choose(page, "Back to your game");
  await expect.poll(() => player.cells()).toEqual(cells);
});

test("a link that is opened ten times resumes its game, and leaves the player's own alone @long", async ({
  page,
  player,
}) => {
  await player.open();
  await startGame(player, "intermediate");
  await choose(page, "Share this board");
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await player.open();
  await player.element.evaluate(async (game) => {
    for (let cell = 0; game.state.status === "playing"; cell++) await game.reveal(cell >> 4, cell % 16);
  });
  await startGame(player);
  await follow(page, new URL(link).hash);
  const { cells } = await player.call("reveal", 8, 8);
  for (let visits = 0; visits < 10; visits++) {
    if (visits % 3 === 0) await player.call("newGame");
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page).not.toHaveURL(/#/);
    expect(await player.cells()).toEqual(cells);
  }
  await expect.poll(() => storedUnfinished(page)).toMatchObject([{ origin: "random", cols: 30 }, { origin: "shared" }]);
});

/** Presses a control, and then `drift` pixels lower, where a cell, or else `beneath`, must lie by then. */
async function pressTwice({ page, player, fingers }, device, control, { drift = 0, between, beneath }) {
  const { x, y, width, height } = await control.boundingBox();
  const column = beneath ? await page.locator(beneath).boundingBox() : { x, width };
  const point = { x: column.x + column.width / 2, y: y + height / 2 };
  // Stamped, so that a slow machine does not part the two.
  const start = Date.now() / 1000;
  const send = (method, init, seconds) => fingers.session.send(method, { ...init, timestamp: start + seconds });
  for (const [press, seconds] of [0, 0.2].entries()) {
    point.y += drift * press;
    if (device === "mouse") {
      for (const type of ["mousePressed", "mouseReleased"])
        await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: press + 1 }, seconds);
    } else {
      await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }, seconds);
      await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }, seconds + 0.05);
    }
    await (between ? between() : expect(control).toBeHidden());
    await player.painted();
  }
  const isOn = (game, { x, y, target }) => Boolean(game.shadowRoot.elementFromPoint(x, y)?.closest(target));
  const target = beneath ?? "[role=grid]";
  expect(await page.locator("mine-sweeper").evaluate(isOn, { ...point, target }), target).toBe(true);
}

/** Every covered cell but a few in the last row is a mine. */
const MINEFIELD = [...Array(11).fill("*".repeat(24)), `.*.${"*".repeat(21)}`].join("/");

for (const [device, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`a double press by ${device}`, () => {
    test.use(options);

    for (const drift of device === "finger" ? [0, 20] : [0]) {
      test(`on Resume, ${drift} px apart, opens nothing`, async ({ page, player, fingers }) => {
        await player.open(`?layout=${MINEFIELD}`);
        const before = await player.call("reveal", 11, 0);
        await player.call("pause");
        const resume = player.element.locator(".cover").getByRole("button", { name: "Resume" });
        await pressTwice({ page, player, fingers }, device, resume, { drift });
        expect(await player.state()).toEqual(before);
      });
    }

    test("on a menu entry opens nothing", async ({ page, player, fingers }) => {
      // So that the board reaches up to the entry.
      await page.setViewportSize(device === "mouse" ? { width: 1280, height: 600 } : { width: 390, height: 480 });
      await player.open(`?layout=${MINEFIELD}`);
      const before = await player.call("reveal", 11, 0);
      await page.locator(".menu-button").click();
      const entry = page.getByRole("dialog").getByRole("button", { name: "Show odds" });
      await entry.hover();
      // On a phone the entry is at the board's edge.
      await pressTwice({ page, player, fingers }, device, entry, { drift: device === "finger" ? 20 : 0 });
      expect(await player.state()).toEqual(before);
    });

    test("on the chooser's Play asks for no hint, and the next press does", async ({ page, player, fingers }) => {
      await page.setViewportSize({ width: 390, height: 844 });
      await player.open();
      await page.locator(".choice-button").click();
      await page.getByLabel("Evil logic", { exact: true }).check();
      await pressTwice({ page, player, fingers }, device, button(page, "Play"), { beneath: "[data-command=hint]" });
      await player.call("reveal", 4, 4);
      expect(await player.summary()).toMatchObject({ kind: "evil", assisted: false });
      await button(page, "Hint")[device === "finger" ? "tap" : "click"]();
      await expect.poll(async () => (await player.summary()).assisted).toBe(true);
    });
  });
}

test.describe("a finger that goes from a button of the widget to the board", () => {
  test.use({ hasTouch: true });

  test("opens nothing if the button has gone", async ({ page, player, fingers }) => {
    await player.host(`layout="${MINEFIELD}"`);
    const { cells } = await player.call("reveal", 11, 0);
    await button(page, "New game").click();
    await pressTwice({ page, player, fingers }, "finger", button(page, "Back to your game"), { drift: -39 });
    expect(await player.state()).toMatchObject({ status: "playing", cells });
  });

  test("plays if the button stays", async ({ page, player, fingers }) => {
    await player.host(`layout="${MINEFIELD}" labels="off"`);
    await player.call("reveal", 11, 0);
    const swap = button(page, "Tap to flag");
    const between = () => expect(swap).toHaveAttribute("aria-pressed", "true");
    await pressTwice({ page, player, fingers }, "finger", swap, { drift: 39, between });
    await expect.poll(async () => (await player.cells())[0]).toContain("F");
  });
});

test.describe("with tap to flag", () => {
  test.use(PHONE);
  const swap = (page) => button(page, "Tap to flag");

  test("the switch returns with the game", async ({ page, player, fingers }) => {
    await player.open(`?layout=${WALL}`);
    await player.call("reveal", 0, 0);
    await swap(page).tap();
    await player.reload();
    await expect(swap(page)).toHaveAttribute("aria-pressed", "true");
    await fingers.tap(await player.centre(0, 2));
    await expect.poll(async () => (await player.cells())[0]).toBe("02F###");
  });

  test("a hold opens on its release, and a slow pan opens nothing", async ({ page, player, fingers }) => {
    await player.host(`layout="${WALL}"`);
    await freezeTime(page);
    await swap(page).dispatchEvent("click");
    await expect(player.message).toContainText("Hold a cell to open it");
    for (const [col, drift, row] of [
      [2, 30, "######"],
      [1, 0, "#2####"],
    ]) {
      await fingers.down(await player.centre(0, col));
      await page.clock.runFor(400);
      expect((await player.state()).status).toBe("ready");
      await fingers.slide([drift, 0]);
      await fingers.up();
      expect((await player.cells())[0]).toBe(row);
    }
  });
});

test("a double click on Menu leaves it open", async ({ page, player }) => {
  await player.open();
  const { x, y } = await page.locator(".menu-button").boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.move(1, 1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(1, 1);
  await expect(page.getByRole("dialog")).toBeHidden();
});
