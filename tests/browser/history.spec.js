// One record a play, in the order of play, with its moves for good.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { board_state, initSync, load_game } from "../../pkg/full/minesweeper.js";
import {
  blunder,
  button,
  dropFile,
  expectTotals,
  finish,
  fromReview,
  goTo,
  notices,
  solve,
  storedPlays,
  view,
} from "./page-support.js";
import { exportOf, playsOf } from "./results-support.js";
import { loseGames, shiftClock } from "./storage-support.js";
import { expect, test, WALL } from "./support.js";

const [MINUTE, DAY] = [60_000, 86_400_000];

async function importPlays(page, plays) {
  await dropFile(page, JSON.stringify(exportOf(plays)));
  await expect(notices(page)).toContainText("Imported");
  await button(notices(page), "Dismiss").click();
}

test("a game that ends 100 times is one play, and pushes out no other", async ({ page, player }) => {
  await player.open();
  await loseGames(player, 11);
  await player.element.evaluate(async (game) => {
    for (let time = 0; time < 100; time++) {
      await game.undo();
      await game.reveal(0, 2);
    }
  });
  await expectTotals(page, "11 0 0% – –");
  expect((await storedPlays(page)).map(({ recording }) => recording.has_motion)).toEqual(Array(11).fill(true));
});

test("a loss that was undone and then won is listed as that", async ({ page, player }) => {
  await player.open();
  await loseGames(player, 1);
  await player.call("undo");
  await player.clear(WALL);
  for (const address of ["you/history", "analyse"]) {
    await goTo(page, address);
    await expect(view(page)).toContainText("played on after an undo");
  }
});

test("games that follow a clock's correction are still the latest @long", async ({ page, player }) => {
  await player.open();
  await shiftClock(page, DAY);
  await loseGames(player, 100);
  await player.reload();
  for (let game = 0; game < 3; game++) await finish(player, "lost");
  const whole = async () => (await storedPlays(page)).map(({ recording }) => recording.has_motion);
  await expect.poll(whole).toEqual([...Array(3).fill(false), ...Array(100).fill(true)]);
  await goTo(page, "you/history");
  await expect(view(page).locator("tbody tr:nth-child(-n + 4) b")).toHaveText([...Array(3).fill("Beginner"), /4 × 6/]);
});

test("a clock that is set back changes neither a day's outcome nor a streak @long", async ({ page, player }) => {
  await player.open();
  await finish(player, "lost");
  await button(page, "Daily").click();
  await expect.poll(async () => (await player.summary()).origin).toBe("daily");
  await solve(player);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Daily streak1");
  await shiftClock(page, -10 * MINUTE);
  await fromReview(page, "Race this game");
  await expect.poll(async () => (await player.state()).status).toBe("ready");
  await blunder(player);
  await finish(player, "won");
  await expectTotals(page, "2 1 50% 1 1");
  await goTo(page, "you/calendar");
  await expect(view(page).locator("div:not(:last-child) > dd")).toHaveText(["1", "1"]);
});

test("past the latest 100 a replay loses only its motion, unless it is a record or starred @long", async ({
  page,
  player,
}) => {
  await player.open(`?layout=${WALL}`);
  for (const cell of [
    [0, 0],
    [3, 5],
    [0, 2],
  ]) {
    await player.hover(1, 4);
    await player.click(...cell);
  }
  await expect.poll(async () => (await storedPlays(page))[0]?.ending).toBeTruthy();
  const [played] = await storedPlays(page);
  const recording = { ...played.recording, save: Buffer.from(played.recording.save).toString("base64") };
  const lost = { won: false, recording };
  await player.open();
  await importPlays(page, playsOf({ recording }, { ...lost, starred: true }, lost, ...Array(98).fill(lost)));
  await finish(player, "lost");
  const first = async () => (await storedPlays(page)).slice(0, 4).map(({ recording }) => recording);
  await expect.poll(async () => (await first()).map(({ has_motion }) => has_motion)).toEqual([true, true, false, true]);

  const [whole, , slim] = await first();
  expect(slim.save.length).toBeLessThan(whole.save.length);
  initSync({ module: readFileSync(new URL("../../pkg/full/minesweeper_bg.wasm", import.meta.url)) });
  const [before, after] = [whole, slim].map(({ save }) => load_game(Uint8Array.from(save)));
  expect([board_state(after), after.summary()]).toEqual([board_state(before), before.summary()]);
  await goTo(page, "analyse/game/0000000000000002");
  await expect(view(page)).toContainText(`Lost after ${(played.ending.result.time_ms / 1000).toFixed(3)} s`);
});

test("a start, an ending and You read no more of a long history than of a short one @long", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.valuesRead = 0;
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      for (const name of ["get", "getAll", "getAllKeys", "openCursor", "openKeyCursor"]) {
        const ask = prototype[name];
        prototype[name] = function (...range) {
          const request = ask.apply(this, range);
          request.addEventListener("success", () => (window.valuesRead += request.result?.length ?? 1));
          return request;
        };
      }
    }
  });
  const recording = { ...playsOf({})[0].recording, has_motion: false };
  const plays = playsOf(...Array.from({ length: 3000 }, (_, index) => ({ won: index % 3 > 0, recording })));
  await player.open();
  await importPlays(page, plays);
  expect(await page.evaluate(() => window.valuesRead)).toBeGreaterThanOrEqual(3000);
  await player.reload();
  await finish(player, "won");
  await expectTotals(page, "3,001 2,001 67% 3 3");
  expect(await page.evaluate(() => window.valuesRead)).toBeLessThan(50);
});
