// The position editor, and that it neither loses nor changes work.

import { Buffer } from "node:buffer";
import { caption, clickCell, learn, shownCells } from "./learn-support.js";
import { button, goTo, notices, sample, view } from "./page-support.js";
import { link, minesInAll, minesLeft, typed } from "./places-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const problem = (page) => view(page).getByRole("alert");
const storedDraft = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("minesweeper.draft")));
const editorOf = (position) => `analyse/editor?${new URLSearchParams(position)}`;

test("clicks, keys and text set one position, and it says where that is impossible", async ({ page, player }) => {
  await player.open();
  await learn(page, "Position editor", "analyse");
  await button(page, "3").click();
  await clickCell(page, [1, 1]);
  await expect(caption(page)).toContainText("Impossible");
  await expect(view(page).getByRole("gridcell", { name: "Impossible" })).toHaveCount(2);
  await player.press("1");
  await expect(typed(page)).toHaveValue("#####\n11211\n00000");
  await minesInAll(page).fill("3");
  await expect(caption(page)).toContainText("would fit with 2");
  await typed(page).fill("＃1＃\n###x");
  await expect(view(page).getByRole("alert")).toHaveText("Row 2 has 4 cells, and the others have 3.");
  await typed(page).fill(" ＃1＃\r\n# # f \n");
  await minesInAll(page).fill("1");
  await button(page, "Odds").click();
  await expect(view(page).getByRole("gridcell", { name: "20% chance" })).toHaveCount(5);
});

test("its link and its snippet are the puzzle", async ({ page, player }) => {
  await player.open();
  await goTo(page, "analyse");
  await view(page)
    .locator("[type=file]")
    .setInputFiles({ name: "a.mine", mimeType: "text/plain", buffer: Buffer.from("4x1x1\nH1HH") });
  await link(page, "Edit").click();
  await expect(typed(page)).toHaveValue("#1##");
  await button(page, "HTML snippet").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/<mine-sweeper position="#1##" mines="1">/);
  await player.press("Escape");
  await button(page, "Link").click();
  await page.goto(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await player.ready();
  expect(await player.call("reveal", 0, 3)).toMatchObject({ cells: ["#1##"], mines: 1, status: "won" });
});

test("an impossible position is not passed on, and one without an answer comes with a warning", async ({
  page,
  player,
}) => {
  await player.open();
  await learn(page, "Position editor", "analyse");
  await typed(page).fill("##\n31");
  await button(page, "Link").click();
  await expect(notices(page)).toContainText("impossible");
  await typed(page).fill("##\n11");
  await button(page, "Link").click();
  await expect(page.getByRole("dialog")).toContainText("the puzzle has no answer");
  await expect(notices(page)).toBeEmpty();
});

test("taking the running game counts as help", async ({ page, player }) => {
  await player.open("?layout=.*.*./...../.....");
  await player.click(2, 0);
  await learn(page, "Position editor", "analyse");
  expect((await player.summary()).assisted).toBe(false);
  await button(page, "Your game").click();
  await expect(minesInAll(page)).toHaveValue("2");
  expect((await player.summary()).assisted).toBe(true);
});

test("a draft stays, finished or not, until another position replaces it", async ({ page, player }) => {
  await player.open(`?${new URLSearchParams({ position: "#1##/11##" })}`);
  await link(page, "Edit").click();
  await minesLeft(page).fill("1");
  await typed(page).fill("F1##\n11##");
  await typed(page).fill("F1##\n11#");
  expect(await storedDraft(page)).toEqual(sample("draft"));
  await page.goBack();
  await page.reload();
  await link(page, "Edit").click();
  await expect(typed(page)).toHaveValue("F1##\n11#");
  await expect(problem(page)).toContainText("Row 2");
  await expect(minesLeft(page)).toHaveValue("1");
  expect(await shownCells(page)).toEqual(["F1##", "11##"]);
  await button(page, "The original").click();
  await expect(typed(page)).toHaveValue("#1##\n11##");
  await goTo(page, editorOf({ position: "##/11" }));
  await expect(typed(page)).toHaveValue("##\n11");
  await button(page, "Undo").dblclick();
  await expect(typed(page)).toHaveValue("F1##\n11#");
});

test("a draft of a newer version is set aside, and two tabs share one", async ({ page, player, context }) => {
  await player.open("#analyse");
  await page.evaluate((draft) => localStorage.setItem("minesweeper.draft", JSON.stringify(draft)), {
    ...sample("draft"),
    version: 2,
  });
  await goTo(page, "analyse/editor");
  await expect(notices(page)).toContainText("set aside");
  await typed(page).fill("#1#");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(typed(other)).toHaveValue("#1#");
  await typed(other).fill("#2#");
  await expect(typed(page)).toHaveValue("#2#");
  await button(page, "Undo").click();
  await expect(typed(other)).toHaveValue("#1#");
});

test("F fills a cell like any symbol, and the figure of mines that was typed stays", async ({ page, player }) => {
  await player.open(`#${editorOf({ position: "####/####/####" })}`);
  await minesLeft(page).fill("3");
  await view(page).getByRole("grid").focus();
  await page.keyboard.type("F10011f1####");
  await expect(typed(page)).toHaveValue("F100\n11F1\n####");
  await expect(minesLeft(page)).toHaveValue("3");
  await expect(minesInAll(page)).toHaveValue("5");
  await minesInAll(page).fill("4");
  await expect(minesLeft(page)).toHaveValue("2");
  await clickCell(page, [1, 2], "right");
  await expect(minesLeft(page)).toHaveValue("3");
  await expect(minesInAll(page)).toHaveValue("4");
});

test("with an error in any field nothing is passed on, and the board does not overwrite the text", async ({
  page,
  player,
}) => {
  await player.open("#analyse/editor");
  for (const [field, wrong] of [
    [minesInAll(page), "two"],
    [view(page).getByLabel("Rows", { exact: true }), "0"],
    [typed(page), "#####\n112"],
  ]) {
    const right = await field.inputValue();
    await field.fill(wrong);
    await button(page, "Link").click();
    await expect(notices(page)).toContainText("Correct that first");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await field.fill(right);
    await field.blur();
    await expect(notices(page)).toBeEmpty();
  }
  await typed(page).fill("#####\n112");
  await clickCell(page, [0, 0], "right");
  await expect(notices(page)).toContainText("Correct that first");
  await expect(typed(page)).toHaveValue("#####\n112");
});

test("every step is undone and redone, by button or key", async ({ page, player }) => {
  await player.open("#analyse/editor");
  const cols = view(page).getByLabel("Columns", { exact: true });
  const steps = [
    () => typed(page).fill("#1#\n#1#"),
    () => clickCell(page, [0, 0], "right"),
    () => minesInAll(page).fill("1"),
    () => cols.fill("2").then(() => cols.blur()),
    () => button(page, "Top").click(),
    () => button(page, "A covered board").click(),
  ];
  await expect(button(page, "Undo")).toBeDisabled();
  const shown = async () => [
    await typed(page).inputValue(),
    await minesInAll(page).inputValue(),
    await button(page, "Top").getAttribute("aria-pressed"),
  ];
  const seen = [];
  for (const step of steps) {
    seen.push(await shown());
    await step();
  }
  expect(new Set(seen.map(String)).size).toBe(steps.length);
  await typed(page).focus();
  for (const before of seen.toReversed()) {
    await page.keyboard.press("Control+z");
    expect(await shown()).toEqual(before);
  }
  await button(page, "Redo").click();
  await page.keyboard.press("Control+Shift+Z");
  expect(await shown()).toEqual(seen[2]);
});

test("it takes text as people post it, and a board that is cut off", async ({ page, player }) => {
  await player.open("#analyse/editor");
  await minesInAll(page).fill("2");
  await typed(page).fill("x x x x\n1 1 1 1\n. . . .");
  expect(await shownCells(page)).toEqual(["####", "1111", "0000"]);
  await button(page, "Right").click();
  await expect(minesInAll(page)).toBeDisabled();
  await button(page, "Link").click();
  const written = await page.getByRole("dialog").getByRole("textbox").inputValue();
  expect([...new URL(written).searchParams]).toEqual([
    ["position", "####/1111/0000"],
    ["cut", "right"],
  ]);
  await page.goto(written);
  await expect(player.element).toHaveAttribute("cut", "right");
  await player.ready();
  await goTo(page, "analyse/editor");
  await typed(page).fill(".*.*.\n.....\n.....");
  await button(notices(page), "Play").click();
  await expect.poll(async () => (await player.state()).mines).toBe(2);
});
