// Keys under the mouse, chosen keys, swapped buttons and the hidden clock.

import { Buffer } from "node:buffer";
import init, { convert, read_file } from "../../dist/files.js";
import { expectAccessible } from "./axe.js";
import { centreOf, shownCells } from "./learn-support.js";
import { button, exportFile, goTo, saveOf, view } from "./page-support.js";
import { expect, freezeTime, PHONE, test, WALL } from "./support.js";

const keyField = (page, command) => page.locator(`#key-${command}`);
const clock = (player) => player.element.locator(".clock .figure");

function storeSettings(page, settings) {
  const store = (text) => (localStorage["minesweeper.settings"] ??= text);
  return page.addInitScript(store, JSON.stringify({ version: 1, ...settings }));
}

async function pressOver(player, cell, ...keys) {
  await player.hover(...cell);
  await player.press(...keys);
}

test.beforeAll(() => init());

test("keys open, flag and chord under the mouse, with no click to give the focus", async ({ player }) => {
  await player.host(`layout="${WALL}" pointer-keys`);
  await pressOver(player, [0, 1], "Space");
  await pressOver(player, [0, 2], "f");
  await pressOver(player, [1, 2], "f");
  expect((await player.cells()).slice(0, 2)).toEqual(["#2F###", "##F###"]);
  await pressOver(player, [0, 1], "Enter");
  expect((await player.cells())[1]).toBe("03F###");
});

test("the mouse aims only while it is on the board, and until an arrow takes over", async ({ page, player }) => {
  await player.host(`layout="${WALL}" pointer-keys`);
  await pressOver(player, [1, 1], "f");
  await page.mouse.move(1, 1);
  await player.press("f");
  expect((await player.cells())[1], "off the board, a key does nothing").toBe("#F####");
  await pressOver(player, [3, 5], "ArrowRight", "f");
  expect((await player.cells()).slice(1)).toEqual(["#FF###", "######", "######"]);
});

test("a host's field keeps its keys under the mouse, and so does a game without the switch", async ({
  page,
  player,
}) => {
  await player.host(`layout="${WALL}" pointer-keys`, { before: '<input id="note">' });
  await page.locator("#note").focus();
  await pressOver(player, [1, 1], "f", "Space");
  await expect(page.locator("#note")).toHaveValue("f ");
  await player.call("removeAttribute", "pointer-keys");
  await player.grid.focus();
  await pressOver(player, [2, 2], "f");
  expect((await player.cells()).join("")).toBe(`F${"#".repeat(23)}`);
});

test("under the mouse, a Space too many leaves the result on show", async ({ page, player }) => {
  await player.host(`layout="${WALL}" pointer-keys`);
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  await pressOver(player, [0, 0], "Space");
  await player.hover(0, 2);
  const pressAt = async (ms) => {
    const event = { type: "keyDown", key: " ", code: "Space", timestamp: (start + ms) / 1000 };
    await session.send("Input.dispatchKeyEvent", event);
    return (await player.state()).status;
  };
  expect([await pressAt(0), await pressAt(900), await pressAt(2500)]).toEqual(["lost", "lost", "ready"]);
});

test("on a fresh page, an arrow finds the board", async ({ player }) => {
  await player.open(`?layout=${WALL}`);
  await player.press("ArrowRight", "ArrowRight", "f");
  expect((await player.cells())[0]).toBe("#F####");
});

test("swapped buttons open, flag and chord, and the first words say so", async ({ page, player }) => {
  await player.host(`layout="${WALL}" swap-buttons click-chord="off"`);
  await expect(player.message).toContainText("Right-click a cell to open it");
  await player.click(0, 1, "right");
  await player.click(0, 2);
  await player.click(1, 2);
  await page.keyboard.down("Shift");
  await player.click(0, 1, "right");
  await page.keyboard.up("Shift");
  expect((await player.cells()).slice(0, 2)).toEqual(["02F###", "03F###"]);
});

test("a game by keys or by swapped buttons exports as the same game by plain clicks", async ({ page, player }) => {
  const moves = [
    ["open", 0, 1],
    ["flag", 0, 2],
    ["flag", 1, 2],
    ["open", 0, 1],
    ["open", 0, 5],
    ["open", 3, 2],
  ];
  const ways = {
    "": (kind, ...cell) => player.click(...cell, kind === "open" ? "left" : "right"),
    "swap-buttons": (kind, ...cell) => player.click(...cell, kind === "open" ? "right" : "left"),
    "pointer-keys hide-clock": (kind, ...cell) => pressOver(player, cell, kind === "open" ? "Enter" : "f"),
  };
  const exports = [];
  for (const [switches, play] of Object.entries(ways)) {
    await page.unrouteAll();
    await page.mouse.move(1, 1);
    await player.host(`layout="${WALL}" ${switches}`);
    for (const move of moves) await play(...move);
    const save = await saveOf(player);
    expect(read_file(convert(save, "evf"))).toMatchObject({ bbbv_solved: 3, left: 3, right: 2, double: 1 });
    const presses = `${Buffer.from(convert(save, "rawvf"))}`.match(/ [lrm][cr] .*/g);
    exports.push(presses);
  }
  expect(exports[0].length).toBeGreaterThanOrEqual(2 * moves.length);
  expect(exports).toEqual([exports[0], exports[0], exports[0]]);
});

test("a hidden clock still runs and pauses, and shows at the end", async ({ page, player }) => {
  await player.host(`layout="${WALL}" hide-clock`);
  await freezeTime(page);
  await player.call("reveal", 0, 0);
  await page.clock.runFor(7000);
  await expect(clock(player)).toHaveText("–");
  await player.element.locator(".clock").click();
  await expect(clock(player)).toHaveText("–");
  await player.call("reveal", 0, 2);
  await expect(clock(player)).toHaveText("7");
  await player.call("undo");
  await expect(clock(player)).toHaveText("–");
  await player.call("removeAttribute", "hide-clock");
  await expect(clock(player)).toHaveText("7");
});

test("a chosen key plays, is named in the help and is exported, and the usual one is given up", async ({
  page,
  player,
}) => {
  await player.open(`?layout=${WALL}#you/settings`);
  await page.getByRole("link", { name: "Choose keys" }).click();
  await keyField(page, "flag").press("q");
  await keyField(page, "right").press("l");
  await keyField(page, "new_game").press("/");
  await expect(keyField(page, "flag")).toHaveValue("Q");
  await goTo(page, "you/settings");
  expect((await exportFile(page)).settings.keys).toEqual({ flag: "q", right: "l", new_game: "/" });
  await goTo(page, "learn/help");
  await expect(view(page).locator(".help-keys")).toContainText("QFlag a mine");

  await player.open(`?layout=${WALL}`);
  await expect(player.grid).toHaveAccessibleDescription(/You use Q in place of F\./);
  await player.grid.focus();
  await player.press("f", "ArrowRight", "l", "q", "F2");
  expect((await player.cells())[0]).toBe("#F####");
  await player.grid.blur();
  await player.press("/");
  expect((await player.cells())[0]).toBe("######");
});

test("a clash is explained and changes nothing, until the player settles it", async ({ page, player }) => {
  await player.open("#you/settings/keys");
  await keyField(page, "hint").press("f");
  await expect(view(page)).toContainText("F is already the key for “Flag a mine”.");
  await expect(keyField(page, "hint")).toHaveValue("H");
  await expectAccessible(page);
  await button(page, "Swap the two keys").click();
  await expect(keyField(page, "hint")).toHaveValue("F");
  await expect(keyField(page, "flag")).toHaveValue("H");

  await keyField(page, "undo").press("Enter");
  await expect(view(page)).toContainText("Enter also presses buttons");
  await keyField(page, "open").press("u");
  await expect(button(page, "Swap the two keys"), "Undo cannot have Enter").toHaveCount(0);
  await button(page, "Use it here instead").click();
  await expect(view(page)).toContainText("“Undo” now has no key.");
  await keyField(page, "flag").press("Delete");
  await expect(view(page)).toContainText("“Flag a mine” always needs a key.");
  await keyField(page, "pause").press("Delete");
  for (const command of ["undo", "pause"]) await expect(keyField(page, command)).toHaveValue("None");
  await button(page, "Restore the usual keys").click();
  await expect(keyField(page, "hint")).toHaveValue("H");
});

test("a lesson is played with the player's own keys and buttons, and says so", async ({ page, player }) => {
  await storeSettings(page, { swap_buttons: true, pointer_keys: true, keys: { flag: "q" } });
  await player.open("#learn/lesson/numbers");
  await expect(view(page)).toContainText("Click that cell (or press Q on it) to flag it.");
  const mine = await centreOf(page, [2, 2]);
  await page.mouse.click(mine.x, mine.y);
  await expect.poll(() => shownCells(page)).toContain("01F#");
  await view(page).locator("button.primary").click();
  await expect(view(page)).toContainText("2/4");
  const safe = await centreOf(page, [2, 3]);
  await page.mouse.move(safe.x, safe.y);
  await player.press("Space");
  await expect.poll(() => shownCells(page)).toContain("01F1");
});

test("the editor still types a digit that has been given up or chosen for a command", async ({ page, player }) => {
  await storeSettings(page, { keys: { level_1: "b", down: "2", level_2: "i" } });
  await player.open("#analyse/editor?position=%23%23%23/%23%23%23");
  await view(page).getByRole("grid").focus();
  await player.press("1", "2");
  await expect(view(page).locator("textarea")).toHaveValue(/^12#\s+###/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the settings leave out those of a mouse", async ({ page, player }) => {
    await player.open("#you/settings");
    await page.getByLabel("Hold time").fill("500");
    await expect(player.element).toHaveAttribute("hold-time", "500");
    await expect(page.getByLabel("Swap the mouse buttons")).toHaveCount(0);
    await goTo(page, "you/settings/keys");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
