// The page for site owners.

import { expectAccessible } from "./axe.js";
import { framedPlayer, test } from "./embed-support.js";
import { goTo } from "./page-support.js";
import { expect, longUnless, PHONE } from "./support.js";

const SEED = `"><b>&amp; é`;

test("the settings lead to it", async ({ page, player }) => {
  await player.open();
  await goTo(page, "you/settings");
  await page.getByRole("link", { name: "Add to your site" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Add Minesweeper to your site");
});

for (const way of ["Script tag", "iframe"]) {
  test(`the copied ${way} gives the previewed game on another site`, async ({ page, context, player, visit }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await player.open("builder.html");
    await page.getByLabel("Level").selectOption("Intermediate");
    await page.getByLabel("Theme").selectOption("Dark");
    await page.getByLabel("Keep the game").check();
    await page.getByLabel("Seed").fill(SEED);
    const previewed = await player.call("reveal", 8, 8);
    expect(previewed).toMatchObject({ rows: 16, generator: "uniform" });
    await page.getByRole("button", { name: way }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await visit(await page.evaluate(() => navigator.clipboard.readText()), { script: false });
    const guest = way === "iframe" ? await framedPlayer(player) : player;
    await guest.ready();
    expect(await guest.call("reveal", 8, 8)).toEqual(previewed);
    await expect(guest.element).toHaveAttribute("theme", "dark");
    await expect(guest.element).toHaveAttribute("storage-key");
  });
}

test("a seed repeats the board after New game", async ({ page, player }) => {
  await player.open("builder.html");
  await page.getByLabel("Level").selectOption("Expert");
  await page.getByLabel("Seed").fill(SEED);
  const first = await player.call("reveal", 8, 8);
  await page.getByRole("button", { name: "New game" }).click();
  expect((await player.state()).status).toBe("ready");
  expect(await player.call("reveal", 8, 8)).toEqual(first);
});

test("options that the game refuses cannot be copied", async ({ page, player }) => {
  await player.open("builder.html");
  await page.getByLabel("Level").selectOption("Custom");
  const [mines, copy] = [page.getByLabel("Mines", { exact: true }), page.getByRole("button", { name: "Copy" })];
  await mines.fill("81");
  await expect(player.message).toContainText("0 to 80");
  await expect(copy).toBeDisabled();
  await page.getByRole("button", { name: "New game" }).click();
  await expect(player.message).not.toContainText("0 to 80");
  await expect(copy).toBeDisabled();
  await mines.fill("20");
  await expect(copy).toBeEnabled();
  await expect(page.locator("code")).toContainText('rows="9" cols="9" mines="20"');
});

async function chooseSize(page, size) {
  await page.getByLabel("Level").selectOption("Custom");
  for (const [label, value] of Object.entries(size)) await page.getByLabel(label, { exact: true }).fill(value);
}

for (const { size, logic, offer, written } of [
  {
    size: { Rows: "6", Columns: "6", Mines: "4" },
    logic: "Evil logic",
    offer: "The nearest that works is a hard board with 4 mines.",
    written: 'mines="4" logic="hard"',
  },
  { size: { Rows: "4", Columns: "4", Mines: "12" }, logic: "Any", offer: "It works with", written: /mines="\d"/ },
]) {
  test(`a size that cannot be dealt (${logic}) is refused, with one that can`, async ({ page, player, visit }) => {
    await player.open("builder.html");
    await chooseSize(page, size);
    await page.getByLabel("Logic").selectOption(logic);
    const copy = page.getByRole("button", { name: "Copy" });
    await expect(page.locator(".code [role=status]")).toContainText(offer);
    await expect(copy).toBeDisabled();
    await expect(page.locator("code")).toBeHidden();
    await page.getByRole("button", { name: "Use that" }).click();
    await expect(copy).toBeEnabled();
    await expect(page.locator("code")).toContainText(written);
    await visit(await page.locator("code").textContent(), { script: false });
    await player.ready();
    expect((await player.call("reveal", 0, 0)).opened).toBeGreaterThan(0);
  });
}

test("a reload keeps the choices, and the code has plain numbers", async ({ page, player }) => {
  await player.open("builder.html");
  await chooseSize(page, { Rows: "100", Columns: "100", Mines: "1.000" });
  await page.getByLabel("Seed").fill(SEED);
  await page.getByLabel("Coordinate labels").uncheck();
  await page.getByRole("button", { name: "iframe" }).click();
  await expect(page.locator("code")).toContainText(/<iframe.*mines=1000&/);
  const snippet = await page.locator("code").textContent();
  await player.reload();
  await expect(page.locator("code")).toHaveText(snippet);
  await expect(page.getByLabel("Language")).toHaveAccessibleDescription(/your page's language.*visitor's browser/);
});

test("it writes a grade only for boards that need no guess, and the iframe obeys", async ({ page, player, visit }) => {
  await player.open("builder.html");
  await page.getByLabel("Logic").selectOption("Hard logic");
  await page.getByLabel("Guesses").selectOption("Strict");
  await expect(page.getByLabel("Guesses")).toHaveAccessibleDescription(/Guess sooner, and you lose/);
  await page.getByLabel("No guessing").uncheck();
  await expect(page.locator("code")).toContainText('<mine-sweeper level="beginner" guesses="strict">');
  expect(await player.summary()).toMatchObject({ kind: "strict" });
  await page.getByLabel("No guessing").check();
  await page.getByRole("button", { name: "iframe" }).click();
  await visit(await page.locator("code").textContent(), { script: false });
  const guest = await framedPlayer(player);
  await guest.ready();
  expect(await guest.summary()).toMatchObject({ logic: "hard", guesses: "strict" });
});

test("a rule for guesses brings boards that may need one, unless that is switched back", async ({ page, player }) => {
  await player.open("builder.html");
  await page.getByLabel("Guesses").selectOption("Fair");
  await expect(page.locator("code")).toContainText('<mine-sweeper level="beginner" guesses="fair">');
  await page.getByLabel("No guessing").check();
  await page.getByRole("link", { name: "简体中文" }).click();
  await expect(page).toHaveTitle(/你的网站/);
  await expect(page.locator("code")).toContainText('guesses="fair" no-guess');
});

test("the other language keeps the options", async ({ page, player }) => {
  await player.open("builder.html");
  await page.getByLabel("Level").selectOption("Custom");
  await page.getByLabel("Mines", { exact: true }).fill("20");
  await page.getByLabel("Seed").fill(SEED);
  await page.getByLabel("Keep the game").check();
  await expect(page.getByText("Access-Control-Allow-Origin")).toBeVisible();
  await expect(page.locator("code")).toContainText('storage-key="minesweeper-9-9-20"');
  const snippet = await page.locator("code").textContent();
  await page.getByRole("link", { name: "简体中文" }).click();
  await expect(page).toHaveTitle(/你的网站/);
  await expect(page.locator("code")).toHaveText(snippet);
});

test("the iframe suits the visitor's screen, not the author's", async ({ page, player, visit }) => {
  await page.setViewportSize({ width: 1000, height: 400 });
  await player.open("builder.html");
  await page.getByLabel("Level").selectOption("Intermediate");
  await page.getByRole("button", { name: "iframe" }).click();
  await visit(await page.locator("code").textContent(), { script: false });
  for (const [screen, frame] of [
    [1200, 914],
    [500, 450],
  ]) {
    await page.setViewportSize({ width: 1000, height: screen });
    await expect(page.locator("iframe")).toHaveCSS("height", `${frame}px`);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const [lang, colorScheme, title] of [
    ["en", "light", /your site/],
    ["zh", "dark", /你的网站/],
  ]) {
    test(`in ${lang} and ${colorScheme}, it fits and axe finds nothing${longUnless(lang === "en")}`, async ({
      page,
      player,
    }) => {
      await page.emulateMedia({ colorScheme });
      await player.open(`builder.html?lang=${lang}`);
      await expect(page).toHaveTitle(title);
      await page.locator("[name=level]").selectOption("expert");
      await player.painted();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await expectAccessible(page);
    });
  }
});
