// The four places: the ways to them, their addresses, and what becomes of the game meanwhile.

import { expectAccessible } from "./axe.js";
import { caption, clickCell, shownCells, sortCells } from "./learn-support.js";
import { blunder, button, dropFile, goTo, REPLAY, startGame, storedResults, view } from "./page-support.js";
import {
  expectPlay,
  expectView,
  link,
  nameOf,
  overflowOf,
  phone,
  placeLink,
  POSITION,
  SCREENS,
  typed,
} from "./places-support.js";
import { expect, freezeTime, longUnless, STATES, test, WALL } from "./support.js";

test.use({ reducedMotion: "reduce" });

/** Each place's link, and the title of its first view. */
const PLACES = { Learn: "Learn", Analyse: "Analyse", You: "Statistics" };

async function expectToFillWindow(page) {
  const { width, height } = page.viewportSize();
  const [header, place] = await Promise.all(["header", "#place"].map((part) => page.locator(part).boundingBox()));
  expect([place.x, place.width, await overflowOf(page)], page.url()).toEqual([0, width, 0]);
  expect(place.y).toBeCloseTo(header.y + header.height, 0);
  expect(place.y + place.height).toBeGreaterThanOrEqual(height - 1);
  await expect(page.locator("mine-sweeper")).toBeHidden();
  await expect(page.locator("dialog")).toHaveCount(0);
}

const ADDRESSES = {
  learn: "Learn",
  "learn/lesson/one_two": "5. The 1-2 pattern",
  "learn/puzzles": "Puzzles",
  "learn/puzzles/1-2": "Puzzles",
  "learn/scores": "Scores",
  "learn/help": "How to play",
  analyse: "Analyse",
  "analyse/editor": "Position editor",
  "analyse/position?position=%231%23%23&mines=1": "Position",
  you: "Statistics",
  "you/history": "History",
  "you/calendar": "Calendar",
  "you/settings": "Settings",
  "you/settings/data": "Settings",
};

for (const screen of SCREENS) {
  test.describe(`at ${nameOf(screen)}${longUnless(screen.viewport.width === 320)}`, () => {
    test.use(screen);

    test("each place is one press from the first screen, and Play one press from it", async ({ page, player }) => {
      const press = (control) => (screen.hasTouch ? control.tap() : control.click());
      for (const [name, title] of Object.entries(PLACES)) {
        await player.open();
        await expect(placeLink(page, name)).toBeInViewport({ ratio: 1 });
        await press(placeLink(page, name));
        await expectView(page, title);
        await expect(page).toHaveURL(new RegExp(`#${name.toLowerCase()}$`));
        await expect(placeLink(page, name)).toHaveAttribute("aria-current", "page");
        await expect(placeLink(page, "Play")).toBeInViewport({ ratio: 1 });
        await press(placeLink(page, "Play"));
        await expectPlay(page);
        await expect(page).not.toHaveURL(/#/);
      }
      await player.painted();
      await player.click(4, 4);
      expect((await player.state()).opened).toBeGreaterThan(0);
    });

    test("each address fills the window and survives a reload @long", async ({ page, player }) => {
      test.slow();
      await player.open();
      for (const [address, title] of Object.entries(ADDRESSES)) {
        await goTo(page, address);
        await expectToFillWindow(page);
        await page.reload();
        await expectView(page, title);
        await expect(page).toHaveTitle(`${title} · Minesweeper`);
        expect(new URL(page.url()).hash).toBe(`#${address}`);
        await expectToFillWindow(page);
      }
      await dropFile(page, REPLAY);
      await expectView(page, "Review");
      await expectToFillWindow(page);
      await button(page, "Practise").click();
      await expect(view(page).locator(".task")).toContainText("At move 4");
      await expectToFillWindow(page);
    });
  });
}

test("each place loads its code on first use, and once", async ({ page, player }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/(learn|analyse|you)(?=-\w+\.js$)/g) ?? [])));
  await player.open();
  await player.click(4, 4);
  const expected = [];
  for (const [name, title] of [...Object.entries(PLACES), ...Object.entries(PLACES)]) {
    expect(loaded).toEqual([...new Set(expected)]);
    await placeLink(page, name).click();
    await expectView(page, title);
    expected.push(name.toLowerCase());
  }
  expect(loaded).toEqual(["learn", "analyse", "you"]);
});

test.describe("a reload finds", () => {
  test("a lesson at the board that was reached", async ({ page, player }) => {
    await player.open("#learn/lesson/one_one");
    await clickCell(page, (await sortCells(await shownCells(page))).safe[0]);
    await button(page, "Continue").click();
    const cells = await shownCells(page);
    await page.reload();
    await expect(view(page).locator(".task")).toContainText("2/3");
    expect(await shownCells(page)).toEqual(cells);
  });

  test("an unanswered puzzle, which is then scored once", async ({ page, player }) => {
    await player.open("#learn/puzzles/1-2");
    const cells = await shownCells(page);
    await page.reload();
    expect(await shownCells(page)).toEqual(cells);
    await clickCell(page, (await sortCells(cells)).safe[0]);
    await expect(caption(page)).toContainText("Correct!");
    await page.reload();
    expect(await shownCells(page)).not.toEqual(cells);
    await link(page, "Scores").click();
    await expect(view(page).getByRole("row", { name: /^1-2 / })).toContainText(/^1-21100%/);
  });

  test("a dropped file's replay, and its practice", async ({ page, player }) => {
    await player.open();
    await dropFile(page, REPLAY, "mine.rawvf");
    await expect(page).toHaveURL(/#analyse\/file$/);
    await page.reload();
    await expect(page.locator(".study .about")).toContainText("<img src=x>");
    await expect(page.locator(".summary .ending")).toHaveText("Lost after 6.0 s");
    await button(page, "Practise").click();
    await expect(view(page).locator(".task")).toContainText("At move 4");
    await page.reload();
    await expect(view(page).locator(".task")).toContainText("At move 4");
    await button(page, "Continue").click();
    await expect(view(page).locator(".task")).toContainText("2/2");
    await page.reload();
    await expect(view(page).locator(".task")).toContainText("2/2");
  });

  test("an own game's replay and its practice, whatever is on the table by then", async ({ page, player }) => {
    await player.open(`?layout=${WALL}`);
    await player.play(STATES.lost);
    await button(page, "Review").click();
    await expect(page).toHaveURL(/#analyse\/game\/[0-9a-f]{16}$/);
    await player.call("newGame", { level: "expert" });
    await page.reload();
    await expect(page.locator(".study .about")).toContainText("4 × 6, 3 mines");
    await button(page, "Practise").click();
    await expect(page).toHaveURL(/#learn\/practice\/[0-9a-f]{16}$/);
    await page.reload();
    await expect(view(page).locator(".task")).toContainText("At move 2");
  });

  test("the editor's draft, not the position that it began as", async ({ page, player }) => {
    await player.open(`#analyse/editor?${new URLSearchParams({ position: "#1##", mines: 1 })}`);
    await expect(typed(page)).toHaveValue("#1##");
    await typed(page).fill("#1##\n####");
    await page.reload();
    await expect(typed(page)).toHaveValue("#1##\n####");
    await expect(view(page).getByLabel("Mines in all")).toHaveValue("1");
  });
});

test("Back and Forward follow the addresses, and find each view as it was left", async ({ page, player }) => {
  await player.open();
  await placeLink(page, "Learn").click();
  await view(page)
    .getByRole("link", { name: /^Puzzles/ })
    .click();
  const cells = await shownCells(page);
  await placeLink(page, "You").click();
  await link(page, "History").click();
  const steps = [
    () => expectPlay(page),
    () => expectView(page, "Learn"),
    () => expect.poll(() => shownCells(page)).toEqual(cells),
    () => expectView(page, "Statistics"),
    () => expectView(page, "History"),
  ];
  await steps.at(-1)();
  for (const expectStep of steps.slice(0, -1).reverse()) await page.goBack().then(expectStep);
  await expect(page).toHaveTitle("Minesweeper");
  for (const expectStep of steps.slice(1)) await page.goForward().then(expectStep);
});

test("Back from a day's board returns to the calendar, and Forward does not deal it again", async ({
  page,
  player,
}) => {
  await player.open("#you/calendar");
  await button(view(page), "Play").click();
  await expect(page).not.toHaveURL(/#/);
  await blunder(player);
  await page.goBack();
  await expectView(page, "Calendar");
  await page.goForward();
  await expectPlay(page);
  expect((await player.state()).status).toBe("lost");
});

test("an address that names no stored game says so, and an unknown one shows a first view", async ({
  page,
  player,
}) => {
  await player.open();
  for (const address of ["analyse/game/00000000000000ff", "learn/practice/nonsense", "analyse/game", "analyse/file"]) {
    await goTo(page, address);
    await expect(view(page).getByRole("alert"), address).toHaveText("That game is not stored in this browser.");
    await expect(button(page, "Reload")).toHaveCount(0);
  }
  await expectAccessible(page);
  for (const [name, title] of Object.entries(PLACES)) {
    await goTo(page, `${name.toLowerCase()}/nowhere`);
    await expectView(page, title);
  }
  await page.evaluate(() => (location.hash = "nowhere"));
  await expectPlay(page);
});

test.describe("leaving Play", () => {
  test("stops the clock, and coming back finds the game running, with its hint and where it was panned to", async ({
    page,
    player,
  }) => {
    const scrolled = () => player.grid.evaluate((grid) => [grid.scrollLeft, grid.scrollTop]);
    await page.clock.install();
    await player.open("?rows=80&cols=120&mines=1500&seed=1");
    await player.play([["reveal", 4, 4], ["hint"], ["hint"]]);
    await player.painted();
    const [hint, state] = [await player.message.textContent(), await player.state()];
    await player.grid.evaluate((grid) => grid.scrollTo(400, 300));
    await player.painted();
    expect(await scrolled()).toEqual([400, 300]);

    await placeLink(page, "Learn").click();
    await expectView(page, "Learn");
    const { time_ms } = await player.summary();
    await page.clock.fastForward(60_000);
    await placeLink(page, "You").click();
    await expectView(page, "Statistics");
    expect((await player.summary()).time_ms).toBe(time_ms);

    await placeLink(page, "Play").click();
    await expect(player.message).toHaveText(hint);
    await player.painted();
    expect([await player.state(), await scrolled()]).toEqual([state, [400, 300]]);
    await expect.poll(async () => (await player.summary()).time_ms).toBeGreaterThan(time_ms);
    expect(await player.summary()).toMatchObject({ paused: true });
    expect((await player.summary()).time_ms).toBeLessThan(time_ms + 60_000);
  });

  test("leaves a paused game paused", async ({ page, player }) => {
    await player.open(`?layout=${WALL}`);
    await player.play(STATES.paused);
    await goTo(page, "learn");
    await goTo(page, "");
    await player.state();
    await expect(player.message).toContainText("Paused");
  });

  test("by a reload elsewhere runs no clock either", async ({ page, player }) => {
    await freezeTime(page);
    await player.open(`?layout=${WALL}`);
    await player.call("reveal", 0, 0);
    await page.clock.runFor(2000);
    await goTo(page, "learn");
    await player.reload();
    await page.clock.runFor(5000);
    expect(await player.summary()).toMatchObject({ time_ms: 2000 });
  });

  test.describe("on a phone", () => {
    test.use(phone(360, 700));

    test("goes through the menu while the header has given way", async ({ page, player }) => {
      await player.open();
      const cells = await startGame(player);
      await button(page, "Menu").tap();
      await link(page.getByRole("dialog"), "Analyse").tap();
      await expectView(page, "Analyse");
      await expectToFillWindow(page);
      await expect(page.locator("header")).toHaveCSS("opacity", "1");
      await page.goBack();
      await expectPlay(page);
      expect([await player.cells(), await player.element.evaluate((game) => game.paused)]).toEqual([cells, false]);
    });
  });
});

test("a wide screen's menu does not repeat the header", async ({ page, player }) => {
  await player.open();
  await startGame(player);
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText(["How to play", "Settings"]);
  await expect(button(page.getByRole("dialog"), "Choose a board")).toHaveCount(0);
});

test("a position with unescaped signs in the address goes with the places @long", async ({ page, player }) => {
  const expectPuzzle = async () => {
    await expectPlay(page);
    await player.ready();
    expect(await player.element.evaluate((game) => game.state)).toMatchObject({ cells: POSITION.split("/"), mines: 2 });
  };
  await player.open(`?position=${POSITION}&mines=2`);
  await expectPuzzle();
  await placeLink(page, "Learn").click();
  await page.reload();
  await expectView(page, "Learn");
  await placeLink(page, "Play").click();
  await expectPuzzle();
  await link(page, "Edit").click();
  await expect(typed(page)).toHaveValue(POSITION.replaceAll("/", "\n"));
  await page.goBack();
  await expectPuzzle();

  // Without a total, the position is the last thing before the fragment.
  await player.open(`?position=${POSITION}`);
  await placeLink(page, "You").click();
  await page.reload();
  await expectView(page, "Statistics");
  expect(await player.ready().then(() => player.element.evaluate((game) => game.state.cells))).toEqual(
    POSITION.split("/"),
  );
});

for (const [colorScheme, screen] of Object.entries({ light: SCREENS[0], dark: SCREENS[2] })) {
  test.describe(`at ${nameOf(screen)}${longUnless(colorScheme === "dark")}`, () => {
    test.use({ ...screen, colorScheme });

    test(`axe finds nothing in any place in the ${colorScheme} theme @long`, async ({ page, player }) => {
      test.slow();
      await player.open(`?layout=${WALL}`);
      await expectAccessible(page);
      await player.play(STATES.lost);
      const [{ id }] = await expect
        .poll(() => storedResults(page))
        .toHaveLength(1)
        .then(() => storedResults(page));
      for (const address of [...Object.keys(ADDRESSES), `analyse/game/${id}`, `learn/practice/${id}`]) {
        await goTo(page, address);
        if (/lesson|puzzles|editor|game|practice/.test(address)) await shownCells(page);
        await expectAccessible(page, { message: address });
      }
    });
  });
}
