import { expectAccessible } from "./axe.js";
import { dropFile, REPLAY } from "./page-support.js";
import { expectAnalysed, unfold } from "./review-support.js";
import { expect, test } from "./support.js";

const click = (seconds, button, x) => `${seconds}.000 ${button}c (${x} 8)\n${seconds}.000 ${button}r (${x} 8)`;
/** Won in seven seconds, with five clicks wasted. */
const WASTEFUL = [
  "Width: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\nEvents:",
  ...[
    ["l", 8],
    ["l", 24],
    ["r", 56],
    ["r", 56],
    ["m", 24],
    ["r", 40],
    ["l", 200],
    ["l", 72],
  ].map(([button, x], seconds) => click(seconds, button, x)),
].join("\n");

const caption = (page) => page.locator(".caption");
const counter = (page) => page.getByRole("group", { name: "Wasted clicks" });

async function watch(player, replay) {
  await player.open();
  await dropFile(player.page, replay);
  await expectAnalysed(player.page);
  await unfold(player.page);
  await player.press("Home");
}

test("wasted clicks are counted, and a key steps to each and says why", async ({ page, player }) => {
  await watch(player, WASTEFUL);
  await expect(counter(page)).toHaveText("Wasted clicks5");
  await expect(page.locator(".marks .wasted")).toHaveCount(5);
  const reasons = [
    "the left click at row 1, column 2 opened nothing",
    "it flagged row 1, column 4, which was safe",
    "it took a mark off row 1, column 4",
    "the chord at row 1, column 2 opened nothing",
    "it fell outside the board",
  ];
  for (const [index, reason] of reasons.entries()) {
    await player.press("w");
    await expect(caption(page)).toHaveText(`Wasted click ${index + 1} of 5: ${reason}.`);
  }
  await expect(page.getByRole("button", { name: "Next wasted click" })).toBeDisabled();
  await player.press("Shift+W");
  await expect(caption(page)).toContainText("4 of 5");
  await player.press("ArrowRight");
  await expect(caption(page)).toContainText("Next is move");
  await player.press("End", "Shift+W");
  await expect(caption(page)).toContainText("5 of 5");
});

test("a mark or a button leads to a wasted click, which axe finds no fault with", async ({ page, player }) => {
  await watch(player, WASTEFUL);
  await page.locator(".marks .wasted").nth(2).click();
  await expect(caption(page)).toContainText("3 of 5");
  await page.getByRole("button", { name: "Previous wasted click" }).click();
  await expect(page.locator(".study").getByRole("gridcell").nth(3)).toHaveAccessibleName(/flag/i);
  await expectAccessible(page);
});

test("the board marks the cells of the wasted clicks that the replay has passed", async ({ page, player }) => {
  await watch(player, WASTEFUL);
  const pins = page.locator(".study .pin");
  await expect(pins).toHaveCount(0);
  await player.press("End");
  await expect(pins).toHaveCount(2);
  await page.getByRole("slider").fill("1500");
  await expect(pins).toHaveCount(1);
  const offset = async () => {
    const pin = await pins.boundingBox();
    const cell = await page.locator(".study").getByRole("gridcell").nth(1).boundingBox();
    const [x, y] = [pin.x + pin.width / 2 - cell.x, pin.y + pin.height / 2 - cell.y];
    return [x / cell.width, y / cell.height].map((share) => share.toFixed(1));
  };
  await expect.poll(offset).toEqual(["0.8", "0.2"]);
  await page.setViewportSize({ width: 500, height: 400 });
  await expect.poll(offset).toEqual(["0.8", "0.2"]);
});

test("a game with no wasted click has nothing to step to", async ({ page, player }) => {
  await watch(player, REPLAY.split("\n6.000")[0]);
  await expect(counter(page)).toHaveText("Wasted clicks0");
  await expect(counter(page).getByRole("button")).toHaveCount(0);
});
