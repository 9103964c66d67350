// What a lost, a won and an answered board show, and that it is what their words say.

import { marksOf, textsOf, traceText } from "./drawing.js";
import { blunder, button, goTo, startGame, view } from "./page-support.js";
import { phone } from "./places-support.js";
import { expect, STATES, test, WALL } from "./support.js";

test.use({ reducedMotion: "reduce" });

/** The cells that bear each mark, as "row,col mark". */
async function marked(player) {
  const found = [];
  for (let row = 0; row < (await player.state()).rows; row++) {
    const marks = await marksOf(player, row);
    found.push(...marks.flatMap((mark, col) => (/safe|corners/.test(mark) ? `${row},${col} ${mark}` : [])));
  }
  return found;
}

/** A cell's colour beside its middle, as [red, green, blue]. */
async function tintOf(player, row, col) {
  const pixels = await player.pixels(row, col);
  const side = Math.sqrt(pixels.length / 4);
  const at = 4 * (Math.floor(side / 2) * side + Math.round(side * 0.18));
  return pixels.slice(at, at + 3);
}

test("a forced guess is told of a safer one, which is shown", async ({ player }) => {
  await player.host('layout=".*../*.*."');
  await player.play([
    ["reveal", 0, 0],
    ["reveal", 0, 1],
  ]);
  await expect(player.message).toContainText(
    "there was a safer guess. Your risk was 67%, and that of row 1, column 3 (in brackets) only 25%.",
  );
  expect(await marked(player)).toEqual(["0,2 corners"]);
});

test("a chord over a wrong flag names that flag, shows it and explains it", async ({ player }) => {
  await player.host('layout=".*.*./...../....."');
  await player.play([
    ["reveal", 2, 2],
    ["toggleFlag", 0, 0],
    ["chord", 1, 0],
  ]);
  await expect(player.message).toContainText("Your flag on row 1, column 1 was wrong. A mistake");
  expect(await marked(player)).toEqual(["0,0 corners"]);
  await button(player.element, "Why?").click();
  await expect.poll(() => marksOf(player, 0, [0])).toEqual([expect.stringContaining("corners")]);
  const next = player.element.locator(".next[aria-disabled=false]");
  while (await next.count()) await next.click();
  await expect(player.announcement).toContainText(/row 1, column 1.* (safe|wrong)/i);
});

test("a lost board has a tick only on the cell that its verdict names", async ({ player }) => {
  await player.host(`layout="${WALL}"`);
  await player.play(STATES.lost);
  await expect(player.message).toContainText("A mistake");
  expect(await marked(player)).toEqual([]);
  await player.play([
    ["newGame", { layout: ["*....."] }],
    ["toggleFlag", 0, 2],
    ["reveal", 0, 1],
    ["reveal", 0, 0],
  ]);
  await expect(player.message).toContainText("while row 1, column 4 ✓ was certainly safe");
  expect(await marked(player)).toEqual(["0,3 safe"]);
});

test("a won board's mines are fainter than its covered cells were", async ({ player }) => {
  const distance = (one, other) => Math.hypot(...one.map((value, index) => value - other[index]));
  await player.host(`layout="${WALL}"`);
  const covered = await tintOf(player, 0, 2);
  await player.play(STATES.won);
  const [ground, mine] = [await tintOf(player, 0, 0), await tintOf(player, 0, 2)];
  expect(distance(mine, ground)).toBeLessThan(distance(covered, ground) / 3);
});

test("the editor's odds have a legend", async ({ page, player }) => {
  await player.open();
  await goTo(page, `analyse/editor?${new URLSearchParams({ position: "#1##", mines: 1 })}`);
  await button(view(page), "Odds").click();
  await expect(view(page).locator(".caption")).toContainText("The chance of a mine");
});

test.describe("on a small phone", () => {
  test.use(phone(360, 700));

  test("odds whose figures would not fit are colours, with a legend", async ({ page, player }) => {
    await traceText(page);
    await player.open();
    await startGame(player);
    await blunder(player);
    await player.call("setAttribute", "odds", "");
    await expect(player.message).toContainText("green is safe, and redder is riskier");
    expect((await player.call("cellRect", 0, 0)).width).toBeLessThan(20);
    const cells = await player.cells();
    const figures = (await textsOf(player, 8)).filter((text, col) => text && !/\d/.test(cells[8][col]));
    expect(figures).toEqual([]);

    await player.play([
      ["newGame", { layout: [`*${".".repeat(19)}`] }],
      ["toggleFlag", 0, 2],
      ["reveal", 0, 1],
      ["setAttribute", "odds", ""],
    ]);
    await expect(player.message).toContainText("green is safe");
    const [risky, safe] = [await tintOf(player, 0, 0), await tintOf(player, 0, 5)];
    expect([risky[0] - risky[1], safe[1] - safe[0]].every((lead) => lead > 25)).toBe(true);
  });

  test("a puzzle's verdict is on the board, where its words are below the screen", async ({ player, fingers }) => {
    await player.host('position="#####/11211/00000"', { before: '<div style="height: 560px"></div>' });
    for (const [col, said, colour] of [
      [0, "Correct!", "safe"],
      [1, "No, that is a mine.", "danger"],
    ]) {
      await fingers.tap(await player.centre(0, col));
      const label = player.element.locator(".verdict");
      await expect(label).toHaveAttribute("data-said", said);
      await expect(label).toBeInViewport({ ratio: 1 });
      await expect(player.message).not.toBeInViewport();
      const pixels = await player.pixels(0, col);
      const side = Math.sqrt(pixels.length / 4);
      const foot = 4 * (Math.floor((side * 22) / 24) * side + Math.floor(side / 2));
      const swatch = player.element.locator(`.swatches i[style*="--mine-${colour},"]`);
      await expect(swatch).toHaveCSS("color", `rgb(${pixels.slice(foot, foot + 3).join(", ")})`);
    }
  });
});
