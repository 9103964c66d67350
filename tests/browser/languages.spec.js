// Each language loads only when chosen, and its words fit the smallest phone.

import { readLanguage, TAGS } from "../node/languages.js";
import { blunder, closeDialog, goTo, solve } from "./page-support.js";
import { expectView } from "./places-support.js";
import { expect, PHONE, test } from "./support.js";

/** The words on screen that stick out of their box or the window. */
function findSpills() {
  const spills = [];
  const search = (root) => {
    for (const element of root.querySelectorAll("*")) {
      if (element.shadowRoot) search(element.shadowRoot);
      const { clipPath, fontSize } = getComputedStyle(element);
      const isHidden = element.closest(".unseen, .typed, option, textarea, pre") || clipPath !== "none";
      if (isHidden || fontSize === "0px" || !element.checkVisibility({ opacityProperty: true })) continue;
      let block = element;
      while (/^(inline|contents)$/.test(getComputedStyle(block).display)) block = block.parentElement;
      const box = block.getBoundingClientRect();
      for (const words of [...element.childNodes].filter(({ data }) => data?.trim())) {
        const range = document.createRange();
        range.selectNode(words);
        const { left, right, width } = range.getBoundingClientRect();
        const edge = Math.min(box.right, document.documentElement.clientWidth);
        if (width > 0 && (right > edge + 1 || left < Math.max(box.left, 0) - 1)) spills.push(words.data);
      }
    }
  };
  search(document.querySelector("dialog[open]") ?? document);
  return spills;
}

test("only the chosen language is fetched, and figures and errors follow it", async ({ page, player }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+(?=-\w+\.json$)/) ?? [])));
  await player.open();
  expect(fetched).toEqual([]);
  await goTo(page, "you/settings");
  await expect(page.locator("#setting-language option")).toHaveCount(TAGS.length + 1);
  await page.locator("#setting-language").selectOption("de");
  await expectView(page, "Einstellungen");
  await goTo(page, "");
  await player.call("newGame", { layout: ["*..."] });
  await player.click(0, 3);
  await expect(player.message).toHaveText(/^Gewonnen in \d,\d s/);
  expect(new Set(fetched)).toEqual(new Set(["page-de"]));
});

test("an embedded game refuses a position in its page's language", async ({ player }) => {
  await player.host(`lang="zh-TW" position="19/##"`);
  await expect(player.message).toContainText("不代表任何格子");
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1, reducedMotion: "reduce" });

  // Those with the longest words.
  for (const tag of ["de", "fr", "ru"]) {
    test(`no words in ${tag} stick out @long`, async ({ page, player }) => {
      const { learn, widget } = readLanguage(tag);
      const check = async (screen) => expect(await page.evaluate(findSpills), screen).toEqual([]);
      await page.clock.setFixedTime(new Date(2026, 8, 28, 12));
      await player.open(`?lang=${tag}`);
      await expect(player.message).toHaveText(widget.ready_touch);
      await check("the first screen");
      await page.locator(".choice-button").click();
      await expect(page.locator(".chooser .primary")).toBeInViewport({ ratio: 1 });
      await check("the chooser");
      await closeDialog(page);

      await player.play([["newGame", { level: "intermediate", logic: "evil", seed: 1 }], ["reveal", 8, 8], ["hint"]]);
      await check("a hint");
      await page.locator(".menu-button").click();
      await expect(page.locator(".menu li").last()).toBeInViewport({ ratio: 1 });
      await check("the menu");
      await closeDialog(page);
      await blunder(player);
      await expect(page.locator(".card")).toBeVisible();
      await check("a loss");
      await page.locator(".daily-button").click();
      await expect(player.message).toHaveText(widget.ready_at_start);
      // At a program's speed, the figures would be wider than any player's.
      await player.call("reveal", 8, 8);
      await page.clock.fastForward(60_000);
      await solve(player);
      await expect(page.locator(".card")).toBeVisible();
      await check("a daily win");

      for (const address of ["you/calendar", "you", "you/history", "you/settings", "learn/help", "analyse", "learn"]) {
        await goTo(page, address);
        if (address === "you/history") await expect(page.locator(".history tbody tr")).toHaveCount(2);
        await check(address);
      }
      await page.getByRole("link", { name: learn.puzzles }).first().click();
      await expect(page.locator(".desk .task")).toContainText(widget.puzzle_open);
      await check("a puzzle");
      await page.goto(`builder.html?lang=${tag}`);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await check("the builder");
    });
  }
});
