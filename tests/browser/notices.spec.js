// A notice goes when it is no longer true, and not before.

import { button, dropFile, goTo, importFile, notices, sample } from "./page-support.js";
import { expect, STATES, test, WALL } from "./support.js";

const said = (page) => notices(page).locator("p");
const NO_GAMES = { ...sample("export", 2), plays: [], running: null };

test("a card that failed to load is not spoken of in the next game", async ({ page, player }) => {
  await page.route("**/card-*.js", (route) => route.abort());
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.lost);
  await expect(said(page)).toHaveText([/could not be loaded/]);
  await player.call("newGame");
  await expect(notices(page)).toBeEmpty();
});

test("an import's outcome makes way for the next, and goes with a move", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await dropFile(page, JSON.stringify({ ...sample("export", 2), running: null }));
  await expect(said(page)).toHaveText([/2 new results/]);
  await dropFile(page, JSON.stringify(NO_GAMES));
  await expect(said(page)).toHaveText([/0 new results/]);
  await player.call("toggleFlag", 3, 5);
  await expect(notices(page)).toBeEmpty();
});

test("the offer of a file's game lasts until the player's own has ended", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.call("reveal", 0, 0);
  await goTo(page, "you/settings");
  await importFile(page, sample("export", 2));
  await expect(said(page)).toHaveText([/Imported/, /unfinished game/]);
  await goTo(page, "");
  await expect(said(page)).toHaveText([/unfinished game/]);
  await player.call("reveal", 0, 5);
  await expect(button(page, "Replace my game")).toBeVisible();
  await player.call("reveal", 0, 2);
  await expect(notices(page)).toBeEmpty();
});

test("a damaged link is spoken of on arrival, and not in another place", async ({ page, player }) => {
  await player.open("#daily=2026-13-45");
  await expect(said(page)).toHaveText([/not a real one/]);
  await page.locator(".menu-button").click();
  await expect(page.getByRole("dialog").getByText("not a real one")).toBeVisible();
  await goTo(page, "you");
  await expect(notices(page)).toBeEmpty();
});
