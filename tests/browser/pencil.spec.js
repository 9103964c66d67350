import { expectAccessible } from "./axe.js";
import { caption, centreOf, clickCell, learn, shownCells, sortCells, storedProgress } from "./learn-support.js";
import { button, goTo, sample, view } from "./page-support.js";
import { askAbout } from "./picture-support.js";
import { storeLocally } from "./storage-support.js";
import { expect, PHONE, STATES, test, WALL } from "./support.js";

/** Each cell that has pencil marks, as a screen reader is told it. */
const marksIn = (scope) =>
  scope
    .getByLabel(/Pencil \d/)
    .evaluateAll((cells) => cells.map(({ id, ariaLabel }) => id + ariaLabel.match(/ Pencil.*/)));
const expectMarks = (scope, marks) => expect.poll(() => marksIn(scope)).toEqual(marks);

test("in a game, marks by mouse and key change nothing, outlast a reload, and clear at once", async ({
  page,
  player,
}) => {
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  const [state, { clicks }] = [await player.state(), await player.summary()];
  const plain = await player.pixels(0, 3);
  await page.locator(".menu-button").click();
  await button(page, "Pencil").click();
  await expect(button(page, "Colour 1")).toBeVisible();
  await player.click(0, 3);
  await player.click(0, 4, "right");
  await player.click(0, 1);
  await button(page, "Colour 2").click();
  await player.click(0, 3);
  await player.click(0, 3);
  const marks = ["cell-0-3 Pencil 1: mine. Pencil 2: safe.", "cell-0-4 Pencil 1: safe."];
  await expectMarks(player.grid, marks);
  expect(await player.pixels(0, 3)).not.toEqual(plain);
  await expectAccessible(page);
  expect(await player.state()).toEqual(state);
  expect(await player.summary()).toMatchObject({ clicks, assisted: false });

  await button(page, "Clear colour 2 only").click();
  await expectMarks(player.grid, ["cell-0-3 Pencil 1: mine.", marks[1]]);
  await player.click(0, 3, "right");
  await player.press("x");
  await expectMarks(player.grid, []);
  await button(page, "Bring the marks back").click();
  await expectMarks(player.grid, marks);

  await player.call("pause");
  await expectMarks(player.grid, []);
  await player.reload();
  await player.call("resume");
  await expectMarks(player.grid, marks);
  await player.click(0, 3);
  await player.press("ArrowDown", "c", "c", "m");
  await expectMarks(player.grid, [marks[1], "cell-1-3 Pencil 3: mine."]);
  await button(page, "Clear all pencil marks").click();
  await expectMarks(player.grid, []);

  await player.press("m", "d");
  await player.call("newGame");
  await player.click(0, 0);
  expect(await player.state()).toEqual(state);
  await expectMarks(player.grid, []);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("taps and holds draw in a game and in a pack, which keeps its star", async ({ page, player, fingers }) => {
    await player.open(`?layout=${WALL}`);
    await fingers.tap(await player.centre(0, 0));
    await page.locator(".menu-button").tap();
    await button(page, "Pencil").tap();
    await expect(button(page, "Colour 1")).toBeInViewport({ ratio: 1 });
    await fingers.tap(await player.centre(0, 2));
    await fingers.down(await player.centre(0, 5));
    await expectMarks(player.grid, ["cell-0-2 Pencil 1: mine.", "cell-0-5 Pencil 1: safe."]);
    await fingers.up();
    expect(await player.state()).toMatchObject({ status: "playing", flags: 0 });

    // The hint takes the bar's place, so the next tap must open.
    await player.call("hint");
    await expect(page.locator(".pencil")).not.toHaveAttribute("data-held");

    await goTo(page, "learn/pack/chains/5");
    const cells = await shownCells(page);
    const [cell] = (await sortCells(cells)).others;
    await button(view(page), "Pencil").tap();
    await fingers.tap(await centreOf(page, cell));
    await fingers.tap(await centreOf(page, cell));
    await page.reload();
    await expectMarks(view(page), [`cell-${cell.join("-")} Pencil 1: safe.`]);
    expect(await shownCells(page)).toEqual(cells);
    await expect(view(page).locator(".pack-status")).toContainText("No guess, no hint");
  });
});

test("a mark is no answer to a puzzle, and no question in Analyse", async ({ page, player }) => {
  await storeLocally(page, { pencil: sample("pencil") });
  await player.open("#learn/puzzles");
  const [cell] = (await sortCells(await shownCells(page))).others;
  await button(view(page), "Pencil").click();
  const { x, y } = await centreOf(page, cell);
  await page.mouse.dblclick(x, y);
  await expectMarks(view(page), [`cell-${cell.join("-")} Pencil 1: safe.`]);
  expect(await storedProgress(page)).toBeNull();
  await player.press("n");
  await expectMarks(view(page), []);

  await goTo(page, `analyse/position?position=${encodeURIComponent("#####/11211/00000")}`);
  await expectMarks(view(page), ["cell-0-1 Pencil 2: mine."]);
  const answer = await caption(page).textContent();
  await button(view(page), "Pencil").click();
  await clickCell(page, [0, 4], "right");
  await expectMarks(view(page), ["cell-0-1 Pencil 2: mine.", "cell-0-4 Pencil 1: safe."]);
  await expect(caption(page)).toHaveText(answer);
  await button(view(page), "Colour 3").click();
  await player.press("x", "Escape");
  await expectMarks(view(page), []);
  await expect(button(view(page), "Pencil")).toHaveAttribute("aria-pressed", "false");
});

test("a new board does not fetch the pencil, and a link's puzzle gets its marks back @long", async ({
  page,
  player,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await storeLocally(page, { pencil: sample("pencil") });
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  expect(fetched.join()).not.toContain("pencil-");

  await player.open(`?position=${encodeURIComponent("#####/11211/00000")}`);
  await expectMarks(player.grid, ["cell-0-1 Pencil 2: mine."]);
  expect(fetched.join()).toContain("pencil-");
});

test("a mark is no answer to a drill @long", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.lost);
  await learn(page, /^Drills/);
  await button(view(page), "Pencil").click();
  await clickCell(page, [3, 2]);
  await expectMarks(view(page), ["cell-3-2 Pencil 1: mine."]);
  await expect(caption(page)).not.toContainText("Correct!");
  await button(view(page), "Pencil").click();
  await clickCell(page, [3, 2]);
  await expect(caption(page)).toContainText("Correct!");
});

test("marks show over a screenshot", async ({ page, player }) => {
  await player.open("#analyse");
  await askAbout(page);
  const painted = () =>
    view(page)
      .locator(".cover canvas")
      .evaluate((canvas) => canvas.toDataURL());
  await button(view(page), "Pencil").click();
  const before = await painted();
  await clickCell(page, [0, 8]);
  expect(await painted()).not.toBe(before);
  await button(view(page), "Clear all pencil marks").click();
  expect(await painted()).toBe(before);
});
