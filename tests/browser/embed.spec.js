// The script tag and the iframe, by their examples.

import { readFileSync } from "node:fs";
import { framedPlayer, test, winByClicks } from "./embed-support.js";
import { expect, longUnless, STATES, WALL } from "./support.js";

const RECORD = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";

test.use({ viewport: { width: 1000, height: 900 } });

const example = (name, baseURL) =>
  readFileSync(new URL(`../../examples/${name}/index.html`, import.meta.url), "utf8").replace(
    "http://127.0.0.1:8080/",
    baseURL,
  );

test("the script tag example plays from another origin", async ({ page, player, visit, baseURL }) => {
  await visit(example("script-tag", baseURL), { script: false });
  await winByClicks(player);
  await expect(page.locator("output")).toHaveText("You won.");
});

for (const [name, sandbox] of Object.entries({ sandboxed: 'sandbox="allow-scripts"', "not sandboxed": "" })) {
  test(`the iframe example plays, ${name}${longUnless(sandbox)}`, async ({ page, player, visit, baseURL }) => {
    await visit(example("iframe", baseURL).replace('sandbox="allow-scripts"', sandbox), { script: false });
    await winByClicks(await framedPlayer(player));
    await expect(page.locator("output")).toHaveText("You won.");
  });
}

test("the iframe follows the game's height, up and down", async ({ page, player, visit, baseURL }) => {
  await visit(example("iframe", baseURL).replace("600px", "150px"), { script: false });
  const framed = await framedPlayer(player);
  const heights = [];
  for (const rows of [9, 14, 3, 9]) {
    await framed.call("newGame", { rows, cols: 9, mines: 5 });
    await expect.poll(async () => (await framed.call("cellRect", 0, 0)).width).toBe(44);
    const frame = await framed.element.locator("[part~=frame]").boundingBox();
    await expect
      .poll(() => page.locator("iframe").evaluate((frame) => frame.offsetHeight))
      .toBe(Math.ceil(frame.height));
    heights.push(frame.height);
  }
  expect(heights.map((height) => Math.round((height - heights[0]) / 44))).toEqual([0, 5, -6, 0]);
});

test("the iframe posts every event, and fits a fixed height", async ({ page, player, visit, baseURL }) => {
  const query = `layout=${WALL}&theme=pink&lang=zh&hidden`;
  await visit(`${RECORD}<iframe src="${baseURL}embed.html?${query}" width="400" height="260"></iframe>`, {
    script: false,
  });
  const framed = await framedPlayer(player);
  await framed.play(STATES.lost);
  const message = (type, detail) => ({ source: "mine-sweeper", type, detail });
  await expect
    .poll(() => page.evaluate(() => window.heard.filter(({ type }) => type !== "resize")))
    .toMatchObject([
      message("game-new", null),
      message("game-error", { code: "invalid_option", message: expect.stringContaining("不能是") }),
      message("game-start", null),
      message("game-move", { kind: "reveal", row: 0, col: 0, opened: 8 }),
      message("game-move", { row: 0, col: 2 }),
      message("game-end", { status: "lost", time_ms: expect.any(Number) }),
    ]);
  expect(await framed.element.getAttribute("hidden")).toBeNull();
  expect(await framed.element.evaluate(() => document.documentElement.scrollHeight)).toBe(260);
});

test("an iframe's address cannot name the page's stored data", async ({ page, player }) => {
  await player.open(`embed.html?layout=${WALL}&storage-key=minesweeper.settings`);
  await player.play(STATES.lost);
  await player.reload();
  expect((await player.state()).status).toBe("lost");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["minesweeper.embed.minesweeper.settings"]);
});
