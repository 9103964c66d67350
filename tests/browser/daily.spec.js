// The daily board's streak and calendar.

import { expectAccessible } from "./axe.js";
import {
  blunder,
  boardName,
  button,
  choose,
  dailyName,
  dailyWarning,
  dropFile,
  exportFile,
  follow,
  goTo,
  sample,
  solve,
} from "./page-support.js";
import { phone } from "./places-support.js";
import { bringIn, resultsOf, THEMES } from "./results-support.js";
import { expect, longUnless, Player, test } from "./support.js";

test.use({ reducedMotion: "reduce", timezoneId: "Pacific/Auckland" });

/** An hour of a day in December 2026, in Auckland. */
const at = (day, time = "12:00") => Date.parse(`2026-12-${day}T${time}:00+13:00`);
const calendar = (page) => page.locator(".view.calendar");
const card = (page) => page.getByRole("region", { name: "Result" });
const dailyButton = (page) => page.locator(".daily-button");
const day = (page, name) => calendar(page).getByRole("gridcell", { name });

/** @param changes For each day of December 2026, how its result differs from a win at noon. */
const dailies = (changes) =>
  resultsOf(
    ...Object.entries(changes).map(([day, change]) => ({
      ...{ origin: "daily", date: `2026-12-${day}`, ended_at: at(day), utc_offset: 780, assisted: false },
      ...change,
    })),
  );

async function start({ page, player }, changes, now = at(25)) {
  await page.clock.setFixedTime(now);
  await player.open();
  await bringIn(page, { results: dailies(changes) });
}

/** Checks the streak and the best streak, and how some days are named. */
async function expectCalendar(page, streaks, ...days) {
  await goTo(page, "you/calendar");
  await expect(calendar(page).locator("div:not(:last-child) > dd")).toHaveText(streaks.split(" "));
  for (const name of days) await expect(day(page, name)).toBeVisible();
  await goTo(page, "");
}

async function playToday(page, date = "2026-12-25") {
  await follow(page, `#daily=${date}`);
  await expect(boardName(page)).toHaveText(dailyName(date));
}

test("today's first try earns a star, a lost repeat leaves it, and it is shared", async ({ page, player }) => {
  await start({ page, player }, { 23: {}, 24: {} });
  await expectCalendar(page, "2 2", "December 25, 2026: Not played");
  await playToday(page);
  await solve(player);
  await expect(card(page)).toContainText("Daily streak3");
  await page.clock.setFixedTime(at(25, "13:00"));
  await player.call("newGame");
  await playToday(page);
  await expect(dailyWarning(page)).toContainText("already won");
  await blunder(player);
  await expectCalendar(page, "3 3", "December 25, 2026: Won at the first try");
  await goTo(page, "you/calendar");
  await button(calendar(page), "Share result").click();
  await expect(page.locator("dialog textarea")).toHaveValue(/⭐\nWon in .*\n.*\n🔥 Streak: 3 days\.\nhttp/);
});

test("a past day is played from the calendar, and fills no gap in the streak", async ({ page, player }) => {
  await start({ page, player }, { 22: {}, 24: {} });
  await goTo(page, "you/calendar");
  await day(page, "December 23,").click();
  await button(calendar(page), "Play").click();
  await expect(boardName(page)).toHaveText(dailyName("2026-12-23"));
  await solve(player);
  await expectCalendar(page, "1 1", "December 23, 2026: Won on another day");
});

test("a first try that is left can be carried on, in another tab too", async ({ context, page, player }) => {
  await start({ page, player }, { 24: {} });
  await playToday(page);
  const other = new Player(await context.newPage());
  await other.open();
  await playToday(other.page);
  const { cells } = await player.call("reveal", 8, 8);
  await player.call("newGame");
  await playToday(page);
  expect(await player.cells()).toEqual(cells);
  await expect.poll(() => other.cells()).toEqual(cells);
  await other.call("resume");
  await solve(other);
  await expect(card(other.page)).toContainText("Daily streak2");
  await expectCalendar(page, "2 2", "December 25, 2026: Won at the first try");
});

function noteLostFirstTry(page) {
  return page.addInitScript(() => {
    localStorage["minesweeper.first-tries"] = JSON.stringify({
      version: 1,
      plays: { "2026-12-25": "5eed000000000000" },
    });
  });
}

test("a first try that is no longer kept leaves another the day, without the star", async ({ page, player }) => {
  await noteLostFirstTry(page);
  await start({ page, player }, { 24: {} });
  await playToday(page);
  await solve(player);
  await expect(card(page)).toContainText("Daily streak2");
  await expect(card(page).locator(".honours")).toHaveCount(0);
  await expectCalendar(page, "2 2", /December 25, 2026: Won$/);
});

/** Whatever reads every result first looks for those of earlier releases. That look waits for `window.freeDisk`. */
function stallResults() {
  const freed = new Promise((done) => (window.freeDisk = done));
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    const request = open.call(this, name, ...rest);
    const listen = request.addEventListener.bind(request);
    if (name === "minesweeper.results" && !localStorage["minesweeper.first-tries"])
      request.addEventListener = (type, hear) =>
        listen(type, type === "error" ? (event) => freed.then(() => hear(event)) : hear);
    return request;
  };
}

test("a link's board takes a click while the results are read, and its warning follows", async ({ page, player }) => {
  await noteLostFirstTry(page);
  await page.addInitScript(stallResults);
  await player.open("#daily=2026-01-25");
  await expect(boardName(page)).toHaveText(dailyName("2026-01-25"));
  await player.click(8, 8);
  expect((await player.state()).status).toBe("playing");
  await expect(dailyWarning(page)).toHaveCount(0);
  await page.evaluate(() => window.freeDisk());
  await expect(dailyWarning(page)).toContainText("only within a day of its date");
});

test("a day stays on time over midnight and in another time zone, and an old one goes by the device's", async ({
  page,
  player,
}) => {
  await start(
    { page, player },
    {
      21: { utc_offset: undefined, assisted: undefined, eligible: true },
      22: { ended_at: at(23, "00:01"), time_ms: 90_000 },
      // The evening of the 23rd in California.
      23: { ended_at: at(24, "17:00"), utc_offset: -480 },
      24: { assisted: true, ended_at: at(24, "18:00") },
    },
  );
  await expectCalendar(page, "4 4", /December 24, 2026: Won$/);
});

test.describe("a win of the first release, which has no date", () => {
  test.use({ timezoneId: "UTC" });
  const { results, replays } = sample("daily-win");

  test.beforeEach(async ({ page, player }) => {
    await page.clock.setFixedTime(results[0].ended_at + 120_000);
    await player.open();
  });

  for (const [when, files] of Object.entries({ with: [], after: [{ results }] })) {
    test(`gets it from a replay that comes ${when} it, and is the day's first try${longUnless(when === "with")}`, async ({
      page,
      player,
    }) => {
      for (const file of files) await bringIn(page, file);
      await expectCalendar(page, "0 0", "December 29, 2026: Not played");
      await bringIn(page, { results, replays });
      await expectCalendar(page, "1 1", "December 29, 2026: Won");
      await player.reload();
      await playToday(page, "2026-12-29");
      await expect(dailyWarning(page).getByRole("button", { name: "Share result" })).toBeVisible();
    });
  }

  test("stays as it is if its replay is damaged", async ({ page }) => {
    await bringIn(page, { results, replays: [{ ...replays[0], game: "AAAA" }] });
    await expectCalendar(page, "0 0", "December 29, 2026: Not played");
    await goTo(page, "you/settings");
    const { plays, set_aside } = await exportFile(page);
    const { id, ended_at, origin, won, time_ms, clicks, bbbv } = results[0];
    const result = { ended_at, origin, won, time_ms, clicks, bbbv, date: null };
    expect(plays).toMatchObject([{ id, ending: { result } }]);
    expect(Object.values(set_aside).join()).toContain('"game":"AAAA"');
  });
});

test("an import of an earlier try takes the star, and leaves the day", async ({ page, player }) => {
  await start({ page, player }, { 23: {}, 24: {} });
  await expectCalendar(page, "2 2");
  await bringIn(page, { results: dailies({ 24: { id: "f".repeat(16), won: false, ended_at: at(24, "08:00") } }) });
  await expectCalendar(page, "2 2", /December 24, 2026: Won$/);
});

test("tomorrow's board counts, and is still there next morning. One further off warns", async ({ page, player }) => {
  await start({ page, player }, { 24: {}, 25: {} }, at(25, "21:00"));
  await playToday(page, "2026-12-27");
  await expect(dailyWarning(page)).toContainText("only within a day of its date");
  await playToday(page, "2026-12-26");
  await solve(player);
  await expect(card(page)).toContainText("First try, no help");
  await page.clock.setFixedTime(at(26, "08:00"));
  await player.reload();
  await expect(dailyButton(page)).toHaveAccessibleDescription("Streak: 3 days. You have won today's board.");
});

test("a day that was skipped at the date line can be made up", async ({ page, player }) => {
  await start({ page, player }, { 22: {}, 23: {} });
  await expect(dailyButton(page)).toHaveAccessibleDescription("Streak: 2 days. Today's board is waiting.");
  await dailyButton(page).click();
  await expect(dailyWarning(page)).toContainText("Win yesterday's board today");
  await solve(player);
  await card(page).getByRole("link", { name: "Win yesterday's board today for a streak of 4" }).click();
  await expect(boardName(page)).toHaveText(dailyName("2026-12-24"));
  await solve(player);
  await expect(card(page)).toContainText("Daily streak4");
});

test("after a loss, Play again is another try at the day, and a win with a hint counts", async ({ page, player }) => {
  await start({ page, player }, { 24: {} });
  await playToday(page);
  await blunder(player);
  await expect(card(page)).toContainText("Win it at any try");
  await expect(dailyButton(page)).toHaveAccessibleDescription("Streak: 1 day. Today's board is waiting.");
  await button(page, "Play again").click();
  await expect.poll(() => player.summary()).toMatchObject({ date: "2026-12-25", endings: 0 });
  await player.call("hint");
  await solve(player);
  await expect(card(page)).toContainText("Daily streak2");
  await expect(dailyButton(page).locator("small")).toHaveText("2");
  await expect(dailyButton(page)).not.toHaveClass(/waiting/);
});

test("a win after an undo counts for the day, and travels in an export", async ({ browser, baseURL, page, player }) => {
  await start({ page, player }, { 24: {} });
  await playToday(page);
  await player.call("reveal", 8, 8);
  await blunder(player);
  await expect(card(page)).toContainText("Win it at any try");
  await button(page, "Undo").click();
  await solve(player);
  await expect(card(page)).toContainText("Daily streak2");
  await goTo(page, "you/settings");
  const exported = JSON.stringify(await exportFile(page));

  const other = new Player(await browser.newPage({ baseURL, timezoneId: "Pacific/Auckland" }));
  await other.page.clock.setFixedTime(at(25));
  await other.open();
  await dropFile(other.page, exported);
  await expect(dailyButton(other.page)).toHaveAccessibleDescription("Streak: 2 days. You have won today's board.");
  await other.page.close();
});

test("the button follows the date on a page that is left open", async ({ page, player }) => {
  await page.clock.install({ time: at(25, "23:50") });
  await player.open();
  await expect(dailyButton(page)).toHaveClass(/waiting/);
  await dailyButton(page).click();
  await expect(dailyButton(page)).toHaveAccessibleName("Calendar");
  await solve(player);
  await expect(dailyButton(page)).not.toHaveClass(/waiting/);
  await page.clock.fastForward("11:00");
  await expect(dailyButton(page)).toHaveAccessibleName("Daily");
  await expect(dailyButton(page)).toHaveAccessibleDescription("Streak: 1 day. Today's board is waiting.");
  await dailyButton(page).click();
  await expect(boardName(page)).toHaveText(dailyName("2026-12-26"));
});

test("daily games have statistics of their own, in which only a first try sets a time", async ({ page, player }) => {
  const days = { 22: { time_ms: 70_000 }, 23: { time_ms: 5000, restarted: true }, 24: { time_ms: 60_000 } };
  await start({ page, player }, days);
  await goTo(page, "you");
  await expect(page.getByLabel("Kind of game").locator(":checked")).toHaveText("Daily board");
  await expect(page.locator(".totals dd")).toHaveText(["3", "3", "100%", "3", "3"]);
  await expect(page.locator(".record-tile b").first()).toHaveText("60.000");
});

test("sharing the daily board gives the day's own link", async ({ page, player }) => {
  await start({ page, player }, { 24: {} });
  await playToday(page);
  await choose(page, "Share this board");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/\/#daily=2026-12-25$/);
});

test("the calendar deals a day's board again while its result is on the table", async ({ page, player }) => {
  await start({ page, player }, { 24: {} });
  await playToday(page);
  await solve(player);
  await goTo(page, "you/calendar");
  await button(calendar(page), "Play again").click();
  await expect(dailyWarning(page)).toContainText("already won");
  expect((await player.state()).status).toBe("ready");
});

test("the keys move by day, week and month, stop at today, and play", async ({ page, player }) => {
  await start({ page, player }, { 24: {} });
  await goTo(page, "you/calendar");
  await button(page, "Next month").press("Tab");
  await expect(day(page, "December 25,")).toBeFocused();
  await expect(day(page, "December 26, 2026: Still to come")).toHaveAttribute("aria-disabled", "true");
  await expect(button(page, "Next month")).toBeDisabled();
  for (const [key, date] of [
    ["ArrowRight", "December 25,"],
    ["ArrowUp", "December 18,"],
    ["Home", "Sunday, December 13,"],
    ["PageUp", "November 13,"],
    ["End", "Saturday, November 14,"],
    ["ArrowLeft", "November 13,"],
  ]) {
    await player.press(key);
    await expect(day(page, date), key).toBeFocused();
  }
  await player.press("Enter");
  await expect(boardName(page)).toHaveText(dailyName("2026-11-13"));
  await expect(player.grid).toBeFocused();
});

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("the week begins on Monday", async ({ page, player }) => {
    await start({ page, player }, { 24: {} });
    await goTo(page, "you/calendar");
    await expect(calendar(page).getByRole("columnheader").first()).toHaveText("Mon");
    await expect(calendar(page).locator("tbody tr:first-child td")).toHaveText(["", "1", "2", "3", "4", "5", "6"]);
  });
});

for (const theme of THEMES) {
  test(`axe finds nothing in the calendar in the ${theme} theme${longUnless(theme === "contrast")}`, async ({
    page,
    player,
  }) => {
    await page.clock.setFixedTime(at(25));
    await player.open();
    const days = {
      19: { ended_at: at(21) },
      21: { won: false },
      22: { restarted: true },
      23: { assisted: true },
      24: {},
    };
    await bringIn(page, { results: dailies(days) }, { theme });
    await goTo(page, "you/calendar");
    await expect(calendar(page).locator("td .icon")).toHaveCount(5);
    await expectAccessible(page);
  });
}

test("coming back to the day's game by its button leaves no offer to go back to it", async ({ page, player }) => {
  await player.open();
  await dailyButton(page).click();
  await expect.poll(() => player.summary()).toMatchObject({ origin: "daily" });
  await player.play([["reveal", 8, 8], ["newGame"]]);
  await expect(button(page, "Back to your game")).toBeVisible();
  await dailyButton(page).press("Enter");
  await expect(player.message).toHaveText("Paused. A paused game sets no record.");
});

test.describe("in German on a phone", () => {
  test.use({ ...phone(360, 700), locale: "de" });

  test("the whole of a day's shared result is in sight", async ({ page, player }) => {
    await start({ page, player }, { 25: { restarted: true } });
    await goTo(page, "you/calendar");
    await button(page, "Ergebnis teilen").click();
    const field = page.getByRole("dialog").getByRole("textbox");
    await expect(field).toHaveValue(/Versuch[^]*Serie[^]*#daily=/);
    expect(await field.evaluate((field) => field.scrollHeight - field.clientHeight)).toBe(0);
  });
});

for (const way of ["Daily", "Play a game"]) {
  test(`"${way}" leads from a link's puzzle back to the daily that is under way @long`, async ({ page, player }) => {
    await player.open();
    await dailyButton(page).click();
    await expect(boardName(page)).toContainText("Daily");
    const { cells } = await player.call("reveal", ...(await player.summary()).start);
    await player.open(`?position=${encodeURIComponent("#####/11211/00000")}&mines=2`);
    await button(page, way).click();
    await expect.poll(async () => (await player.summary())?.origin).toBe("daily");
    await player.call("resume");
    expect(await player.cells()).toEqual(cells);
    await expect(page).not.toHaveURL(/position/);
  });
}
