// The chooser of size and kind, and all that follows from a kind: the address, the card and the records.

import { expectAccessible } from "./axe.js";
import {
  askForFigures,
  blunder,
  button,
  choose,
  exportFile,
  follow,
  goTo,
  importFile,
  kindShown,
  notices,
  pick,
  sample,
  solve,
  startGame,
  storedResults,
  storedUnfinished,
} from "./page-support.js";
import { link } from "./places-support.js";
import { bringIn, resultsOf } from "./results-support.js";
import { expect, PHONE, test } from "./support.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const grade = (page) => page.locator(".card .grade dd");

/** Nothing tells the top two cells of the first column apart. */
const COIN_FLIP = ["*", "", "**", ...Array(13).fill("")].map((row) => row.padEnd(30, ".")).join("/");

const KINDS = {
  easy: "Easy logic",
  medium: "Medium logic",
  hard: "Hard logic",
  evil: "Evil logic",
  classic: "Classic",
  fair: "Fair",
  strict: "Strict",
  no_guess: "No guessing",
};

test("every kind can be chosen, and the header names it", async ({ page, player }) => {
  await player.open();
  for (const [kind, name] of Object.entries(KINDS)) {
    await pick(page, name);
    await expect(kindShown(page)).toHaveText(name);
    expect((await player.summary()).kind).toBe(kind);
  }
});

test("arrow keys browse without dealing, Escape leaves, and Enter deals once", async ({ page, player }) => {
  await player.open();
  const cells = await startGame(player);
  const browse = async () => {
    await button(page, "No guessing").press("Enter");
    await expect(radio(page, "Expert")).toBeFocused();
    await player.press("ArrowLeft", "Tab", ...Array(6).fill("ArrowRight"));
    await expect(radio(page, "Fair")).toHaveAccessibleDescription(/your guess is always safe/);
    await expect(page.locator(".meanings p:visible")).toHaveText([/16 × 16/, /down to luck/]);
  };
  await browse();
  await player.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await pick(page);
  expect(await player.cells()).toEqual(cells);

  await browse();
  await player.press("Enter");
  await expect(player.grid).toBeFocused();
  expect(await player.summary()).toMatchObject({ level: "intermediate", kind: "fair" });
  await expect.poll(() => storedUnfinished(page)).toMatchObject([{ kind: "no_guess", mines: 99 }]);
  await player.call("reveal", 8, 8);
  await button(page, "New game").click();
  await choose(page, "Back to your game");
  await expect(page.locator(".shelf li")).toHaveText([/^Fair · 16 × 16/, /^No guessing · 16 × 30/]);
});

test("the kind outlasts a level, a custom size, a reload and an export", async ({ page, player }) => {
  await player.open();
  await pick(page, "Hard logic");
  await button(page, "Expert").click();
  expect(await player.summary()).toMatchObject({ level: "expert", kind: "hard" });
  await button(page, "Custom").click();
  await expect(page.getByLabel("Rows", { exact: true })).toBeFocused();
  await page.getByLabel("Mines", { exact: true }).fill("80");
  await player.press("Enter");
  await expect(page.locator("dialog")).toHaveCount(0);
  await player.reload();
  expect([(await player.state()).mines, (await player.summary()).kind]).toEqual([80, "hard"]);

  await goTo(page, "you/settings");
  const file = await exportFile(page);
  await goTo(page, "");
  await pick(page, "Fair");
  await goTo(page, "you/settings");
  await importFile(page, file);
  await expect(kindShown(page)).toHaveText("Hard logic");
  await importFile(page, { ...sample("export"), game: null, settings: { version: 1, no_guess: true } });
  await expect(kindShown(page)).toHaveText("No guessing");
});

test("a size that is refused changes neither the game nor the kind", async ({ page, player }) => {
  await player.open();
  await button(page, "Custom").click();
  await page.getByLabel("Mines", { exact: true }).fill("81");
  await radio(page, "Strict").check();
  await button(page, "Play").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("0 to 80");
  await player.reload();
  expect(await player.summary()).toMatchObject({ level: "beginner", kind: "no_guess" });
});

test("an offer that is taken outlasts a reload", async ({ page, player }) => {
  await player.open();
  await button(page, "Custom").click();
  for (const field of ["Rows", "Columns", "Mines"]) await page.getByLabel(field, { exact: true }).fill("5");
  await radio(page, "Evil logic").check();
  await button(page, "Play").click();
  await expect(kindShown(page)).toHaveText("Evil logic");
  await player.click(2, 2);
  await button(page, "Play that instead").click();
  await expect(kindShown(page)).not.toHaveText("Evil logic");
  const { logic } = await player.summary();
  await player.reload();
  await button(page, "New game").click();
  expect(await player.summary()).toMatchObject({ logic });
});

test("a mistyped address says so, and still deals a board that needs no guess", async ({ page, player }) => {
  for (const query of ["?logic=evl", "?guesses=fiar", "?level=huge"]) {
    await player.open(query);
    await expect(player.message).toHaveAttribute("data-tone", "error");
    await expect(kindShown(page)).toHaveText("No guessing");
  }
});

test("the address takes both options, for that visit only", async ({ page, player }) => {
  for (const [query, name, summary] of [
    ["?logic=evil", "Evil logic", { logic: "evil", no_guess: true }],
    ["?level=expert&guesses=fair", "Fair", { level: "expert", guesses: "fair", no_guess: false }],
    ["?guesses=strict&no-guess", "No guessing · Strict", { guesses: "strict", no_guess: true }],
    ["?guesses=strict&logic=easy", "Easy logic · Strict", { guesses: "strict", logic: "easy" }],
    ["?guesses=luck", "No guessing", { kind: "no_guess" }],
    ["", "No guessing", { kind: "no_guess", guesses: "luck" }],
  ]) {
    await player.open(query);
    expect(await player.summary(), query).toMatchObject(summary);
    await expect(kindShown(page)).toHaveText(name);
  }
});

test("a link to a strict board says so, and leaves the choice alone", async ({ page, player }) => {
  await player.open("?level=expert&guesses=strict");
  await player.call("reveal", 8, 8);
  await choose(page, "Share this board");
  const { hash } = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await player.open();
  await follow(page, hash);
  await expect(kindShown(page)).toHaveText("Strict");
  await expect(player.message).toContainText("guess only when you have to, or you lose");
  await button(page, "New game").click();
  await expect(kindShown(page)).toHaveText("No guessing");
});

test("results count under their own kind, and a bad kind is refused", async ({ page, player }) => {
  const guessing = { no_guess: false };
  await player.open();
  await bringIn(page, {
    results: resultsOf(
      { no_guess: true },
      guessing,
      { ...guessing, guesses: "fair", won: false },
      { no_guess: true, logic: "evil" },
      { no_guess: true, logic: "evil" },
    ),
  });
  await pick(page, "Fair");
  await goTo(page, "you");
  await expect(page.getByLabel("Kind of game")).toHaveValue("fair");
  for (const [kind, totals] of Object.entries({
    fair: "1 0 0% 0 0",
    evil: "2 2 100% 2 2",
    no_guess: "1 1 100% 1 1",
    classic: "1 1 100% 1 1",
    strict: "0 0 – 0 0",
  })) {
    await page.getByLabel("Kind of game").selectOption(kind);
    await expect(page.locator(".totals dd"), kind).toHaveText(totals.split(" "));
  }
  await link(page, "History").click();
  await page.locator(".history").getByLabel("Kind of game").selectOption("Evil logic");
  await expect(page.locator(".history tbody small")).toHaveText([/^Evil logic/, /^Evil logic/]);

  await player.open();
  await goTo(page, "you/settings");
  await importFile(page, { ...sample("export"), collections: { results: resultsOf({ logic: "brutal" }) } });
  await expect(notices(page)).toContainText("The file is damaged");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 700 }, serviceWorkers: "block" });

  test("the chooser fits, stays still while kinds are browsed, and axe finds nothing", async ({ page, player }) => {
    await player.open();
    await button(page, "Beginner No guessing").tap();
    const dialog = page.getByRole("dialog");
    for (const size of ["Expert", "Custom"]) {
      await radio(page, size).tap();
      expect(await dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
    const before = await button(page, "Play").boundingBox();
    const top = (await dialog.boundingBox()).y;
    for (const name of Object.values(KINDS)) {
      await radio(page, name).tap();
      expect([(await dialog.boundingBox()).y, await button(page, "Play").boundingBox()]).toEqual([top, before]);
    }
    await expectAccessible(page);
  });

  test("a won board shows its grade and stalls, and counts under its kind", async ({ page, player }) => {
    await player.open();
    await pick(page, "Intermediate", "Medium logic");
    await player.call("reveal", 8, 8);
    await solve(player);
    await expect(grade(page)).toHaveText("Medium");
    await askForFigures(page);
    await expect(page.locator(".stalls dd")).toHaveText([/^[1-9]\d*$/, "0"]);
    await expectAccessible(page);
    await expect.poll(() => storedResults(page)).toMatchObject([{ logic: "medium", won: true }]);
  });

  test("a fair win shows its forgiven guess above the card", async ({ page, player }) => {
    await player.open(`?guesses=fair&layout=${COIN_FLIP}`);
    await player.call("reveal", 8, 15);
    expect((await player.call("reveal", 0, 0)).status).toBe("won");
    await expect(grade(page)).toHaveText("Needed a guess");
    await expect(player.message.getByText("1 guess met a mine")).toBeInViewport();
  });

  test("a lost board that needed a guess says so, without moving when the answer comes", async ({ page, player }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await player.open(`?layout=${COIN_FLIP}`);
    await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await player.call("reveal", 8, 15);
    await blunder(player);
    await expect(grade(page)).toHaveText("–");
    await expect(player.message).not.toContainText("You hit a mine");
    const before = await page.locator(".card").boundingBox();
    release();
    await expect(page.locator(".card .grade > *")).toHaveText(["This board", "Needed a guess"]);
    expect(await page.locator(".card").boundingBox()).toEqual(before);
  });
});
