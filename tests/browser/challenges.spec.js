import { expectAccessible } from "./axe.js";
import { cardButton, gap, intro, openInTurn, pinned, plainly, ROW, send } from "./challenge-support.js";
import {
  blunder,
  button,
  choose,
  dropFile,
  exportFile,
  finish,
  follow,
  fromReview,
  goTo,
  importFile,
  notices,
  REPLAY,
  sample,
  solve,
  startGame,
  view,
} from "./page-support.js";
import { paste, phone } from "./places-support.js";
import { expect, freezeTime, Player, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const rows = (page) => plainly(view(page).locator(".results tr"));

async function profile(browser, baseURL, options) {
  const page = await (await browser.newContext({ baseURL, reducedMotion: "reduce", ...options })).newPage();
  await freezeTime(page);
  return { page, player: new Player(page) };
}

test("a link goes round three players and comes back as their table", async ({ page, player, browser, baseURL }) => {
  await freezeTime(page);
  await player.open(`?layout=${ROW}`);
  await player.call("reveal", 0, 1);
  await openInTurn({ page, player }, [400, 400, 14_800, 400]);
  const first = await send(page, cardButton(page, 2), "<b>Ana</b>");
  expect(first).toMatch(/^http\S+\/#challenge=[\w-]+$/);

  const boris = await profile(browser, baseURL, { ...phone(320, 568), locale: "ru", timezoneId: "Europe/Moscow" });
  await boris.player.open();
  const ownGame = await startGame(boris.player);
  await boris.page.goto(`${first.slice(0, -9)}%0A${first.slice(-9)}.`);
  await plainly(intro(boris.page)).toEqual(["<b>Ana</b> бросает вам вызов. Время соперника: 16,0 с"]);
  expect(await boris.player.summary()).toMatchObject({ origin: "shared", start: [0, 1] });
  const place = await boris.player.centre(0, 1);
  await boris.page.touchscreen.tap(place.x, place.y);
  await boris.player.state();
  await openInTurn(boris, [2000, 2000]);
  await plainly(gap(boris.page)).toEqual(["Вы отстаёте на 3,2 с"]);
  expect([await boris.player.cells(), await boris.player.centre(0, 1)]).toEqual([["#2#2#2####"], place]);
  await openInTurn(boris, [2000], [7]);
  await plainly(gap(boris.page)).toEqual(["Вы впереди на 9,6 с"]);
  await openInTurn(boris, [2000], [9]);
  await plainly(boris.page.locator(".race-verdict b")).toEqual(["Вы быстрее на 8,0 с."]);
  const second = await send(boris.page, cardButton(boris.page, 2), "Борис");
  await cardButton(boris.page, 1).click();
  await expect.poll(() => boris.player.cells()).toEqual(ownGame);

  const third = await profile(browser, baseURL, { ...phone(700, 360), locale: "ja", timezoneId: "Asia/Tokyo" });
  await third.page.goto(second);
  await expect(intro(third.page)).toContainText("8.0秒");
  await third.player.play([["reveal", 0, 1], ["pause"], ["resume"], ["hint"]]);
  await openInTurn(third, [500], [0]);
  await expect(third.page.locator(".race-verdict")).toContainText("3人中3位");
  const last = await send(third.page, cardButton(third.page, 2));

  await page.goto(last);
  const table = ["1 Борис 8.0 s", "2 You 16.0 s", "3 A friend 20% cleared in 0.5 s with help · paused"];
  await rows(page).toEqual(table);
  await view(page).getByRole("button", { name: "Борис" }).click();
  await plainly(view(page).locator(".leads span")).toEqual([
    "You go ahead at 0.4 s. On sheer speed.",
    "Борис goes ahead at 6.0 s. You opened nothing for 14.8 s. The next move was a guess.",
  ]);
  await expect(view(page).locator(".pace-graph polyline")).toHaveCount(2);
  await view(page).locator(".leads button").last().click();
  const lanes = plainly(view(page).locator("figcaption"));
  await lanes.toEqual(["You 60%", "Борис 80%"]);
  await button(page, "Next move").click();
  await lanes.toEqual(["You 60%", "Борис 100%"]);
  await page.goto(second);
  await rows(page).toEqual(table);
  await button(page, "Race again").click();
  await expect(intro(page)).toContainText("8.0");
  await player.call("reveal", 0, 1);
  await openInTurn({ page, player }, [100, 100, 100, 100]);
  await expect(page.locator(".card")).toContainText(/You win by 7\.6.*your earlier result stands\./);
  await button(page, "Head to head").click();
  await rows(page).toEqual(table);
  await expect(view(page).locator(".contest-verdict")).toContainText("You win by 7.6");
  await plainly(view(page).locator(".leads b:not(.badge)")).toEqual(["You go ahead at 0.1 s."]);
  await goTo(page, "you");
  await plainly(view(page).locator(".friend-scores tbody tr")).toEqual(["Борис 0 1 0"]);
  for (const other of [boris, third]) await other.page.context().close();
});

test("a bad link changes nothing, and the ghost hides and outlasts a reload", async ({ page, player }) => {
  await player.open();
  const own = await startGame(player);
  const link = pinned("table");
  for (const [fragment, cause] of [
    [link.slice(0, -12), "cut short"],
    [link.replace(/.(?=.{9}$)/, "_"), "characters have changed"],
    [link.replace("=AQ", "=Ag"), "newer version"],
    [link + "A".repeat(20_000), "too long"],
  ]) {
    await follow(page, fragment);
    await expect(notices(page), cause).toContainText(cause);
  }
  expect(await player.cells()).toEqual(own);
  expect(await page.evaluate(() => localStorage["minesweeper.race"])).toBeUndefined();

  await paste(page, `Beat this! ${page.url()}${link}`);
  await plainly(intro(page)).toEqual(["Ana challenges you. Time to beat: 16.0 s"]);
  await player.click(0, 1);
  await button(page, "Hide the ghost").click();
  await expect(player.grid).toBeFocused();
  await player.reload();
  await expect(button(page, "Show the ghost")).toBeVisible();
  await expect(gap(page)).toBeHidden();
  await button(page, "Show the ghost").click();
  await expect(gap(page)).toBeVisible();
  await goTo(page, "analyse/challenge/00034c410f948f47");
  await expect(view(page)).toContainText("It is your turn.");
  await expect(view(page).getByRole("grid")).toHaveCount(0);
  await button(view(page), "Play").click();
  await expect(gap(page)).toBeVisible();
  expect(await player.cells()).toEqual(["#2########"]);
});

test("a daily link is the friend's own daily, and goes to the share sheet", async ({ page, player }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await player.open(pinned("daily"));
  await expect(intro(page)).toContainText("34.2");
  await solve(player);
  await expect(page.locator(".honours")).toContainText("First try, no help");
  await button(page, "Send back").click();
  await expect(page.locator("dialog .primary")).toBeFocused();
  await page.keyboard.press("Enter");
  expect((await page.evaluate(() => window.shared)).text).toMatch(
    /^Minesweeper daily #359 ⭐\nWon in [\d.]+ s, without help\.\n[🟩🟨🟥]{10}\n🔥 Streak: 1 day\.\nhttp\S+#challenge=[\w-]+$/u,
  );
  await expect(page.getByRole("dialog")).toContainText("2 players");
});

test("a file and the best time can be raced", async ({ page, player }) => {
  await player.open();
  await dropFile(page, REPLAY);
  await button(page, "Race this game").click();
  await plainly(intro(page)).toEqual(["Race the replay. To beat: 75% cleared in 6.0 s · <img src=x>"]);
  await player.clear("*..*..", (row, col) => player.call("reveal", row, col));
  await button(page, "Head to head").click();
  await expect(view(page)).toContainText("You come first.");
  await expect(view(page).getByRole("grid")).toHaveCount(2);

  await goTo(page, "");
  await choose(page, "Race your best time");
  await expect(intro(page)).toContainText("Your first timed win");
  const { time_ms } = await finish(player, "won");
  await button(page, "Play again").click();
  await expect(intro(page)).toContainText(`Your best time to beat: ${(Math.floor(time_ms / 100) / 10).toFixed(1)}`);
  await startGame(player, "intermediate");
  await expect(gap(page)).toHaveCount(0);
  await player.play([
    ["newGame", { no_guess: true }],
    ["reveal", 4, 4],
  ]);
  await expect(gap(page)).toHaveText(/ahead|behind|Neck and neck/);
  expect(await player.summary()).toMatchObject({ origin: "random", assisted: false });
});

test("a second go at a board is told, however the board came @long", async ({ page, player, browser, baseURL }) => {
  await player.open();
  await startGame(player);
  await choose(page, "Share this board");
  const board = await page.locator("dialog textarea").inputValue();
  await page.goto(board);
  await expect.poll(async () => (await player.summary()).origin).toBe("shared");
  await solve(player);
  const friend = await profile(browser, baseURL);
  await friend.page.goto(await send(page, cardButton(page, 2)));
  await expect(intro(friend.page)).toContainText("(not the first try)");
  await friend.page.context().close();
});

test("a lost game of one's own can be raced @long", async ({ page, player }) => {
  await player.open();
  await startGame(player);
  await blunder(player);
  await fromReview(page, "Race this game");
  await expect(intro(page)).toContainText("To beat");
  await solve(player);
  await expect(page.locator(".race-verdict")).toContainText("You come first. The ghost:");
  await expect(cardButton(page, 2)).toHaveText("Share");
});

test("challenges are imported, merged, exported and removed @long", async ({ page, player }) => {
  await player.open(pinned("table"));
  await expect(intro(page)).toBeVisible();
  await goTo(page, "you/settings");
  const file = { ...sample("export", 2), challenges: [sample("challenge")] };
  await importFile(page, { ...file, challenges: [{ ...sample("challenge"), runs: "AQ" }] });
  await expect(notices(page)).toContainText("damaged");
  await importFile(page, file);
  await expect(notices(page)).toContainText("Imported");
  await page.getByLabel(/Language|Sprache|Langue|Idioma|语言|言語|Язык/).selectOption("en");
  expect((await exportFile(page)).challenges).toMatchObject([{ own: [expect.any(Number), 3] }]);
  await goTo(page, "you/friends");
  const scores = plainly(view(page).locator(".friend-scores tbody tr"));
  await scores.toEqual(["Ana 0 1 0", "Борис 1 0 0"]);
  await expectAccessible(page);
  await button(page, "Remove this challenge").click();
  await scores.toEqual([]);
  await button(notices(page), "Undo").click();
  await view(page).locator(".challenge-list a").click();
  await expect(view(page).locator(".results .own")).toContainText(/^2You3\.2.*not the first try$/);
  await expect(view(page).locator(".leads li")).not.toHaveCount(0);
  await expectAccessible(page);
});

test("the stored race opens, and a database of version 2 gets its challenges @long", async ({ page, player }) => {
  await page.goto("icon.svg");
  await page.evaluate(async (race) => {
    localStorage["minesweeper.race"] = JSON.stringify(race);
    const request = indexedDB.open("minesweeper", 2);
    request.onupgradeneeded = () => {
      const plays = request.result.createObjectStore("plays", { keyPath: "id" });
      for (const list of "results replays unfinished longest with_motion on_board history games wins lasted in_import".split(
        " ",
      ))
        plays.createIndex(list, `places.${list}`);
      for (const name of ["sums", "set_aside"]) request.result.createObjectStore(name);
      request.result.createObjectStore("digests", { keyPath: "id" });
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }, sample("race"));
  await player.open();
  await expect(intro(page)).toContainText("Your first timed win");
  await follow(page, pinned("table"));
  await player.reload();
  await expect(intro(page)).toContainText("16.0");
  await player.click(0, 1);
  await expect(button(page, "Show the ghost")).toBeVisible();
});
