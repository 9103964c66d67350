// The result card, and the keys with which a speed player goes on from it.

import {
  askForFigures,
  blunder,
  button,
  closeDialog,
  finish,
  follow,
  goTo,
  solve,
  startGame,
  view,
} from "./page-support.js";
import { expectView } from "./places-support.js";
import { expect, freezeTime, STATES, test, WALL } from "./support.js";

const card = (page) => page.getByRole("region", { name: "Result" });
const scores = (page) => card(page).locator(".scores div:not(.grade)");

/** Wins a beginner board that is hard enough to set a time, in exactly this long. */
async function winIn(player, ms) {
  const isLongEnough = () =>
    player.element.evaluate(async (game) => {
      await game.newGame({ no_guess: true });
      return (await game.reveal(4, 4)).opened < 50;
    });
  while (!(await isLongEnough()));
  await player.page.clock.runFor(ms);
  await solve(player);
}

test("a win is set against the best time, and a first one beats no record", async ({ page, player }) => {
  const honours = card(page).locator(".honours li");
  await freezeTime(page);
  await player.open();
  await winIn(player, 20_000);
  await expect(honours).toHaveText(["Your first timed win"]);
  await expect(scores(page)).toHaveText(["Streak1"]);
  await winIn(player, 21_500);
  await expect(scores(page)).toHaveText(["Your best20.0", "Streak2"]);
  await expect(honours).toHaveCount(0);
  await winIn(player, 1290);
  await expect(player.message).toHaveText("You won in 1.2 seconds!");
  await expect(honours).toHaveText(["Best time"]);
  await player.reload();
  await expect(scores(page)).toHaveText(["Old best20.0", "Streak3"]);

  await askForFigures(page);
  await expect(scores(page)).toHaveText(["Seconds1.290", "Old best20.000", "Difference-18.710", "Streak3"]);
  await expect(honours).toContainText(["Best time", "Best 3BV/s"]);
});

test("an ending has one main action, and five buttons at most", async ({ page, player }) => {
  const offered = async () => {
    await expect(card(page).locator(".primary")).toHaveText("Play again");
    return [
      ...(await player.message.getByRole("button").allInnerTexts()),
      ...(await card(page).getByRole("button").allInnerTexts()),
    ];
  };
  await player.open();
  await finish(player, "won");
  expect(await offered()).toEqual(["Play again", "Review", "Share"]);
  await follow(page, "#daily=2026-12-25");
  await blunder(player);
  expect(await offered()).toEqual(["Why?", "Undo", "Play again", "Review", "Share"]);
});

test("Review leads to the move that lost, has the other ways on, and leads back", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.lost);
  await button(page, "Review").click();
  await view(page).locator(".key-moments button").first().click();
  await expect(view(page).locator(".caption")).toContainText("Next is move 2 of 2");
  for (const name of ["Race this game", "Practise", "Odds", "Play"])
    await expect(button(view(page), name)).toBeVisible();
  await view(page).getByRole("link", { name: "Play" }).click();
  await button(page, "Share").click();
  await expect(page.locator("dialog textarea")).toHaveValue(/#challenge=/);
});

test("a loss gives the verdict and how far the player got, and an undo takes the card away", async ({
  page,
  player,
}) => {
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.lost);
  await expect(player.message).toContainText("A mistake");
  // 8 of 21 safe cells.
  await expect(scores(page).first()).toHaveText("Cleared38%");
  await button(page, "Undo").click();
  await expect(card(page)).toHaveCount(0);
});

test("Play again deals a board and hands it the keyboard, and the review opens", async ({ page, player }) => {
  await player.open();
  await finish(player, "won");
  await button(page, "Review").click();
  await expectView(page, "Review");
  await page.goBack();
  await button(page, "Play again").press("Enter");
  await expect(card(page)).toHaveCount(0);
  await expect(player.grid).toBeFocused();
  expect((await player.state()).status).toBe("ready");
});

test("once asked for, the figures show at every ending", async ({ page, player }) => {
  const figures = card(page).locator(".figure-list");
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.won);
  await expect(card(page)).toContainText("not dealt at random");
  await expect(figures).toHaveCount(0);
  await askForFigures(page);
  for (const figure of ["3BV3/3", "Efficiency100%", "Left3", "Openings2", "Islands1"])
    await expect(figures).toContainText(figure);
  await expect(figures).not.toContainText("Est. time");
  await player.reload();
  await player.play([["newGame"], ...STATES.lost]);
  for (const figure of ["3BV1/3", "Correctness50%", "Est. time"]) await expect(figures).toContainText(figure);
});

test("the daily board is one press from the first screen, and then its button opens the calendar", async ({
  page,
  player,
}) => {
  await player.open();
  await button(page, "Daily").click();
  await expect(button(page, "Calendar")).toBeVisible();
  await expect(page.locator("header [aria-pressed=true]")).toHaveCount(0);
  await solve(player);
  await expect(scores(page).last()).toHaveText("Daily streak1");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Daily result");
  await closeDialog(page);
  await button(page.locator("header"), "Calendar").click();
  await expect(view(page).getByRole("grid")).toBeVisible();
});

test.describe("keys", () => {
  test.beforeEach(({ player }) => player.open());

  test("F2 starts one new game from the page, the board or a dialog", async ({ page, player }) => {
    await player.element.evaluate((game) => game.addEventListener("game-new", () => window.dealt++));
    const openMenu = async () => {
      await button(page, "Menu").click();
      await expect(page.getByRole("dialog")).toBeVisible();
    };
    for (const goThere of [() => {}, () => player.call("focus"), openMenu]) {
      await startGame(player);
      await goThere();
      await page.evaluate(() => (window.dealt = 0));
      await player.press("F2");
      expect(await player.state()).toMatchObject({ status: "ready", mines: 99 });
      expect(await page.evaluate(() => window.dealt)).toBe(1);
    }
    await expect(page.locator("dialog")).toHaveCount(0);
  });

  test("no key replaces the game from another place", async ({ page, player }) => {
    const cells = await startGame(player);
    await goTo(page, "learn/help");
    await player.press("F2", "1");
    expect(await player.cells()).toEqual(cells);
  });

  test("Space starts again only after a game, and is left to a button", async ({ page, player }) => {
    await startGame(player);
    await player.press(" ");
    expect((await player.state()).status).toBe("playing");
    await blunder(player);
    await button(page, "Share").press(" ");
    await closeDialog(page);
    expect((await player.state()).status).toBe("lost");
    for (const goThere of [() => page.locator("h1").click(), () => player.call("focus")]) {
      await blunder(player);
      await goThere();
      await player.press(" ");
      expect((await player.state()).status).toBe("ready");
    }
  });

  test("digits choose the level, except where they are typed", async ({ page, player }) => {
    for (const [key, mines] of Object.entries({ 1: 10, 2: 40, 3: 99 }).reverse()) {
      await player.press(key);
      expect((await player.state()).mines).toBe(mines);
    }
    await player.call("focus");
    await player.press("g", "3", "Escape", "4");
    await expect(page.getByRole("textbox", { name: "Rows" })).toBeFocused();
    await player.press("2");
    expect((await player.state()).mines).toBe(10);
  });
});
