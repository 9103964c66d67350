// What the first two releases stored moves into the one database, whatever gets in the way.

import { Buffer } from "node:buffer";
import { choose, expectTotals, finish, goTo, notices, sample, storedPlays, view } from "./page-support.js";
import { keptOf, playsOf, resultsIn } from "./results-support.js";
import { databaseNames, exportAll, localKeys, openBlank, storeLocally } from "./storage-support.js";
import { expect, longUnless, test } from "./support.js";

const SAMPLE_ROW = "02F###";

/** Writes to an old collection, and leaves its database open in `window.held`. Every third of `copies` is a loss. */
function storeOld(page, name, entry, copies = 1) {
  return page.evaluate(
    async ([name, entry, copies]) => {
      const request = indexedDB.open(`minesweeper.${name}`, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("entries");
      const database = await new Promise((done) => (request.onsuccess = () => done(request.result)));
      (window.held ??= []).push(database);
      const transaction = database.transaction("entries", "readwrite");
      const store = transaction.objectStore("entries");
      store.put(entry, entry.id);
      for (let copy = 1; copy < copies; copy++) {
        const id = copy.toString(16).padStart(16, "0");
        store.put({ ...entry, id, ended_at: entry.ended_at + copy, won: copy % 3 > 0 }, id);
      }
      await new Promise((done) => (transaction.oncomplete = done));
    },
    [name, entry, copies],
  );
}

async function storeOldProfile(page, results = 1) {
  await storeLocally(page, { settings: sample("settings"), progress: sample("progress") });
  await storeOld(page, "shelf", sample("shelved"));
  await storeOld(page, "replays", sample("replay"));
  await storeOld(page, "results", sample("result"), results);
}

const closeOld = (page) => page.evaluate(() => window.held.forEach((database) => database.close()));

test("the first release's databases move whole, and nothing of them stays", async ({ page, player }) => {
  await storeOldProfile(page);
  await closeOld(page);
  await player.open();
  await expectTotals(page, "1 1 100% 1 1");
  const exported = await exportAll(page);
  expect(resultsIn(exported)).toEqual([expect.objectContaining(keptOf(sample("result")))]);
  expect(exported.plays.flatMap(({ recording }) => recording?.opened ?? []).sort()).toEqual([71, 8]);
  const { lessons, puzzles } = sample("progress", 2);
  expect(exported.progress).toEqual({ version: 3, lessons, puzzles, rating: 600, best_streak: 0, packs: {} });
  await expect.poll(() => databaseNames(page)).toEqual(["minesweeper"]);
  expect(await localKeys(page)).not.toContain("minesweeper.progress");

  await goTo(page, "analyse");
  await expect(view(page).locator(".library li")).toContainText("Won in 62.068 s");
  await goTo(page, "");
  await choose(page, "Back to your game");
  await expect.poll(async () => (await player.cells())[0]).toBe(SAMPLE_ROW);
});

test("a running game and a result that was on its way move", async ({ page, player }) => {
  const result = sample("result");
  await storeLocally(page, { game: sample("game"), [`results.pending.${result.id}`]: result });
  await player.open();
  expect((await player.cells())[0]).toBe(SAMPLE_ROW);
  await player.call("newGame", { no_guess: true });
  await expectTotals(page, "1 1 100% 1 1");
  await expect.poll(() => localKeys(page)).toEqual(["minesweeper.table"]);
});

test("a long game's tail moves with it", async ({ page, player }) => {
  const { game, tail } = sample("game-with-tail");
  await storeLocally(page, { game, "game.save-tail": tail });
  await player.open("?seed=3");
  const { plays, running } = await exportAll(page);
  expect(plays.map(({ id }) => id)).toEqual([running]);
  await player.open();
  expect((await player.cells())[0]).toBe("02F200");
});

for (const [no_guess, kind, now] of [
  [false, "hard", "classic"],
  [false, "fair", "fair"],
  [true, "fair", "no_guess"],
]) {
  test(`a stored no_guess of ${no_guess} beside the kind ${kind} becomes ${now}${longUnless(!no_guess)}`, async ({
    page,
    player,
  }) => {
    await storeLocally(page, { settings: { version: 1, no_guess, kind } });
    await player.open();
    const { settings } = await exportAll(page);
    expect([settings.kind, settings.no_guess]).toEqual([now, undefined]);
  });
}

test("what cannot be read is set aside, counted and exported", async ({ page, player }) => {
  const newer = { ...sample("result"), version: 2 };
  const cut = { ...sample("replay"), game: Buffer.from("MSWP").toString("base64") };
  await storeLocally(page, { game: '{"version":1,"the' });
  await storeOld(page, "results", newer);
  await storeOld(page, "replays", cut);
  await closeOld(page);
  await player.open();
  await expect(player.message).toContainText("set aside");
  await goTo(page, "you");
  await expect(view(page)).toContainText("1 result is damaged");
  const texts = Object.values((await exportAll(page)).set_aside);
  expect(texts.sort()).toEqual(['{"version":1,"the', JSON.stringify(cut), JSON.stringify(newer)].sort());
});

for (const [moment, method] of Object.entries({ "as it adds": "put", "before it deletes": "delete" })) {
  test(`a move that is cut off ${moment} goes on at the next visit @long`, async ({ page, player }) => {
    await storeOldProfile(page, 1500);
    await closeOld(page);
    await page.addInitScript((method) => {
      if (localStorage.wasCut) return;
      const { prototype } = IDBObjectStore;
      const request = prototype[method];
      const refuse = () => {
        throw new DOMException("", "AbortError");
      };
      let results = 0;
      prototype[method] = function (...args) {
        results += Number(Boolean(args[0].ending) || this.transaction.db.name === "minesweeper.results");
        if (results < 750) return request.apply(this, args);
        // As when the tab is killed: the transaction is undone, and nothing follows it.
        localStorage.wasCut = true;
        IDBFactory.prototype.open = IDBDatabase.prototype.transaction = refuse;
        const undone = request.apply(this, args);
        undone.addEventListener("success", () => this.transaction.abort());
        prototype[method] = request;
        return undone;
      };
    }, method);
    await player.open();
    await page.waitForFunction(() => localStorage.wasCut);
    await openBlank(page);
    const moved = (await storedPlays(page)).filter(({ ending }) => ending).length;
    expect([moved > 0, moved < 1500]).toEqual([true, true]);
    await player.open();
    await expectTotals(page, "1,500 1,001 67% 2 3");
    expect(await storedPlays(page)).toHaveLength(1502);
    await expect.poll(() => databaseNames(page)).toEqual(["minesweeper"]);
  });
}

test("an old tab that stays open holds up nothing, and what it stores later moves too", async ({
  context,
  page,
  player,
}) => {
  const old = await context.newPage();
  await storeOldProfile(old);
  await player.open();
  await finish(player, "lost");
  await expectTotals(page, "2 1 50% 0 1");
  expect((await exportAll(page)).progress.lessons).toEqual(sample("progress").lessons);

  const later = { ...sample("result"), id: "5eed000000000001", ended_at: sample("result").ended_at + 1 };
  await old.evaluate(
    async ([result, game, progress]) => {
      const transaction = window.held.at(-1).transaction("entries", "readwrite");
      transaction.objectStore("entries").put(result, result.id);
      await new Promise((done) => (transaction.oncomplete = done));
      localStorage["minesweeper.game"] = JSON.stringify(game);
      localStorage["minesweeper.progress"] = JSON.stringify(progress);
    },
    [later, sample("game-with-tail").game, { ...sample("progress"), lessons: { flags: 2 }, puzzles: {} }],
  );
  await old.close();
  await player.open();
  await expectTotals(page, "3 2 67% 0 2");
  const { plays, progress } = await exportAll(page);
  expect(plays.filter(({ recording }) => recording?.is_over === false)).toHaveLength(2);
  expect(progress.lessons).toEqual({ ...sample("progress").lessons, flags: 2 });
  await expect.poll(() => databaseNames(page)).toEqual(["minesweeper"]);
});

test("100,000 results move, with progress, while a game is played @long @huge", async ({ page, player }) => {
  test.setTimeout(600_000);
  await storeOldProfile(page, 100_000);
  await closeOld(page);
  await player.open();
  await expect(notices(page)).toContainText("Bringing your earlier games over");
  await finish(player, "lost");
  await expect(notices(page)).toBeEmpty({ timeout: 500_000 });
  await page.evaluate(() => (location.hash = "you"));
  await expect(page.locator(".totals")).toContainText("100,001", { timeout: 100_000 });
  await expectTotals(page, "100,001 66,667 67% 0 3");
});

test("the database's first version keeps every play, a damaged one too, and lists them anew", async ({
  page,
  player,
}) => {
  const [won, bare, damaged] = playsOf({}, { recording: false, won: false }, {});
  await openBlank(page);
  await page.evaluate(
    (plays) =>
      new Promise((done) => {
        const request = indexedDB.open("minesweeper", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("plays", { keyPath: "id" });
          for (const list of ["results", "replays", "unfinished", "longest", "with_motion", "on_board"])
            store.createIndex(list, `places.${list}`);
          for (const name of ["sums", "set_aside"]) request.result.createObjectStore(name);
          for (const play of plays) {
            if (play.recording)
              play.recording.save = Uint8Array.from(atob(play.recording.save), (c) => c.charCodeAt(0));
            store.put({ ...play, places: { results: [play.order, play.id] } });
          }
        };
        request.onsuccess = () => done(request.result.close());
      }),
    [won, bare, { ...damaged, ending: { order: damaged.order, result: null } }],
  );
  await player.open();
  await goTo(page, "you/history");
  await expect(page.locator("tbody tr")).toHaveCount(2);
  const [first, second, third] = await storedPlays(page);
  expect(first.places.wins).toEqual(["", "beginner", "no_guess", 0, 324, 1, won.id]);
  expect(second.places.games).toEqual(["", "beginner", "no_guess", 1000, 324, 0, bare.id]);
  expect(second.places.wins).toBeUndefined();
  expect(third.ending.result).toBeNull();
});
