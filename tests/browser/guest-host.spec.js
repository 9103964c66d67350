// The element works whatever the host's policy, server and styles.

import { test, winByClicks } from "./embed-support.js";
import { strictPolicy } from "./host-site.js";
import { expect, longUnless, PHONE, WALL } from "./support.js";

const GAME = `<mine-sweeper layout="${WALL}"></mine-sweeper>`;
const frameOf = (player) => player.element.locator("[part~=frame]");

async function expectPlayable(player) {
  await player.ready();
  await player.painted();
  await player.click(0, 2, "right");
  await player.clear(WALL);
  expect(await player.state()).toMatchObject({ status: "won", flags: 1 });
  expect(await player.pixels(0, 0)).not.toEqual(await player.pixels(0, 2));
}

test("the whole game works under the strict policy, with trusted types", async ({ page, player, visit, baseURL }) => {
  await visit('<mine-sweeper no-guess seed="1"></mine-sweeper>', {
    policy: `${strictPolicy(baseURL)}; require-trusted-types-for 'script'`,
  });
  await winByClicks(player);
  await expect(frameOf(player)).toHaveCSS("border-radius", "16px");
  // A deal of this size asks for a worker.
  await player.call("newGame", { rows: 100, cols: 100, mines: 2000, no_guess: true, seed: 1 });
  expect((await player.call("reveal", 50, 50)).status).toBe("playing");
  await player.call("setAttribute", "lang", "zh");
  await player.element.getByRole("button", { name: "提示" }).click();
  await expect(player.message).toHaveAttribute("data-tone", "hint");
  await player.grid.focus();
  await player.press("Control+Home", "ArrowDown");
  expect(await player.cursor()).toContain("第2行第1列");
  expect(page.workers()).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("touch works under the strict policy", async ({ player, fingers, visit, baseURL }) => {
    const viewport = '<meta name="viewport" content="width=device-width">';
    await visit(viewport + GAME, { policy: strictPolicy(baseURL) });
    await player.ready();
    await player.painted();
    await fingers.tap(await player.centre(0, 0));
    await fingers.down(await player.centre(0, 2));
    await expect.poll(async () => (await player.cells())[0]).toBe("02F###");
  });
});

for (const [allowance, advice] of [
  [" 'wasm-unsafe-eval'", "must allow 'wasm-unsafe-eval' in script-src"],
  [/; connect-src.*/, "allows this address in connect-src"],
]) {
  test(`a policy without ${allowance} is told what to allow`, async ({ page, player, visit, baseURL }) => {
    await page.addInitScript(() => addEventListener("game-error", ({ detail }) => (window.heard = detail)));
    await visit(GAME, { policy: strictPolicy(baseURL).replace(allowance, "") });
    await expect(player.message).toContainText(advice);
    await expect(player.ready()).rejects.toThrow();
    expect(await page.evaluate(() => window.heard)).toEqual({
      code: "load_failed",
      message: expect.stringContaining(advice),
    });
  });
}

test("it plays with the wasm served under the wrong type", async ({ page, player, visit }) => {
  let type;
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  page.on("response", (response) => response.url().endsWith(".wasm") && (type = response.headers()["content-type"]));
  await visit(GAME);
  await expectPlayable(player);
  expect(type).toBe("text/plain");
});

for (const style of [
  "transform: scale(0.6); transform-origin: 0 0",
  "transform: scale(1.5, 1.2)",
  "zoom: 1.5",
  "direction: rtl",
  "writing-mode: vertical-rl",
  "display: flex",
  "display: grid; place-items: center",
  "float: left",
]) {
  test(`it plays in a container with ${style}${longUnless(/scale|zoom|rtl/.test(style))}`, async ({
    player,
    visit,
  }) => {
    await visit(`<div style="margin-top: 50px; ${style}">${GAME}</div>`);
    await expectPlayable(player);
    const [first, last] = [await player.call("cellRect", 0, 0), await player.call("cellRect", 3, 5)];
    // The cells are where the grid is seen, so the clicks above were aimed as a player's would be.
    const grid = await player.grid.boundingBox();
    const edges = [first.left - grid.x, first.top - grid.y, last.right - grid.x - grid.width];
    expect(Math.max(...edges.map(Math.abs))).toBeLessThan(1.5);
  });
}

test("a wide board pans from its first column in a right-to-left page", async ({ player, visit }) => {
  await visit('<div dir="rtl" style="width: 300px"><mine-sweeper level="expert"></mine-sweeper></div>');
  await player.ready();
  await player.painted();
  expect(await player.sees(0, 0)).toBe(true);
  await player.grid.press("End");
  await player.painted();
  await player.click(0, 29, "right");
  expect((await player.cells())[0]).toMatch(/F$/);
});

test("it plays in a container that is hidden at first", async ({ page, player, visit }) => {
  await visit(`<main hidden>${GAME}</main>`);
  await player.ready();
  await player.painted();
  await page.locator("main").evaluate((main) => (main.hidden = false));
  await expectPlayable(player);
});

test("hostile styles change no pixel", async ({ page, player, visit }) => {
  await visit(GAME);
  await player.ready();
  await player.painted();
  const pin = "mine-sweeper { position: fixed; top: 0; left: 0; width: 600px } html { background: white }";
  await page.addStyleTag({ content: pin });
  const before = await frameOf(player).screenshot();
  await page.addStyleTag({
    content: `* { box-sizing: content-box !important; font: italic 900 40px/3 serif !important; color: red !important;
        letter-spacing: 9px !important; text-transform: uppercase !important; text-align: right; white-space: pre;
        text-indent: 50px; text-shadow: 2px 2px lime; cursor: wait; direction: rtl; color-scheme: dark;
        --background: red; --text: red; --cell: 1px; --rows: 1; --gutter: 90px; --bevelled: 1; --theme-covered: red }
      div, button, canvas, svg, p { display: none !important }`,
  });
  await player.painted();
  expect((await frameOf(player).screenshot()).equals(before)).toBe(true);
  await expectPlayable(player);
});

for (const level of ["beginner", "expert"]) {
  test(`${level} fits its container as that changes`, async ({ page, player, visit }) => {
    await visit(`<main><mine-sweeper level="${level}" style="height: 100%"></mine-sweeper></main>`);
    await player.ready();
    for (const [width, height] of [
      [900, 600],
      [240, 600],
      [600, 260],
    ]) {
      await page.locator("main").evaluate((main, size) => (main.style = size), `width:${width}px;height:${height}px`);
      await player.painted();
      const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
      expect(await page.locator("main").evaluate(overflow), `${width} x ${height}`).toEqual([0, 0]);
      expect(await frameOf(player).evaluate(overflow), `${width} x ${height}`).toEqual([0, 0]);
    }
  });
}

test("custom properties and parts restyle it, at any time", async ({ page, player, visit }) => {
  await visit(GAME);
  await player.ready();
  await player.painted();
  const parts = ["frame", "toolbar", "counter", "button", "board", "message"];
  await page.addStyleTag({
    content: `html { --mine-covered: rgb(1, 2, 3); --mine-cell-size: 30px; --mine-background: rgb(4, 5, 6) }
      ${parts.map((part) => `mine-sweeper::part(${part}) { --styled-${part}: yes }`).join("")}`,
  });
  await expect.poll(async () => (await player.pixels(0, 0)).join()).toContain("1,2,3,255");
  expect((await player.call("cellRect", 0, 0)).width).toBe(30);
  await expect(frameOf(player)).toHaveCSS("background-color", "rgb(4, 5, 6)");
  for (const part of parts) {
    await expect(player.element.locator(`[part~=${part}]`).first()).toHaveCSS(`--styled-${part}`, "yes");
  }
});

for (const attributes of ["", 'level="expert"', 'rows="5" cols="40"', `layout="${WALL}"`, 'rows="300"', 'lang="zh"']) {
  test(`<mine-sweeper ${attributes}> keeps its size while the rules load${longUnless(!attributes || attributes.includes("expert"))}`, async ({
    page,
    player,
    visit,
  }) => {
    const request = new Promise((held) => page.route("**/*.wasm", held));
    await visit(`<mine-sweeper ${attributes}></mine-sweeper>`);
    await player.painted();
    expect(await player.element.evaluate((game) => game.state)).toBeNull();
    const before = await frameOf(player).boundingBox();
    await (await request).continue();
    await player.ready();
    await player.painted();
    expect(await frameOf(player).boundingBox()).toEqual(before);
  });
}

test("it takes the page's language from inside another component", async ({ player, visit }) => {
  await visit(`<div lang="zh-CN"><template shadowrootmode="open">${GAME}</template></div>`);
  await expect(frameOf(player)).toHaveAttribute("lang", "zh-Hans");
});
