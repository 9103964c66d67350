// What a game counts towards, and that every view says the same of it.

import { readFileSync } from "node:fs";
import {
  blunder,
  boardName,
  button,
  choose,
  dropFile,
  expectTotals,
  finish,
  follow,
  fromReview,
  glanceAt,
  goTo,
  kindShown,
  load,
  notices,
  REPLAY,
  resealed,
  sample,
  saveOf,
  solve,
  startGame,
  view,
} from "./page-support.js";
import { expectPlay } from "./places-support.js";
import { bringIn, resultsOf } from "./results-support.js";
import { exportAs } from "./review-support.js";
import { expect, freezeTime, test, WALL } from "./support.js";

const DAILY = "#daily=2026-12-25";
const afterGame = (page) => page.getByRole("region", { name: "Result" });

async function expectTotalsOf(page, [level, kind], totals) {
  await goTo(page, "you");
  await button(view(page), level).click();
  await page.getByLabel("Kind of game").selectOption(kind);
  await expect(page.locator(".totals dd")).toHaveText(totals.split(" "));
  await goTo(page, "");
}

test("daily and retried boards count apart, and a loss on one ends no streak @long", async ({ page, player }) => {
  await player.open();
  await startGame(player, "intermediate");
  await solve(player);
  await fromReview(page, "Race this game");
  await expect(boardName(page)).toHaveText("Retried board");
  await solve(player);
  await expect(afterGame(page)).toContainText("not dealt at random");
  await follow(page, DAILY);
  await blunder(player);
  await expectTotalsOf(page, ["Intermediate", "No guessing"], "1 1 100% 1 1");
  await expectTotalsOf(page, ["Intermediate", "Classic"], "0 0 – 0 0");
  await goTo(page, "you");
  await page.getByLabel("Kind of game").selectOption("Known");
  await expect(page.locator(".totals dd")).toHaveText(["1", "1", "100%", "–", "–"]);
  await page.getByLabel("Kind of game").selectOption("Daily board");
  await expect(page.locator(".totals dd")).toHaveText(["1", "0", "0%", "0", "0"]);
});

test("old results are sorted by their origin, and one from a trivial board is not the best", async ({
  page,
  player,
}) => {
  const results = [{}, { origin: "daily", won: false, eligible: false }, { bbbv: 1, time_ms: 0 }].map(
    (changes, index) => ({
      ...sample("result"),
      ...{ id: `${index}`.repeat(16), ended_at: index, time_ms: 9000, ...changes },
    }),
  );
  await player.open();
  await dropFile(page, JSON.stringify({ ...sample("export"), game: null, collections: { results } }));
  await expect(notices(page)).toContainText("3 new results");
  await expectTotals(page, "2 2 100% 2 2");
  await expect(page.locator("tbody td:first-of-type")).toHaveText(["9.000"]);
});

test("a win after a look at another tab extends the streak, and says why it has no time", async ({ page, player }) => {
  await player.open();
  await startGame(player, "intermediate");
  await glanceAt(page);
  await solve(player);
  await expect(afterGame(page).getByText("the game was paused or left. The streak counts")).toBeInViewport();
  await expectTotals(page, "1 1 100% 1 1");
  await expect(view(page)).toContainText("No times yet");
});

test("a random board that its first click wins sets no record", async ({ page, player }) => {
  await player.open("?seed=59904");
  const save = await saveOf(player);
  save[9] = 0; // The origin: random.
  await load(player, resealed(save));
  await player.click(4, 4);
  await expect(afterGame(page)).toContainText("too few clicks");
  expect(await player.summary()).toMatchObject({ origin: "random", bbbv: 1, time_ms: 0, eligible: false });
  await expectTotals(page, "1 1 100% 1 1");
  await expect(view(page)).toContainText("No times yet");
  await expect(notices(page)).toBeEmpty();
});

test("the header promises nothing of a shared board, and comes back with the next", async ({ page, player }) => {
  await player.open("?layout=*./..");
  await player.call("reveal", 1, 1);
  await choose(page, "Share this board");
  const { hash } = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await player.open();
  await follow(page, hash);
  await expect(boardName(page)).toHaveText("Shared board");
  await expect(kindShown(page)).toHaveText("Classic");
  await button(page, "New game").click();
  await expect(kindShown(page)).toHaveText("No guessing");
  await expect(boardName(page)).toBeEmpty();
});

test("a shared board and a retried one have their own size and kind in the header", async ({ page, player }) => {
  const expectNamed = async (name) => {
    await expect(page.locator(".choice-button")).toHaveText(`${name} Intermediate Medium logic`);
    await expect(page.locator("header [aria-pressed=true]")).toHaveText("Intermediate");
  };
  await player.open();
  await player.call("newGame", { level: "intermediate", logic: "medium" });
  await player.call("reveal", 8, 8);
  await choose(page, "Share this board");
  const { hash } = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await player.call("newGame", { level: "expert" });
  await follow(page, hash);
  await expectNamed("Shared board");
  await solve(player);
  await fromReview(page, "Race this game");
  await expectNamed("Retried board");
  await page.setViewportSize({ width: 320, height: 568 });
  for (const part of [".board-name", ".chosen-size", ".chosen-kind"]) await expect(page.locator(part)).toBeVisible();
});

test("only all is 100%, and only none is 0% @long", async ({ page, player }) => {
  await player.open();
  const games = (count, change) => Array(count).fill(change);
  const expert = { level: "expert", rows: 16, cols: 30, mines: 99 };
  const results = [...games(199, {}), { won: false }, expert, ...games(200, { ...expert, won: false })];
  await bringIn(page, { results: resultsOf(...results) });
  await expectTotalsOf(page, ["Beginner", "No guessing"], "200 199 >99% 0 199");
  await expectTotalsOf(page, ["Expert", "No guessing"], "201 1 <1% 0 1");

  const oneCellLeft = { layout: [`${".".repeat(250)}*.*`] };
  await player.play([["newGame", oneCellLeft], ["reveal", 0, 0], ["newGame"], ["reveal", 0, 251]]);
  await player.play([["newGame"], ["reveal", 0, 0], ["reveal", 0, 250]]);
  await expect(afterGame(page)).toContainText("Cleared>99%");
  await choose(page, "Back to your game");
  await expect(page.getByRole("dialog").locator("small")).toHaveText([/^<1% open/, /^>99% open/]);
});

test("the odds end with the game on the page, and an embed's own attribute stays", async ({ page, player }) => {
  await player.open();
  await startGame(player);
  await choose(page, "Show odds");
  await finish(player, "won");
  expect((await player.summary()).assisted).toBe(false);
  await player.host("odds");
  await button(page, "New game").click();
  await expect(player.element).toHaveAttribute("odds");
});

test("Review says that a saved game had help", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.play([["reveal", 0, 0], ["reveal", 0, 2], ["undo"]]);
  await player.clear(WALL);
  await button(page, "Review").click();
  const download = await exportAs(page, "EVF");
  await goTo(page, "");
  await dropFile(page, [...readFileSync(await download.path())], "game.evf");
  await expect(page.locator(".study .about")).toContainText("with help");
});

test.describe("the clock", () => {
  test.beforeEach(async ({ page, player }) => {
    await freezeTime(page);
    await player.open(`?layout=${WALL}`);
  });

  test("of a save from the core starts at the game's own time", async ({ page, player }) => {
    await player.element.evaluate(async (game, layout) => {
      const core = await import(new URL("core.js", location.href));
      await core.default();
      const handle = core.new_game({ layout });
      core.reveal(handle, 0, 0);
      await game.load(core.save_game(handle));
    }, WALL.split("/"));
    await page.clock.runFor(2000);
    expect(await player.summary()).toMatchObject({ time_ms: 2000, clicks: 1 });
  });

  test("of a position waits for a move, and counts only the player's clicks", async ({ page, player }) => {
    await dropFile(page, "4x2x2\n1M?H\n1HHH\n", "a.mine");
    await button(page, "Play from here").click();
    await expectPlay(page);
    await page.clock.runFor(5000);
    await player.call("reveal", 1, 1);
    await page.clock.runFor(7000);
    await player.play(
      [
        [1, 2],
        [1, 3],
        [0, 3],
      ].map((cell) => ["reveal", ...cell]),
    );
    await expect(player.message).toContainText("You won in 7.0 seconds");
    expect((await player.summary()).clicks).toBe(4);
  });

  test("stops behind Review, and that of a replay played on waits for a move", async ({ page, player }) => {
    await player.call("reveal", 0, 0);
    await dropFile(page, REPLAY);
    await button(page, "Next move").press("Home");
    await button(page, "Next move").click();
    await page.clock.runFor(5000);
    expect((await player.summary()).time_ms).toBe(0);
    await button(page, "Play from here").click();
    await expectPlay(page);
    await page.clock.runFor(5000);
    expect([await player.sees(0, 0), (await player.summary()).time_ms]).toEqual([true, 1000]);
    await player.call("reveal", 0, 2);
    await page.clock.runFor(500);
    expect((await player.summary()).time_ms).toBe(1500);
  });

  test("goes on from the time shown when a loss is undone", async ({ page, player }) => {
    await player.call("reveal", 0, 0);
    await page.clock.runFor(3000);
    await player.call("reveal", 0, 2);
    await page.clock.runFor(7000);
    await player.call("undo");
    expect((await player.summary()).time_ms).toBe(3000);
  });
});
