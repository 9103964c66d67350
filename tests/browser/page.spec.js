import { choose, goTo, notices, secondTab, view } from "./page-support.js";
import { expectView, link } from "./places-support.js";
import { expect, PHONE, test, WALL } from "./support.js";

// A service worker would answer the requests that these tests watch.
test.use({ serviceWorkers: "block" });

test("the menu undoes, pauses, resumes and shows the odds", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  await player.click(0, 2);
  await choose(page, "Undo");
  expect((await player.state()).status).toBe("playing");
  await choose(page, "Pause");
  await expect(player.message).toContainText("Paused");
  await choose(page, "Resume");
  await expect(player.message).not.toContainText("Paused");
  await expect(player.element.getByRole("button", { name: "Show odds" })).toHaveCount(0);
  await choose(page, "Show odds Counts as help");
  await expect(player.element).toHaveAttribute("odds");
  await choose(page, "Hide odds");
  await expect(player.element).not.toHaveAttribute("odds");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Pause" })).toBeEnabled();
});

test("a view loads when opened, gives no help and hands the board the focus back", async ({ page, player }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  const before = await player.state();
  for (const [title, address, file] of [
    ["Statistics", "you", "/you-"],
    ["How to play", "learn/help", "/learn-"],
  ]) {
    expect(requests.join()).not.toContain(file);
    await goTo(page, address);
    await expectView(page, title);
    expect(requests.join()).toContain(file);
    await link(page, "Play").click();
    await expect(player.grid).toBeFocused();
  }
  expect(await player.state()).toEqual(before);
  expect(await player.summary()).toMatchObject({ assisted: false });
});

test("the menu leaves the game running, and gives the focus back", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  await choose(page, "Share this board");
  await expect(page.getByRole("dialog", { name: "Share this board" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
  expect(await player.summary()).toMatchObject({ paused: false, assisted: false });
});

test("a view that fails to load says so, without moving the board", async ({ page, player }) => {
  await player.open();
  const before = await player.centre(0, 0);
  await page.route("**/menu-*.js", (route) => route.abort());
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(notices(page)).toContainText("could not be loaded");
  expect(await player.centre(0, 0)).toEqual(before);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(notices(page)).toBeEmpty();
});

test("settings reach the element, keep the game and outlast a reload", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  const before = await player.cells();
  await goTo(page, "you/settings");
  await page.getByLabel("Theme").selectOption("Classic");
  for (const name of ["Question marks", "Click to chord", "Coordinate labels"]) await page.getByLabel(name).click();
  await page.getByLabel("Hide the clock").click();
  await goTo(page, "");
  await page.reload();
  await player.ready();
  const attributes = {
    theme: "classic",
    "question-marks": "on",
    "click-chord": "off",
    labels: "off",
    "hide-clock": "on",
  };
  for (const [name, value] of Object.entries(attributes)) await expect(player.element).toHaveAttribute(name, value);
  expect(await player.cells()).toEqual(before);
});

test("the stored theme shows before the page's script has run", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("minesweeper.settings", '{"version":1,"theme":"contrast"}'));
  await page.route("**/page-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("the page and its views need nothing that a strict content security policy blocks", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.blocked = [];
    addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.violatedDirective));
  });
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  await page.route("**/minesweeper/", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "content-type": "text/html", "content-security-policy": policy },
    }),
  );
  await player.open();
  await player.click(4, 4);
  for (const address of ["you", "you/settings", "learn/help", "learn/lesson", "analyse/editor", ""])
    await goTo(page, address);
  await choose(page, "Share this board");
  await expect(page.getByRole("dialog", { name: "Share this board" })).toBeVisible();
  expect(await page.evaluate(() => window.blocked)).toEqual([]);
});

test("the language changes live, and the address wins for one visit", async ({ page, player }) => {
  await player.open();
  await goTo(page, "you/settings");
  await page.getByLabel("Language").focus();
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(view(page).getByLabel("语言")).toBeFocused();
  await expect(page).toHaveTitle("设置 · 扫雷");
  await goTo(page, "");
  await expect(page).toHaveTitle("扫雷");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator("header")).toHaveText(/扫雷\s*游戏学习分析我的初级中级高级自定义 初级 无猜每日/);
  await expect(player.message).toContainText("点击任意格子");
  await player.open("?lang=en");
  await expect(page).toHaveTitle("Minesweeper");
  await player.open();
  await expect(page).toHaveTitle("扫雷");
});

test("two tabs keep each other's settings", async ({ context, page, player }) => {
  await player.open();
  const other = await secondTab(context);
  await goTo(page, "you/settings");
  await goTo(other.page, "you/settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await other.page.getByLabel("Question marks").check();
  await expect(page.getByLabel("Question marks")).toBeChecked();
  await expect(other.page.getByLabel("Theme")).toHaveValue("dark");
  await page.reload();
  await expect(player.element).toHaveAttribute("theme", "dark");
  await expect(player.element).toHaveAttribute("question-marks", "on");
});

for (const [width, height] of [
  [320, 640],
  [390, 760],
  [760, 390],
]) {
  test.describe(`on a ${width} x ${height} phone`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the header and the whole beginner board fit", async ({ page, player }) => {
      await player.open();
      for (const control of await page.locator("header :is(a, button):visible").all())
        await expect(control).toBeInViewport({ ratio: 1 });
      const board = await player.element.locator("canvas").boundingBox();
      const corner = await player.element.evaluate((game) => game.cellRect(8, 8).toJSON());
      expect(corner.bottom).toBeLessThanOrEqual(Math.min(height, board.y + board.height + 1));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await player.element.boundingBox()).y).toBeLessThan(110);
    });
  });
}
