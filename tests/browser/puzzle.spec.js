import { button, startGame } from "./page-support.js";
import { expect, PHONE, test } from "./support.js";

const WALL = "#####/11211/00000";

function record(page) {
  return page.addInitScript(() => {
    window.heard = [];
    for (const type of ["puzzle-answer", "game-error", "game-new", "game-move", "game-end"])
      addEventListener(type, ({ detail }) => window.heard.push([type, detail?.code ?? detail]));
  });
}

const heard = (page) => page.evaluate(() => window.heard);
const stateOf = (player) => player.element.evaluate((game) => game.state);

test("any provably safe cell solves it, and any other gets its reason", async ({ page, player }) => {
  await record(page);
  await player.host(`position="${WALL}"`);
  await expect(player.message).toHaveText("Find a safe cell.");
  await expect(player.element.locator("[part~=counter]:visible")).toHaveCount(0);
  await player.click(0, 1);
  await expect(player.message).toContainText("No, that is a mine. 1-2-1 pattern.");
  await player.click(1, 1);
  expect(await player.call("reveal", 0, 4)).toMatchObject({ cells: WALL.split("/"), status: "won" });
  await expect(player.message).toContainText("Correct!");
  await player.call("toggleFlag", 0, 1);
  expect(await player.call("newGame")).toMatchObject({ cells: WALL.split("/"), status: "playing" });
  await player.call("hint");
  await expect(player.message).toContainText("Look at");
  await expect(player.call("reveal", 3, 0)).rejects.toThrow("row must be");
  expect(await heard(page)).toEqual([
    ["puzzle-answer", { row: 0, col: 1, correct: false }],
    ["puzzle-answer", { row: 0, col: 4, correct: true }],
  ]);
});

test("the total counts only where it is given", async ({ player }) => {
  await player.host('position="#1##"');
  expect((await player.call("reveal", 0, 3)).status).toBe("playing");
  await expect(player.message).toContainText("could be a mine");
  await player.call("hint");
  await expect(player.message).toContainText("prove no cell safe");
  await player.call("setAttribute", "mines", "1");
  expect((await player.call("reveal", 0, 3)).status).toBe("won");
});

test("a side that is cut off is shown and told, and proves less", async ({ player }) => {
  await player.host('position="###/111" cut="left right"');
  const told = "The board goes on out of view at the left and right.";
  await expect(player.message).toHaveText(`Find a safe cell. ${told}`);
  await expect(player.element.getByRole("grid")).toHaveAccessibleName(`Board of 2 rows and 3 columns. ${told}`);
  await expect(player.element.locator(".edge.cut:visible")).toHaveCount(2);
  await player.call("hint");
  await expect(player.message).toContainText("prove no cell safe. More of the board could change that");
  await player.call("removeAttribute", "cut");
  expect((await player.call("reveal", 0, 0)).status).toBe("won");
  await expect(player.element.locator(".edge.cut:visible")).toHaveCount(0);
});

for (const [attributes, code] of [
  [`position="${WALL}" mines="2" cut="top"`, "invalid_position"],
  ['position="#2/00"', "contradiction"],
  [`position="${WALL}" mines="3"`, "contradiction"],
  ['position="##/1"', "invalid_position"],
  ['position=""', "invalid_position"],
  [`position="${WALL}" mines="two"`, "invalid_position"],
]) {
  test(`${attributes} is refused as ${code}`, async ({ page, player }) => {
    await record(page);
    await player.host(attributes);
    expect(await heard(page)).toEqual([["game-error", code]]);
    await expect(player.message).toHaveAttribute("data-tone", "error");
    expect(await player.element.evaluate((game) => game.reveal(0, 0).catch(({ code }) => code))).toBe(code);
  });
}

test("a game waits under a puzzle, and returns", async ({ player }) => {
  await player.host();
  const cells = await startGame(player);
  await player.call("setAttribute", "position", WALL);
  await player.call("reveal", 0, 1);
  await player.call("removeAttribute", "position");
  expect(await player.state()).toMatchObject({ cells, status: "playing" });
  await expect(player.element.locator(".clock")).toBeVisible();
});

test("a failed download can be tried again", async ({ page, player }) => {
  await page.route("**/full-*.wasm", (route) => route.abort());
  await expect(player.host(`position="${WALL}"`)).rejects.toThrow("could not load");
  await expect(player.message).toContainText("could not be loaded");
  await page.unroute("**/full-*.wasm");
  await button(page, "Try again").click();
  await expect(player.message).toHaveText("Find a safe cell.");
});

for (const address of [`?position=${encodeURIComponent(WALL)}&mines=2`, `?position=${WALL}&mines=2`]) {
  test(`the page and the iframe take ${address}`, async ({ player }) => {
    for (const file of ["", "embed.html"]) {
      await player.open(file + address);
      expect(await stateOf(player)).toMatchObject({ cells: WALL.split("/"), mines: 2 });
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a link's puzzle leaves the visitor's game alone", async ({ page, player, fingers }) => {
    await player.open();
    const cells = await startGame(player);
    await player.open(`?position=${encodeURIComponent(WALL)}&mines=2`);
    await fingers.tap(await player.centre(0, 2));
    await expect(player.message).toContainText("Correct!");
    await button(page, "Hide hint").click();
    await button(page, "Play a game").click();
    await expect(page).not.toHaveURL(/position/);
    expect(await player.cells()).toEqual(cells);
  });
});
