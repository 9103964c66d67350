// A board with a marked start opens there first.

import { marksOf } from "./drawing.js";
import { blunder, fromReview } from "./page-support.js";
import { boardLink, phone } from "./places-support.js";
import { expect, test } from "./support.js";

test.use({ ...phone(360, 700), reducedMotion: "reduce" });

async function expectTurnedAway(player, [row, col]) {
  await expect(player.announcement).toHaveText(`Start at the ticked cell. (row ${row + 1}, column ${col + 1})`);
  await expect(player.element.locator(".halo").last()).toBeInViewport();
  expect(await player.state()).toMatchObject({ status: "ready", opened: 0 });
  expect(await player.summary()).toMatchObject({ clicks: 0, endings: 0 });
}

test("a tap, a click, a key or a typed move elsewhere opens nothing, and points to it", async ({ player, fingers }) => {
  await player.open("#daily=2027-01-03");
  await expect.poll(() => player.summary()).toMatchObject({ origin: "daily" });
  await player.painted();
  for (const press of [
    async () => fingers.tap(await player.centre(0, 8)),
    () => player.click(0, 8),
    () => player.call("focus").then(() => player.press("Home", "Enter")),
    () => player.press("g", ..."1 9", "Enter", "Escape"),
  ]) {
    await player.announcement.evaluate((region) => region.replaceChildren());
    await press();
    await expectTurnedAway(player, [8, 8]);
  }
  // The cursor has gone to the mark.
  await player.press("Enter");
  expect((await player.state()).status).toBe("playing");
});

test("so it is on a shared board and on a retried one, where a program may still start anywhere", async ({
  page,
  player,
}) => {
  await page.goto(await boardLink({ page, player }));
  await expect.poll(() => player.summary()).toMatchObject({ origin: "shared" });
  await player.painted();
  expect(await marksOf(player, 0, [0])).toEqual(["safe corners"]);
  await player.click(0, 2);
  await expectTurnedAway(player, [0, 0]);
  await blunder(player);
  await fromReview(page, "Race this game");
  await expect.poll(() => player.summary()).toMatchObject({ origin: "replayed" });
  await player.painted();
  await player.click(3, 5);
  await expectTurnedAway(player, [0, 0]);
  expect((await player.call("reveal", 3, 5)).status).toBe("playing");
});
