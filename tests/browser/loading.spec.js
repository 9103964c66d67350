// What the tag downloads and when, as a guest on another origin under the strict policy.

import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { test, winByClicks } from "./embed-support.js";
import { strictPolicy } from "./host-site.js";
import { boardName, button, goTo, importFile, notices, pick, REPLAY, sample, view } from "./page-support.js";
import { expectView } from "./places-support.js";
import { expect, longUnless, PHONE, STATES, WALL } from "./support.js";

const BUDGET_BYTES = { game: 109_500, worker: 4_000 };
const GAME = `<mine-sweeper layout="${WALL}"></mine-sweeper>`;

/** Keeps the files that match from arriving, until the function that it gives is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

function recordDownloads(page, baseURL) {
  const responses = [];
  page.on("response", (response) => response.url().startsWith(baseURL) && responses.push(response));
  return {
    names: () =>
      responses.map((response) =>
        response
          .url()
          .replace(baseURL, "")
          .replace(/-[0-9a-f]{8}\./, "."),
      ),
    bytes: async () => {
      const bodies = await Promise.all(responses.map((response) => response.body()));
      return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    },
  };
}

test("a win, odds, a loss and a slow deal stay within the budget", async ({ page, player, visit, baseURL }) => {
  const downloads = recordDownloads(page, baseURL);
  await visit('<mine-sweeper no-guess seed="1"></mine-sweeper>', {
    policy: `${strictPolicy(baseURL)}; worker-src blob:`,
  });
  await winByClicks(player);
  await player.call("setAttribute", "odds", "");
  await player.play([["newGame", { layout: WALL.split("/") }], ...STATES.lost]);
  await expect(player.message).toContainText("A mistake");
  expect(downloads.names()).toEqual(["mine-sweeper.js", "play.wasm"]);
  const game = await downloads.bytes();
  expect(game).toBeLessThanOrEqual(BUDGET_BYTES.game);

  await player.call("newGame", { rows: 100, cols: 100, mines: 2000, no_guess: true, seed: 1 });
  await Promise.all([page.waitForEvent("worker"), player.call("reveal", 50, 50)]);
  expect(downloads.names().slice(2)).toEqual(["play-worker.js"]);
  expect((await downloads.bytes()) - game).toBeLessThanOrEqual(BUDGET_BYTES.worker);
});

test("hints and a language come on first use, once for all games", async ({ page, visit, baseURL }) => {
  const downloads = recordDownloads(page, baseURL);
  await visit(GAME + GAME, { policy: strictPolicy(baseURL) });
  for (const game of await page.locator("mine-sweeper").all()) {
    await game.evaluate((game) => game.reveal(0, 0).then(() => game.hint()));
    await expect(game.locator("[part=message]")).toContainText("Look at");
    await game.evaluate((game) => game.setAttribute("lang", "zh"));
    await expect(game.locator("[part=message]")).toContainText("请看");
  }
  // The script is fetched, then imported, and this server allows no caching.
  const script = "mine-sweeper-hint-steps.js";
  expect(downloads.names().slice(2)).toEqual([script, script, "full.wasm", "widget-zh-Hans.json"]);
});

test("the board is drawn before the rules arrive, and takes clicks up to the first opening", async ({
  page,
  player,
  visit,
}) => {
  const release = await hold(page, "**/*.wasm");
  await visit(GAME);
  await player.painted();
  await expect(player.message).toContainText("Click any cell");
  const covered = await player.pixels(0, 0);
  await player.click(0, 2, "right");
  await player.click(0, 0);
  await player.click(1, 2);
  await expect(player.message).toContainText("Loading");
  expect(await player.pixels(0, 0)).not.toEqual(covered);
  expect(await player.pixels(3, 5)).toEqual(covered);
  release();
  expect((await player.cells())[0]).toBe("02F###");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a finger that is down when the rules arrive still taps", async ({ page, player, fingers, visit }) => {
    const release = await hold(page, "**/*.wasm");
    await visit(`<meta name="viewport" content="width=device-width">${GAME}`);
    await player.painted();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await fingers.tap(await player.centre(0, 5));
    await fingers.down(await player.centre(0, 0));
    release();
    await player.ready();
    await fingers.up();
    await expect.poll(async () => (await player.cells())[0]).toBe("02#200");
  });
});

test("an early click never lands on a kept game that the player could not see", async ({ page, player }) => {
  await player.host(`layout="${WALL}" storage-key="game"`);
  await player.play(STATES.playing);
  const before = await player.state();
  const release = await hold(page, "**/*.wasm");
  await page.reload();
  await player.painted();
  await player.click(1, 2);
  await button(page, "New game").click();
  release();
  expect(await player.state()).toEqual(before);
});

test.describe("on the page, before the rules arrive,", () => {
  test("a level and a kind take effect at once, and so does a click on their board", async ({ page, player }) => {
    const release = await hold(page, "**/*.wasm");
    await page.goto("");
    await button(page, "Intermediate").click();
    await pick(page, "Classic");
    await expect(button(page, "Intermediate")).toHaveAttribute("aria-pressed", "true");
    await player.painted();
    await player.click(12, 12);
    release();
    await expect.poll(async () => (await player.state())?.status).toBe("playing");
    expect(await player.summary()).toMatchObject({ level: "intermediate", no_guess: false });
  });

  test("a kept game says that it is loading, and the chooser cannot replace it", async ({ page, player }) => {
    await player.open();
    await button(page, "Expert").click();
    const before = await player.call("reveal", 8, 8);
    const release = await hold(page, "**/*.wasm");
    await page.reload();
    await expect(player.message).toContainText("Loading");
    await expect(page.locator("header [aria-pressed=true]")).toHaveCount(0);
    await page.locator(".choice-button").click({ force: true });
    await expect(page.locator("dialog")).toHaveCount(0);
    release();
    await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "true");
    expect(await player.state()).toEqual(before);
  });
});

test("a slow link says that it is loading, and the board in its place takes no click", async ({ page, player }) => {
  const release = await hold(page, "**/full-*.wasm");
  await player.open("#daily=2026-12-01");
  await expect(notices(page)).toContainText("Loading");
  await player.click(4, 4);
  expect((await player.state()).status).toBe("ready");
  release();
  await expect(boardName(page)).toHaveText("Daily Dec 1, 2026");
  await expect(notices(page)).toBeEmpty();
  await player.click(0, 0, "right");
  expect((await player.state()).flags).toBe(1);
});

test("the board takes moves while the hints load", async ({ page, player, visit }) => {
  const release = await hold(page, "**/full-*.wasm");
  await visit(GAME);
  await player.ready();
  await player.call("reveal", 0, 0);
  await button(page, "Hint").click();
  await expect(player.message).toContainText("Working it out");
  await player.click(0, 5);
  expect((await player.cells())[0]).toBe("02#200");
  release();
  await expect(player.message).not.toContainText("Working it out");
  expect((await player.summary()).assisted).toBe(false);
});

test.describe("a failed load says so, and can be tried again:", () => {
  async function breakAndVisit({ page, visit, baseURL }, pattern, body = GAME) {
    await page.addInitScript(() => {
      window.heard = [];
      addEventListener("game-error", ({ detail }) => window.heard.push(detail.code));
    });
    await page.route(pattern, (route) => route.abort());
    await visit(body, { policy: strictPolicy(baseURL) });
  }

  async function mend({ page, player }, pattern, words) {
    await expect(player.message).toContainText(words);
    await expect(button(page, "Try again")).toBeInViewport();
    expect(await page.evaluate(() => window.heard)).toEqual(["load_failed"]);
    await page.unroute(pattern);
    await button(page, "Try again").click();
  }

  test("the rules", async ({ page, player, visit, baseURL }) => {
    await breakAndVisit({ page, visit, baseURL }, "**/*.wasm");
    await expect(player.ready()).rejects.toThrow("could not download");
    await player.click(0, 2);
    await mend({ page, player }, "**/*.wasm", "could not be downloaded");
    await player.ready();
    await player.clear(WALL);
    expect((await player.state()).status).toBe("won");
  });

  for (const pattern of ["**/*hint-steps*.js", "**/full-*.wasm"]) {
    test(`the hints, at ${pattern}${longUnless(pattern.endsWith(".js"))}`, async ({ page, player, visit, baseURL }) => {
      await breakAndVisit({ page, visit, baseURL }, pattern);
      await player.ready();
      await player.call("reveal", 0, 0);
      await button(page, "Hint").click();
      await expect(player.message).toContainText("could not be loaded");
      expect((await player.summary()).assisted).toBe(false);
      await mend({ page, player }, pattern, "Hints could not be loaded");
      await expect(player.message).toContainText("Look at");
    });
  }

  test("a language", async ({ page, player, visit, baseURL }) => {
    await breakAndVisit({ page, visit, baseURL }, "**/*.json", `<div lang="zh">${GAME}</div>`);
    await player.ready();
    await mend({ page, player }, "**/*.json", "language could not be loaded");
    await expect(player.message).toContainText("点击任意格子");
  });

  test("the page's language", async ({ page, player }) => {
    await page.route("**/*.json", (route) => route.abort());
    await player.open("?lang=zh");
    await expect(notices(page)).toContainText("language could not be loaded");
    await page.unroute("**/*.json");
    await button(notices(page), "Try again").click();
    await expect(page).toHaveTitle("扫雷");
    await expect(player.message).toContainText("点击任意格子");
  });

  test("a file that is opened from the library", async ({ page, player }) => {
    const pick = () =>
      page
        .locator("[type=file]")
        .setInputFiles({ name: "a.rawvf", mimeType: "text/plain", buffer: Buffer.from(REPLAY) });
    await page.route("**/full-*.wasm", (route) => route.abort());
    await player.open();
    await goTo(page, "analyse");
    await pick();
    await expect(notices(page).getByText("could not be loaded")).toBeInViewport();
    await page.unroute("**/full-*.wasm");
    await pick();
    await expect(page.locator(".counts")).toHaveAttribute("aria-busy", "false");
    await expect(notices(page)).toBeEmpty();
  });

  test("the check of an import", async ({ page, player }) => {
    await page.route("**/full-*.wasm", (route) => route.abort());
    await player.open();
    await goTo(page, "you/settings");
    await importFile(page, sample("export"));
    await expect(notices(page)).toContainText("Check the connection");
    await page.unroute("**/full-*.wasm");
    await importFile(page, { ...sample("export"), settings: { version: 1 } });
    await expect(notices(page).locator("p")).toHaveText([/Imported/]);
  });

  for (const pattern of ["**/analyse-*.js", "**/full-*.wasm"]) {
    test(`Review, at ${pattern}${longUnless(pattern.endsWith(".wasm"))}`, async ({ page, player }) => {
      await page.route(pattern, (route) => route.abort());
      await player.open(`?layout=${WALL}`);
      await player.play(STATES.lost);
      await button(page, "Review").click();
      await expect(view(page).getByRole("alert")).toContainText("could not be loaded");
      await page.unroute(pattern);
      // Not every browser repeats a failed import, so the view offers a reload, which keeps its address.
      if (pattern.endsWith(".js")) await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
      else {
        await page.goBack();
        await button(page, "Review").click();
      }
      await expect(page.locator(".counts")).toHaveAttribute("aria-busy", "false");
      await expect(notices(page)).toBeEmpty();
    });
  }
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });
  test("offline play is set up even if the rules took a second try", async ({ page }) => {
    await page.route("**/play-*.wasm", (route) => route.abort());
    await page.goto("");
    await button(page, "Try again").waitFor();
    await page.unroute("**/play-*.wasm");
    await button(page, "Try again").click();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  });
});

test("without its worker's script, a slow deal is still made", async ({ page, player, visit }) => {
  await page.route("**/*-worker-*.js", (route) => route.abort());
  await visit('<mine-sweeper rows="100" cols="100" mines="2000" no-guess seed="1"></mine-sweeper>');
  await player.ready();
  expect((await player.call("reveal", 50, 50)).status).toBe("playing");
});

test("a key that a language lacks is said in English", async ({ page, player }) => {
  await page.route("**/page-zh*.json", (route) => route.fulfill({ json: { menu: "菜单" } }));
  await player.open("?lang=zh");
  await expect(button(page, "菜单")).toBeVisible();
  await goTo(page, "you");
  await expectView(page, "Statistics");
});
