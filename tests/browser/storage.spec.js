import { Buffer } from "node:buffer";
import {
  button,
  choose,
  closeDialog,
  dropFile,
  expectTotals,
  exportFile,
  finish,
  importFile,
  notices,
  sample,
  startGame,
} from "./page-support.js";
import { expect, test, WALL } from "./support.js";

const EXPORT = sample("export");
const SAMPLE_ROW = "02F###";

/** Fills localStorage from a document of the site that runs no script, then opens the page. */
async function openWith(player, entries, query) {
  await player.page.goto("./icon.svg");
  await player.page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
  await player.open(query);
}

test("the samples of version 1 load", async ({ page, player }) => {
  await openWith(player, {
    "minesweeper.settings": JSON.stringify(sample("settings")),
    "minesweeper.game": JSON.stringify(sample("game")),
    [`minesweeper.results.pending.${sample("result").id}`]: JSON.stringify(sample("result")),
  });
  await expect(player.element).toHaveAttribute("hold-time", "450");
  expect((await player.cells())[0]).toBe(SAMPLE_ROW);
  await player.call("newGame", { no_guess: true });
  await expectTotals(page, "1 1 100% 1 1");
});

test("a board in the address leaves the saved game alone, in exports too", async ({ page, player }) => {
  await openWith(player, { "minesweeper.game": JSON.stringify(sample("game")) });
  await player.open("?seed=3");
  await player.click(4, 4);
  await choose(page, "Settings");
  const saved = await page.evaluate(() => JSON.parse(localStorage["minesweeper.game"]).game);
  expect((await exportFile(page)).game).toBe(saved);
  await player.open();
  expect((await player.cells())[0]).toBe(SAMPLE_ROW);
});

test("a long game's tail is part of it, in exports too", async ({ page, player }) => {
  const { game, tail } = sample("game-with-tail");
  await openWith(
    player,
    {
      "minesweeper.game": JSON.stringify(game),
      "minesweeper.game.save-tail": JSON.stringify(tail),
    },
    "?seed=3",
  );
  await choose(page, "Settings");
  const exported = Buffer.from((await exportFile(page)).game, "base64");
  await player.element.evaluate((game, bytes) => game.load(Uint8Array.from(bytes)), [...exported]);
  expect((await player.cells())[0]).toBe("02F200");
  await player.open();
  expect((await player.cells())[0]).toBe("02F200");
});

for (const [kind, text] of Object.entries({ damaged: '{"version":1,"the', newer: '{"version":2}' })) {
  test(`${kind} data is set aside, reported and exported`, async ({ page, player }) => {
    const keys = ["minesweeper.settings", "minesweeper.game", "minesweeper.results.pending.1"];
    await openWith(player, Object.fromEntries(keys.map((key) => [key, text])));
    await expect(notices(page)).toContainText("set aside");
    await expect(player.message).toContainText("set aside");
    await choose(page, "Statistics");
    await expect(page.getByRole("dialog")).toContainText("1 result is damaged");
    await closeDialog(page);
    await choose(page, "Settings");
    await page.getByLabel("Theme").selectOption("Dark");
    expect(Object.values((await exportFile(page)).set_aside)).toEqual([text, text, text]);
  });
}

test("an import never overwrites a result from a newer version", async ({ page, player }) => {
  await player.open();
  await expectTotals(page, "0 0 – 0 0");
  await closeDialog(page);
  const newer = { ...sample("result"), version: 2 };
  await page.evaluate(async (result) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("minesweeper.results"));
    await done(database.transaction("entries", "readwrite").objectStore("entries").put(result, result.id));
  }, newer);
  await choose(page, "Settings");
  await importFile(page, EXPORT);
  await expect(notices(page)).toContainText("8 new results");
  expect(Object.values((await exportFile(page)).set_aside)).toContain(JSON.stringify(newer));
});

for (const fault of ["blocked", "full"]) {
  test(`with storage ${fault} the game plays and says that it cannot save`, async ({ page, player }) => {
    await page.addInitScript((fault) => {
      const refuse = () => {
        throw new DOMException("", fault === "full" ? "QuotaExceededError" : "SecurityError");
      };
      if (fault === "full") Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
      else for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
    }, fault);
    await player.open();
    await finish(player, "won");
    await expect(notices(page)).toContainText("cannot be saved");
    await choose(page, "Settings");
    await page.getByLabel("Theme").selectOption("Dark");
    await expect(player.element).toHaveAttribute("theme", "dark");
    await page.getByRole("button", { name: "Dismiss" }).click();
    expect((await exportFile(page)).collections.results).toHaveLength(1);
  });
}

test("an export gives back what was imported, and importing it adds nothing", async ({ page, player }) => {
  await player.open();
  await choose(page, "Settings");
  await importFile(page, EXPORT);
  await expect(player.message).toContainText("Paused");
  expect((await player.cells())[0]).toBe(SAMPLE_ROW);
  const exported = await exportFile(page);
  expect(exported).toEqual({
    ...EXPORT,
    // Settings that the file lacks have their defaults.
    settings: expect.objectContaining(EXPORT.settings),
    collections: { ...EXPORT.collections, shelf: [], replays: [] },
    game: expect.any(String),
  });
  await importFile(page, exported);
  await expect(notices(page)).toContainText("0 new results");
  // An offer would have come before another export is over.
  await exportFile(page);
  await expect(button(page, "Replace my game")).toHaveCount(0);
});

test("a file's refusal stays in the view where it was tried", async ({ page, player }) => {
  await player.open();
  await choose(page, "Settings");
  for (const [tryFile, cause] of [
    [() => importFile(page, [1]), "not a complete"],
    [() => dropFile(page, "no replay"), "Your game is unchanged"],
  ]) {
    await tryFile();
    await expect(notices(page)).toContainText(cause);
    await closeDialog(page);
    await choose(page, "Settings");
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await expect(notices(page)).toBeEmpty();
  }
});

test("what was said of a file goes with the next game, and a refusal with an export too", async ({ page, player }) => {
  await player.open();
  await startGame(player);
  await dropFile(page, JSON.stringify(EXPORT));
  await expect(notices(page).locator("p")).toHaveText([/Imported/, /unfinished game/]);
  await dropFile(page, "no replay");
  await expect(notices(page).locator("p")).toHaveCount(3);
  await player.call("newGame");
  await expect(notices(page)).toBeEmpty();

  await choose(page, "Settings");
  await importFile(page, [1]);
  await expect(notices(page)).toContainText("not a complete");
  await exportFile(page);
  await expect(notices(page)).toBeEmpty();
});

test("an import merges results, and asks before it replaces a running game", async ({ page, player }) => {
  await player.open();
  await finish(player, "lost");
  await player.call("newGame", { layout: WALL.split("/") });
  await player.call("reveal", 0, 5);
  const before = await player.cells();
  await choose(page, "Settings");
  await importFile(page, EXPORT);
  await expect(notices(page)).toContainText("unfinished game");
  expect(await player.cells()).toEqual(before);
  await page.getByRole("button", { name: "Replace my game" }).click();
  expect((await player.cells())[0]).toBe(SAMPLE_ROW);
  const { results, shelf } = (await exportFile(page)).collections;
  expect([results.length, shelf.map(({ cols }) => cols)]).toEqual([9, [6]]);
});

test("an import reads a byte order mark, CRLF, UTF-16 and unknown collections", async ({ page, player }) => {
  const file = { ...EXPORT, game: null, collections: { ...EXPORT.collections, unknown: [1] } };
  const text = `\ufeff${JSON.stringify(file, null, 2).replaceAll("\n", "\r\n")}`;
  await player.open();
  await choose(page, "Settings");
  const utf16 = (text) => Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16(text), utf16(text).swap16(), utf16(text.slice(1))]) {
    await importFile(page, bytes);
    await expect(notices(page)).toContainText("Imported");
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
});

test("a bad file is refused by its cause, and changes nothing", async ({ page, player }) => {
  const results = [...EXPORT.collections.results, { ...sample("result"), level: "<b>x</b>" }];
  await player.open();
  await choose(page, "Settings");
  const { settings } = await exportFile(page);
  for (const [file, cause] of [
    [Buffer.alloc(0), "not a complete"],
    [Buffer.from(JSON.stringify(EXPORT).slice(0, -9)), "not a complete"],
    [[1], "not a complete"],
    [{ ...EXPORT, version: 2 }, "newer version"],
    [{ ...EXPORT, collections: { results } }, "damaged"],
    [{ ...EXPORT, settings: { version: 1, hold_ms: 5 } }, "damaged"],
    [{ ...EXPORT, game: EXPORT.game.slice(0, 20) }, "damaged"],
    [{ ...EXPORT, set_aside: { "minesweeper.game": "text" } }, "damaged"],
  ]) {
    await importFile(page, file);
    await expect(notices(page)).toContainText(cause);
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
  await page.locator("[type=file]").evaluate((picker) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(32 * 2 ** 20 + 1)], "huge.json"));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
  });
  await expect(notices(page)).toContainText("32 MB");
  await page.getByRole("button", { name: "Dismiss" }).click();
  const after = await exportFile(page);
  expect([after.settings, after.collections, after.set_aside]).toEqual([
    settings,
    { results: [], shelf: [], replays: [] },
    {},
  ]);
});

test("a record, and nothing before it, asks the browser not to evict the data", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    window.requests = 0;
    Object.defineProperty(navigator, "storage", { value: { persist: async () => ++window.requests > 0 } });
  });
  await finish(player, "lost");
  await finish(player, "won");
  await expect(page.locator(".records-set")).toContainText("Best time");
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test("the warning that a game cannot be saved stays for as long as that holds", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await page.evaluate(() => {
    for (let [size, key] = [2 ** 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const warning = player.message.getByRole("alert");
  for (const cell of [
    [0, 0],
    [0, 5],
  ]) {
    await player.click(...cell);
    await player.state();
    await expect(warning).toBeInViewport();
    await expect(warning).toContainText("cannot be saved");
  }
  await page.evaluate(() => localStorage.clear());
  await player.click(0, 2, "right");
  await expect(warning).toBeHidden();
});

test("an export that is dropped on the page is imported", async ({ page, player }) => {
  await player.open();
  await dropFile(page, JSON.stringify(EXPORT), "minesweeper.json");
  await expect(notices(page)).toContainText("8 new results");
});

test.describe("a day ahead of UTC", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("an export is named after the device's date", async ({ page, player }) => {
    await page.clock.setFixedTime("2026-12-24T20:00:00Z");
    await player.open();
    await choose(page, "Settings");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(download.suggestedFilename()).toBe("minesweeper-2026-12-25.json");
  });
});
