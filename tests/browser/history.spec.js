// A long history, and one that an earlier release stored.

import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import {
  choose,
  closeDialog,
  expectTotals,
  exportFile,
  finish,
  importFile,
  notices,
  resealed,
  sample,
  saveOf,
  storedEntries,
} from "./page-support.js";
import { expect, test } from "./support.js";

/** Every third is a loss. */
const resultsOf = (length) =>
  Array.from({ length }, (_, index) => ({
    ...sample("result"),
    ...{ id: index.toString(16).padStart(16, "0"), ended_at: 1000 * index, won: index % 3 > 0 },
  }));

const exportOf = (collections) => ({ ...sample("export"), settings: { version: 1 }, game: null, collections });

test("an export of over 32 MB is imported, with progress, and is exported whole again", async ({
  page,
  player,
}, testInfo) => {
  test.slow();
  const game = "A".repeat(350_000);
  const replays = Array.from({ length: 100 }, (_, index) => ({ ...sample("replay"), id: `${index}`, game }));
  const [file, content] = [
    testInfo.outputPath("export.json"),
    JSON.stringify(exportOf({ results: resultsOf(1200), replays })),
  ];
  expect(content.length).toBeGreaterThan(32 * 2 ** 20);
  writeFileSync(file, content);
  await player.open();
  const shares = await page.evaluateHandle(() => {
    const shares = {};
    const note = ([{ target }]) => (shares[target.ariaLabel] ??= new Set()).add(target.value);
    new MutationObserver(note).observe(document.querySelector("#notices"), {
      subtree: true,
      attributeFilter: ["value"],
    });
    return shares;
  });
  await choose(page, "Settings");
  await page.locator("[type=file]").setInputFiles(file);
  await expect(notices(page)).toContainText("1,200 new results", { timeout: 120_000 });
  const { collections } = await exportFile(page);
  expect(collections.results).toEqual(resultsOf(1200));
  expect(collections.replays.filter((replay) => replay.game === game)).toHaveLength(100);
  const moving = await shares.evaluate((shares) => Object.keys(shares).filter((name) => shares[name].size > 5));
  expect(moving).toEqual(["Checking the file…", "Importing…", "Exporting…"]);
});

test("a running game past the limits is named and set aside, and the rest is imported", async ({ page, player }) => {
  await player.open("?layout=.*");
  const save = await saveOf(player);
  // Its events are the deal and a setting, of 3 and 2 bytes. A million and one flags follow them.
  const [countAt, flags] = [save.length - 10, 1_000_001];
  const count = [(flags + 2) | 0x80, ((flags + 2) >> 7) | 0x80, (flags + 2) >> 14];
  const parts = [save.subarray(0, countAt), Buffer.from(count), save.subarray(countAt + 1, -4)];
  const game = resealed(Buffer.concat([...parts, Buffer.alloc(3 * flags + 4, Buffer.of(0, 0x11, 0))])).toString(
    "base64",
  );
  await choose(page, "Settings");
  await importFile(page, { ...sample("export"), game, set_aside: {} });
  await expect(notices(page).locator("p")).toHaveText([/8 new results/, /running game is too long/]);
  expect(Object.values((await exportFile(page)).set_aside).map((text) => text === game)).toEqual([true]);
});

test("an import and an export go on when the page returns from the Back button's cache", async ({ page, player }) => {
  const results = resultsOf(30);
  await player.open();
  await choose(page, "Settings");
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
  await importFile(page, exportOf({ results }));
  await expect(notices(page)).toContainText("30 new results");
  expect((await exportFile(page)).collections.results).toEqual(results);
  expect(await page.evaluate(() => window.freezes)).toEqual(["put", "getAllKeys"]);
  await closeDialog(page);
  await expectTotals(page, "30 20 67% 2 2");
});

test("an ending and Statistics read no more of a long history than of a short one", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.valuesRead = 0;
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      const { getAll } = prototype;
      prototype.getAll = function (...range) {
        const request = getAll.apply(this, range);
        request.addEventListener("success", () => (window.valuesRead += request.result.length));
        return request;
      };
    }
  });
  await player.open();
  await choose(page, "Settings");
  await importFile(page, exportOf({ results: resultsOf(3000) }));
  await expect(notices(page)).toContainText("3,000 new results");
  expect(await page.evaluate(() => window.valuesRead)).toBeGreaterThanOrEqual(3000);
  await player.reload();
  await finish(player, "won");
  await expectTotals(page, "3,001 2,001 67% 3 3");
  expect(await page.evaluate(() => window.valuesRead)).toBeLessThan(10);
});

test("results from the past that arrive later take their place in the streaks", async ({ page, player }) => {
  const results = resultsOf(9);
  await player.open();
  for (const [won, totals] of [
    [true, "6 6 100% 6 6"],
    [false, "9 6 67% 2 2"],
  ]) {
    await choose(page, "Settings");
    await importFile(page, exportOf({ results: results.filter((result) => result.won === won) }));
    await expect(notices(page)).toContainText(`${won ? 6 : 3} new results`);
    await closeDialog(page);
    await expectTotals(page, totals);
    await closeDialog(page);
  }
});

/** Writes the samples as the first release did, and leaves the results' database open in `window.held`. */
async function storeAsFirstRelease(page) {
  await page.goto("./icon.svg");
  const entries = { shelf: sample("shelved"), replays: sample("replay"), results: sample("result") };
  await page.evaluate(async (entries) => {
    for (const [name, entry] of Object.entries(entries)) {
      window.held?.close();
      const request = indexedDB.open(`minesweeper.${name}`, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("entries").put(entry, entry.id);
      window.held = await new Promise((done) => (request.onsuccess = () => done(request.result)));
    }
  }, entries);
}

test("the databases of the first release open whole", async ({ page, player }) => {
  await storeAsFirstRelease(page);
  await page.evaluate(() => window.held.close());
  await player.open();
  await expectTotals(page, "1 1 100% 1 1");
  await closeDialog(page);
  await choose(page, "Settings");
  const { collections } = await exportFile(page);
  expect(collections).toEqual({ results: [sample("result")], shelf: [sample("shelved")], replays: [sample("replay")] });
  await closeDialog(page);
  await choose(page, "Back to your game");
  await expect.poll(async () => (await player.state()).status).toBe("playing");
});

test("a tab of the first release that holds the database delays results, and loses none", async ({
  context,
  page,
  player,
}) => {
  const old = await context.newPage();
  await storeAsFirstRelease(old);
  await player.open();
  await finish(player, "lost");
  await expectTotals(page, "1 0 0% 0 0");
  await expect(page.getByRole("dialog")).toContainText("some results may be missing");
  await old.close();
  await player.reload();
  await expectTotals(page, "2 1 50% 0 1");
  expect(await storedEntries(page, "results")).toHaveLength(2);
});
