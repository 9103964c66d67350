// What each release named and stored in a browser. Every later release must open it whole.

import { Buffer } from "node:buffer";
import init, { convert, read_file } from "../../dist/files.js";
import { RELEASES } from "../releases.js";
import { choose, expectTotals, goTo, importFile, notices, view } from "./page-support.js";
import { keptOf, resultsIn } from "./results-support.js";
import { databaseNames, exportAll } from "./storage-support.js";
import { expect, longUnless, test } from "./support.js";

const load = (player, base64) =>
  player.element.evaluate((game, bytes) => game.load(Uint8Array.from(bytes)), [...Buffer.from(base64, "base64")]);

test.beforeAll(() => init());

/** The mines, the moves and the pointer's motion, whichever version of the format holds them. */
const contentsOf = (base64) => Buffer.from(convert(Buffer.from(base64, "base64"), "rawvf")).toString();

const lose = (player) =>
  player.element.evaluate(async (game) => {
    const { rows, cols } = game.state;
    for (let cell = 0; cell < rows * cols; cell++) await game.reveal(Math.floor(cell / cols), cell % cols);
  });

/** Checks that today's export holds all that a release's did. */
function expectWhole(now, { settings, progress, collections: { results, shelf, replays } }) {
  const inOrder = results.toSorted((a, b) => a.ended_at - b.ended_at);
  expect(resultsIn(now)).toMatchObject(inOrder.map(keptOf));
  for (const { ended_at, game, record } of replays) {
    const { recording, starred } = now.plays.find(({ ending }) => ending?.result.ended_at === ended_at);
    expect([contentsOf(recording.save), starred]).toEqual([contentsOf(game), record]);
  }
  const unfinished = now.plays.filter(({ id, ending }) => !ending && id !== now.running);
  expect(unfinished.map(({ recording }) => contentsOf(recording.save))).toEqual(
    shelf.map(({ game }) => contentsOf(game)),
  );
  expect(now.settings).toMatchObject(settings);
  expect(Object.values(now.progress.puzzles)).toEqual(progress ? [progress.puzzles] : []);
  expect(now.set_aside).toEqual({});
}

for (const { number, names, addresses, browser, exported } of RELEASES) {
  const { running, ...profile } = browser;
  const won = exported.collections.results.find(({ won }) => won);

  test.describe(`release ${number}:`, () => {
    test("the element has every released attribute, member and field of its summary", async ({ player }) => {
      await player.host();
      const found = await player.element.evaluate((game) => ({
        attributes: game.constructor.observedAttributes,
        members: Object.getOwnPropertyNames(game.constructor.prototype),
        summary: Object.keys(game.summary),
      }));
      for (const [kind, list] of Object.entries(found)) expect(list).toEqual(expect.arrayContaining(names[kind]));
    });

    for (const { hash, layout } of addresses) {
      test(`the address ${hash.slice(0, 17)} opens its board${longUnless(number === 2)}`, async ({ page, player }) => {
        await player.open(hash);
        await expect(page).not.toHaveURL(/#/);
        const save = await player.element.evaluate(async (game) => [...(await game.save())]);
        expect(read_file(Uint8Array.from(save)).layout).toEqual(layout);
      });
    }

    test(`an export is imported whole${longUnless(number === 2)}`, async ({ page, player }) => {
      await player.open();
      await goTo(page, "you/settings");
      await importFile(page, exported);
      await expect(notices(page)).toContainText("2 new results");
      await expect.poll(() => player.state()).toEqual(running);
      expectWhole(await exportAll(page), exported);
    });

    test.describe("in its profile", () => {
      test.use({
        storageState: ({ baseURL }, use) =>
          use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...profile }] }),
      });

      test("the game, the settings, the results, the replays and the shelf are there", async ({ page, player }) => {
        await player.open();
        expect(await player.state()).toEqual(running);
        expect(await player.summary()).toMatchObject({ origin: "daily", start: [8, 8], clicks: 1 });
        await expect(player.element).toHaveAttribute("theme", "classic");
        expect(await player.element.evaluate((game) => game.options.no_guess)).toBe(true);
        expectWhole(await exportAll(page), exported);
        await expect.poll(() => databaseNames(page)).toEqual(["minesweeper"]);

        await goTo(page, "analyse");
        await page.locator(".library li a").last().click();
        await expect(view(page).locator("details").last()).toContainText(`Won in ${(won.time_ms / 1000).toFixed(3)} s`);
        await expect(page.locator(".counts")).toHaveAttribute("aria-busy", "false");
      });

      test("the shelved game comes back, and the daily board is taken up again", async ({ page, player }) => {
        await player.open();
        await choose(page, "Back to your game");
        await expect.poll(() => player.summary()).toMatchObject({ origin: "random", clicks: 7 });
        await page.evaluate((hash) => (location.hash = hash), addresses[1].hash);
        await expect.poll(() => player.state()).toEqual(running);
      });

      test(`its own export adds nothing to it${longUnless(number === 2)}`, async ({ page, player }) => {
        await player.open();
        await goTo(page, "you/settings");
        await importFile(page, exported);
        await expect(notices(page)).toContainText("0 new results");
        expectWhole(await exportAll(page), exported);
      });

      test(`a game that was counted is not counted again${longUnless(number === 2)}`, async ({ page, player }) => {
        await player.open();
        await load(player, exported.collections.replays[1].game);
        await player.call("undo");
        await lose(player);
        await expectTotals(page, "2 1 50% 0 1");
        await expect(page.getByLabel("Kind of game")).toHaveValue("no_guess");
      });
    });
  });
}
