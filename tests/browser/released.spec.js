// What each release named and stored in a browser. Every later release must open it whole.

import { Buffer } from "node:buffer";
import init, { read_file } from "../../dist/files.js";
import { RELEASES } from "../releases.js";
import { choose, closeDialog, expectTotals, exportFile, importFile, notices } from "./page-support.js";
import { expect, test } from "./support.js";

const load = (player, base64) =>
  player.element.evaluate((game, bytes) => game.load(Uint8Array.from(bytes)), [...Buffer.from(base64, "base64")]);

const lose = (player) =>
  player.element.evaluate(async (game) => {
    const { rows, cols } = game.state;
    for (let cell = 0; cell < rows * cols; cell++) await game.reveal(Math.floor(cell / cols), cell % cols);
  });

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
      test(`the address ${hash.slice(0, 17)} opens its board`, async ({ page, player }) => {
        await init();
        await player.open(hash);
        await expect(page).not.toHaveURL(/#/);
        const save = await player.element.evaluate(async (game) => [...(await game.save())]);
        expect(read_file(Uint8Array.from(save)).layout).toEqual(layout);
      });
    }

    test("an export is imported whole", async ({ page, player }) => {
      await player.open();
      await choose(page, "Settings");
      await importFile(page, exported);
      await expect(notices(page)).toContainText("2 new results");
      await expect.poll(() => player.state()).toEqual(running);
      expect(await exportFile(page)).toMatchObject({ ...exported, game: expect.any(String) });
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
        await choose(page, "Settings");
        expect((await exportFile(page)).collections).toEqual(exported.collections);
        await closeDialog(page);

        await choose(page, "Replays and files");
        await page.locator(".library li button").last().click();
        await expect(page.locator(".study .about")).toContainText(`Won in ${(won.time_ms / 1000).toFixed(3)} s`);
        await expect(page.locator(".counts")).toHaveAttribute("aria-busy", "false");
      });

      test("the shelved game comes back, and the daily board is taken up again", async ({ page, player }) => {
        await player.open();
        await choose(page, "Back to your game");
        await expect.poll(() => player.summary()).toMatchObject({ origin: "random", clicks: 7 });
        await page.evaluate((hash) => (location.hash = hash), addresses[1].hash);
        await expect.poll(() => player.state()).toEqual(running);
      });

      test("a game that was counted is not counted again", async ({ page, player }) => {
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
