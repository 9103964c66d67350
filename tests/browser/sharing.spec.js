import { Buffer } from "node:buffer";
import { expectAccessible } from "./axe.js";
import {
  blunder,
  boardName,
  button,
  choose,
  exportFile,
  follow,
  goTo,
  kindShown,
  notices,
  pick,
  view,
} from "./page-support.js";
import { link } from "./places-support.js";
import { expect, freezeTime, longUnless, test, WALL } from "./support.js";

test.use({ reducedMotion: "reduce" });

const field = (page) => page.locator("dialog textarea");
const origin = (player) => expect.poll(async () => (await player.summary()).origin);

async function linkToWall({ page, player }) {
  await player.open(`?layout=${WALL}`);
  await player.call("reveal", 0, 0);
  await choose(page, "Share this board");
  return field(page).inputValue();
}

async function startOwnGame(player) {
  await player.open();
  await player.call("newGame", { level: "expert", seed: 3 });
  return (await player.call("reveal", 4, 4)).cells;
}

test("a board cannot be shared before the first click", async ({ page, player }) => {
  await player.open();
  await page.locator(".menu-button").click();
  await expect(link(page, "How to play")).toBeVisible();
  await expect(button(page, "Share this board")).toHaveCount(0);
});

test("a link opens its board, survives a reload and keeps the player's game", async ({ page, player }) => {
  const link = await linkToWall({ page, player });
  const own = await startOwnGame(player);
  await page.goto("about:blank");
  await page.goto(`${link}%20`);
  await expect(boardName(page)).toHaveText("Shared board");
  await expect(page).not.toHaveURL(/#/);
  expect(await player.summary()).toMatchObject({ origin: "shared", start: [0, 0] });
  const { cells } = await player.call("reveal", 0, 0);
  await player.reload();
  expect(await player.cells()).toEqual(cells);
  await choose(page, "Back to your game");
  await page.getByRole("dialog").getByRole("button", { name: "Seeded board" }).click();
  await expect.poll(() => player.cells()).toEqual(own);
  expect((await player.summary()).paused).toBe(true);
  await player.element.getByRole("button", { name: "Back to your game" }).click();
  await expect.poll(() => player.cells()).toEqual(cells);
});

test("the link is copied, shared, or selected if the clipboard is refused", async ({ page, player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const url = await linkToWall({ page, player });
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  await page.getByRole("button", { name: "Share…" }).click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url });
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("dialog")).toContainText("refused the clipboard");
  expect(await field(page).evaluate((field) => field.selectionEnd - field.selectionStart)).toBe(url.length);
  await expectAccessible(page);
});

test("a bad link names its fault and changes nothing", async ({ page, player }) => {
  const { hash } = new URL(await linkToWall({ page, player }));
  const own = await startOwnGame(player);
  for (const [fragment, cause] of [
    [hash.slice(0, -5), "cut short"],
    ["#board=", "cut short"],
    [hash.replace(/=../, "=fw"), "newer version"],
    [`#board=${Buffer.from([2, 9, 1, 2, 0, 0, 0, 0, 0, 0]).toString("base64url")}`, "newer version"],
    [`${hash.slice(0, 15)}zz${hash.slice(17)}`, "characters have changed"],
    ["#board=%E0%A4%A", "characters have changed"],
    ["#daily=<b>2026-02-30</b>", "not a real one"],
  ]) {
    await follow(page, fragment);
    await expect(notices(page), fragment).toContainText(cause);
    await notices(page).getByRole("button").click();
  }
  await player.reload();
  expect(await player.cells()).toEqual(own);
});

test("every unfinished game is kept and exported, and the last 10 and the 10 longest are listed @long", async ({
  page,
  player,
}) => {
  await freezeTime(page);
  await player.open();
  // Each is shorter than the one before, except for the fifth, which is neither long nor recent.
  for (let index = 0; index < 24; index++) {
    await player.play([
      ["newGame", { level: "expert", seed: index }],
      ["reveal", 4, 4],
    ]);
    await page.clock.runFor(index === 4 ? 0 : (30 - index) * 1000);
  }
  // Or the last game would gain real time.
  await player.play([["pause"]]);
  await page.clock.resume();
  await follow(page, "#daily=2026-12-25");
  await goTo(page, "you/settings");
  expect((await exportFile(page)).plays).toHaveLength(24);
  await goTo(page, "");
  await page.locator(".menu-button").click();
  await page.locator(".menu li").getByText("Back to your game").click();
  const games = page.getByRole("dialog", { name: "Back to your game" }).locator("li button");
  await expect(games.first()).toContainText(/Seeded board · 16 × 30.*\d+% open after \d+ s/);
  const seconds = (await games.allTextContents()).map((game) => Number(/after (\d+) s/.exec(game)[1]));
  expect(seconds).toEqual([7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 21, 22, 23, 24, 25, 27, 28, 29, 30]);
  await expectAccessible(page);
  await games.last().click();
  await expect.poll(async () => (await player.state()).status).toBe("playing");
});

test.describe("a day ahead of UTC", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily board is the device's, is not restarted and has a result", async ({ page, player }) => {
    await page.clock.setFixedTime("2026-12-24T20:00:00Z");
    await player.open();
    await button(page, "Daily").click();
    await expect(boardName(page)).toHaveText("Daily Dec 25, 2026");
    const { cells } = await player.call("reveal", 8, 8);
    await goTo(page, "you/calendar");
    await button(page, "Play").click();
    expect(await player.cells()).toEqual(cells);
    await follow(page, "#daily=2026-01-01");
    await follow(page, "#daily=2026-12-25");
    expect(await player.cells()).toEqual(cells);
    await player.element.evaluate(async (game) => {
      for (let cell = 0; game.state.status === "playing"; cell++) await game.reveal(cell >> 4, cell % 16);
    });
    await button(page, "Share").click();
    await expect(field(page)).toHaveValue(
      /^Minesweeper daily #359\nHit a mine at \d+%, after [\d.]+ s, without help\. With a pause\.\n[🟩🟨🟥]*💥⬜*\nhttp\S+\/#challenge=[\w-]+$/u,
    );
    await expectAccessible(page);
  });
});

for (const [kind, label] of Object.entries({ no_guess: "No guessing", strict: "Strict" })) {
  test(`the daily board leaves "${label}" chosen${longUnless(kind === "strict")}`, async ({ page, player }) => {
    await player.open();
    await pick(page, label);
    for (const name of ["Expert", "New game"]) {
      await follow(page, "#daily=2026-12-25");
      await player.reload();
      await origin(player).toBe("daily");
      await expect(kindShown(page)).toHaveText("No guessing");
      await page.getByRole("button", { name }).click();
      await expect.poll(() => player.summary()).toMatchObject({ origin: "random", kind });
    }
  });
}

test.describe("with a new game dealt while its code loads", () => {
  async function overtake({ page, player }, ask) {
    await player.open("?level=expert&seed=1");
    let release;
    const held = new Promise((done) => (release = done));
    await page.route(/(full-\w+\.wasm|analyse-\w+\.js)/, (route) => held.then(() => route.continue()));
    await player.call("reveal", 8, 8);
    await blunder(player);
    await ask();
    await player.call("newGame", { level: "beginner" });
    release();
  }

  test("sharing gives the board that was asked for", async ({ page, player }) => {
    await overtake({ page, player }, () => choose(page, "Share this board"));
    await page.goto(await field(page).inputValue());
    await expect.poll(async () => (await player.state()).cols).toBe(30);
  });

  test("Review shows the game that was asked for", async ({ page, player }) => {
    await overtake({ page, player }, () => button(page, "Review").click());
    await expect(view(page).getByRole("grid")).toHaveAttribute("aria-colcount", "30");
  });
});

test("a menu that has outlived its game does not blame the download", async ({ page, player }) => {
  await player.open("?seed=1");
  await player.call("reveal", 4, 4);
  await page.locator(".menu-button").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await player.call("newGame", {});
  await page.getByRole("button", { name: "Share this board" }).click();
  await expect(notices(page)).toContainText("Open a cell first");
});
