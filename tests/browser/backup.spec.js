// Export and import.

import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import {
  button,
  dropFile,
  expectTotals,
  exportFile,
  finish,
  goTo,
  importFile,
  notices,
  resealed,
  sample,
  saveOf,
  startGame,
  view,
} from "./page-support.js";
import { exportOf, playsOf, resultsIn } from "./results-support.js";
import { exportAll, storeLocally } from "./storage-support.js";
import { expect, test, WALL } from "./support.js";

const [OLD_EXPORT, EXPORT] = [sample("export"), sample("export", 2)];
const SAMPLE_ROW = "02F###";

/** Every third is a loss. */
const history = (length, change) =>
  playsOf(...Array.from({ length }, (_, index) => ({ won: index % 3 > 0, ...change })));

async function openSettings(player) {
  await player.open();
  await goTo(player.page, "you/settings");
}

async function expectNotice(page, text) {
  await expect(notices(page)).toContainText(text);
  await button(notices(page), "Dismiss").click();
}

test("an export gives back what was imported, and importing it adds nothing", async ({ page, player }) => {
  await openSettings(player);
  await importFile(page, EXPORT);
  await expectNotice(page, "2 new results");
  await expect.poll(async () => (await player.cells())[0]).toBe(SAMPLE_ROW);
  const exported = await exportFile(page);
  const [running, ...ended] = EXPORT.plays;
  const drills = { version: 1, tries: {} };
  const { lessons, puzzles } = EXPORT.progress;
  expect(exported).toEqual({
    ...EXPORT,
    settings: { ...EXPORT.settings, pointer_keys: false, swap_buttons: false, hide_clock: false, keys: {} },
    progress: { version: 3, lessons, puzzles, rating: 600, best_streak: 0, packs: {} },
    drills,
    challenges: [],
    plays: [expect.objectContaining({ id: running.id }), ...ended],
  });
  await importFile(page, exported);
  await expect(notices(page)).toContainText("0 new results");
  // An offer would have come before another export is over.
  expect((await exportFile(page)).plays).toHaveLength(3);
  await expect(button(page, "Replace my game")).toHaveCount(0);
});

test("an import merges results, and asks before it replaces a running game", async ({ page, player }) => {
  await player.open();
  await finish(player, "lost");
  await player.call("newGame", { layout: WALL.split("/") });
  const { cells } = await player.call("reveal", 0, 5);
  await goTo(page, "you/settings");
  await importFile(page, OLD_EXPORT);
  await expect(notices(page)).toContainText("unfinished game");
  expect(await player.cells()).toEqual(cells);
  await button(page, "Replace my game").click();
  await expect.poll(async () => (await player.cells())[0]).toBe(SAMPLE_ROW);
  const { plays } = await exportFile(page);
  expect([resultsIn({ plays }).length, plays.length]).toEqual([9, 11]);
});

test("a game that went two ways on two devices is kept both ways", async ({ page, player }) => {
  await openSettings(player);
  await importFile(page, EXPORT);
  await expect.poll(async () => (await player.cells())[0]).toBe(SAMPLE_ROW);
  const start = await saveOf(player);
  const theirs = await page.evaluate(
    async (bytes) => {
      const core = await import(new URL("core.js", location.href));
      await core.default();
      const game = core.load_game(Uint8Array.from(bytes));
      core.reveal(game, 3, 2);
      return btoa(String.fromCharCode(...core.save_game(game)));
    },
    [...start],
  );
  const [running] = EXPORT.plays;
  const file = exportOf([{ ...running, revision: 9, recording: { ...running.recording, save: theirs } }]);
  // Last, so that the move is still waiting to be written as the import begins.
  await player.play([["resume"], ["reveal", 0, 5]]);
  for (let time = 0; time < 2; time++) {
    await page.evaluate(() => document.querySelector("#notices button")?.click());
    await importFile(page, file);
    await expect(notices(page)).toContainText("0 new results");
    const { plays } = await exportFile(page);
    expect(plays).toHaveLength(EXPORT.plays.length + 1);
    expect(plays.find(({ id }) => id === running.id).recording.opened).toBe(20);
  }
});

test("the puzzles of two devices add up, and one file twice adds nothing", async ({ page, player }) => {
  const scores = (solved, tried) => ({ "1-2": { tried, solved, solved_ms: 1000 * solved } });
  const own = { ...sample("progress", 2), puzzles: { here: scores(25, 25) }, device: "here" };
  await storeLocally(page, { learning: own });
  await player.open();
  for (const [file, score] of [
    [{ ...exportOf([]), progress: { ...EXPORT.progress, puzzles: { there: scores(10, 30) } } }, ["55", "64%"]],
    [{ ...OLD_EXPORT, game: null, progress: { ...sample("progress"), puzzles: scores(1, 2) } }, ["57", "63%"]],
  ]) {
    for (let time = 0; time < 2; time++) {
      await goTo(page, "you/settings");
      await importFile(page, file);
      await expectNotice(page, "Imported");
      await goTo(page, "learn/scores");
      await expect(view(page).locator("tbody tr:nth-child(3) td")).toHaveText([...score, "1.0"]);
    }
  }
});

test("results from the past that arrive later take their place in the streaks", async ({ page, player }) => {
  await player.open();
  for (const [won, totals] of [
    [true, "6 6 100% 6 6"],
    [false, "9 6 67% 2 2"],
  ]) {
    await goTo(page, "you/settings");
    await importFile(page, exportOf(history(9).filter(({ ending }) => ending.result.won === won)));
    await expectNotice(page, `${won ? 6 : 3} new results`);
    await expectTotals(page, totals);
  }
});

test("an import reads a byte order mark, CRLF and UTF-16", async ({ page, player }) => {
  const text = `\ufeff${JSON.stringify(exportOf([]), null, 2).replaceAll("\n", "\r\n")}`;
  await openSettings(player);
  const utf16 = (text) => Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16(text), utf16(text).swap16(), utf16(text.slice(1))]) {
    await importFile(page, bytes);
    await expectNotice(page, "Imported");
  }
});

test("a bad file is refused by its cause, and changes nothing", async ({ page, player }) => {
  const results = [...OLD_EXPORT.collections.results, { ...sample("result"), level: "<b>x</b>" }];
  await openSettings(player);
  const before = await exportFile(page);
  for (const [file, cause] of [
    [Buffer.alloc(0), "not a complete"],
    [Buffer.from(JSON.stringify(EXPORT).slice(0, -9)), "not a complete"],
    [[1], "not a complete"],
    [{ ...EXPORT, version: 3 }, "newer version"],
    [{ ...EXPORT, plays: playsOf({}, { level: "<b>x</b>" }) }, "damaged"],
    [{ ...EXPORT, plays: [{ ...sample("play"), id: "<b>" }] }, "damaged"],
    [{ ...EXPORT, settings: { version: 1, hold_ms: 5 } }, "damaged"],
    [{ ...EXPORT, set_aside: { "minesweeper.table": "text" } }, "damaged"],
    [{ ...OLD_EXPORT, collections: { results } }, "damaged"],
    [{ ...OLD_EXPORT, game: OLD_EXPORT.game.slice(0, 20) }, "damaged"],
  ]) {
    await importFile(page, file);
    await expectNotice(page, cause);
  }
  await page.locator("[type=file]").evaluate((picker) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(32 * 2 ** 20 + 1)], "huge.json"));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
  });
  await expectNotice(page, "32 MB");
  expect(await exportFile(page)).toEqual(before);
});

test("a file's refusal stays in the view where it was tried", async ({ page, player }) => {
  await openSettings(player);
  for (const [tryFile, cause] of [
    [() => importFile(page, [1]), "not a complete"],
    [() => dropFile(page, "no replay"), "Your game is unchanged"],
  ]) {
    await tryFile();
    await expect(notices(page)).toContainText(cause);
    await goTo(page, "you");
    await expect(notices(page)).toBeEmpty();
    await goTo(page, "you/settings");
  }
});

test("what was said of a file goes with the next game, and a refusal with an export too", async ({ page, player }) => {
  await player.open();
  await startGame(player);
  await dropFile(page, JSON.stringify(EXPORT));
  await expect(notices(page).locator("p")).toHaveText([/2 new results/, /unfinished game/]);
  await dropFile(page, "no replay");
  await expect(notices(page).locator("p")).toHaveCount(3);
  await player.call("newGame");
  await expect(notices(page)).toBeEmpty();

  await goTo(page, "you/settings");
  await importFile(page, [1]);
  await expect(notices(page)).toContainText("not a complete");
  await exportFile(page);
  await expect(notices(page)).toBeEmpty();
});

test("an export of over 32 MB is imported, with progress, and is exported whole again @long", async ({
  page,
  player,
}, testInfo) => {
  test.slow();
  const plays = history(1200, { recording: false });
  const recording = { ...sample("play").recording, save: "A".repeat(350_000) };
  for (const play of plays.slice(-100)) play.recording = recording;
  const [file, content] = [testInfo.outputPath("export.json"), JSON.stringify(exportOf(plays))];
  expect(content.length).toBeGreaterThan(32 * 2 ** 20);
  writeFileSync(file, content);
  await openSettings(player);
  const shares = await page.evaluateHandle(() => {
    const shares = {};
    const note = ([{ target }]) => (shares[target.ariaLabel] ??= new Set()).add(target.value);
    new MutationObserver(note).observe(document.querySelector("#notices"), {
      subtree: true,
      attributeFilter: ["value"],
    });
    return shares;
  });
  await page.locator("[type=file]").setInputFiles(file);
  await expect(notices(page)).toContainText("1,200 new results", { timeout: 120_000 });
  const exported = await exportFile(page);
  expect(resultsIn(exported)).toEqual(resultsIn({ plays }));
  expect(exported.plays.filter((play) => play.recording?.save === recording.save)).toHaveLength(100);
  const moving = await shares.evaluate((shares) => Object.keys(shares).filter((name) => shares[name].size > 1));
  expect(moving).toEqual(["Checking the file…", "Importing…", "Exporting…"]);
});

test("a running game past the limits is named and set aside, and the rest is imported @long", async ({
  page,
  player,
}) => {
  await player.open("?layout=.*");
  const save = await saveOf(player);
  // Its events are the deal and a setting, of 3 and 2 bytes. A million and one flags follow them.
  const [countAt, flags] = [save.length - 10, 1_000_001];
  const count = [(flags + 2) | 0x80, ((flags + 2) >> 7) | 0x80, (flags + 2) >> 14];
  const parts = [save.subarray(0, countAt), Buffer.from(count), save.subarray(countAt + 1, -4)];
  const game = resealed(Buffer.concat([...parts, Buffer.alloc(3 * flags + 4, Buffer.of(0, 0x11, 0))])).toString(
    "base64",
  );
  await goTo(page, "you/settings");
  await importFile(page, { ...OLD_EXPORT, game, set_aside: {} });
  await expect(notices(page).locator("p")).toHaveText([/8 new results/, /running game is too long/]);
  expect(Object.values((await exportFile(page)).set_aside).map((text) => text === game)).toEqual([true]);
});

test("an import and an export go on when the page returns from the Back button's cache", async ({ page, player }) => {
  const plays = history(30);
  await openSettings(player);
  // The page is frozen once as the import writes, and once as the export reads.
  await page.evaluate(() => {
    const { prototype } = IDBObjectStore;
    const send = (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    window.freezes = [];
    for (const name of ["put", "getAllKeys"]) {
      const request = prototype[name];
      prototype[name] = function (...args) {
        prototype[name] = request;
        window.freezes.push(name);
        queueMicrotask(() => ["pagehide", "pageshow"].map(send));
        return request.apply(this, args);
      };
    }
  });
  await importFile(page, exportOf(plays));
  await expect(notices(page)).toContainText("30 new results");
  expect(resultsIn(await exportFile(page))).toEqual(resultsIn({ plays }));
  expect(await page.evaluate(() => window.freezes)).toEqual(["put", "getAllKeys"]);
  await expectTotals(page, "30 20 67% 2 2");
});

/** @param standalone What Safari says of the page: whether it runs as an installed app. */
const actAsSafari = (page, standalone) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "standalone", { value }), standalone);

test("Safari says to export before the game is installed", async ({ page, player }) => {
  await actAsSafari(page, false);
  await player.open();
  await goTo(page, "you");
  await expect(view(page).locator(".install")).toContainText("Export your data first");
  await view(page).locator(".install a").click();
  await expect(button(page, "Export")).toBeInViewport();
});

test("an app that Safari has installed leads to the import, until it has games", async ({ page, player }) => {
  await actAsSafari(page, true);
  await player.open();
  await expect(notices(page)).toContainText("This app starts empty");
  await button(notices(page), "Your data").click();
  await expect(page.locator("#import")).toBeInViewport();
  await importFile(page, EXPORT);
  await expect(notices(page)).toContainText("2 new results");
  await player.open();
  await exportAll(page);
  await expect(notices(page)).toBeEmpty();
});

test.describe("a day ahead of UTC", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("an export is named after the device's date", async ({ page, player }) => {
    await page.clock.setFixedTime("2026-12-24T20:00:00Z");
    await openSettings(player);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(download.suggestedFilename()).toBe("minesweeper-2026-12-25.json");
  });
});
